"""A plot whose lines, bars and markers keep to the theme by themselves."""

import itertools
from collections.abc import Callable, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.plot_key import PlotKey
from mcdesk.gui.shared.theme import GAP, faded, theme

Colour = str | int  # the name of one of the theme's colours, or a place in its series
Entry = tuple[str, Colour, str]  # of the key: a mark, its colour and its meaning

MOST_POINTS = 320
DOTS, DIAMOND = "┅", "◇"


def themed(colour: Colour) -> str:
    return theme().nth(colour) if isinstance(colour, int) else str(getattr(theme(), colour))


def whole_ticks(plot: Plot, side: str, span: float, most: int = 8) -> None:
    """For an axis that counts, where pyqtgraph would also mark 0.5 and 1.5."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if span <= most * step)
    plot.plotItem.getAxis(side).setTickSpacing(levels=[(step, 0)])


def thinned(x: Sequence[float], y: Sequence[float]) -> tuple[Sequence[float], Sequence[float]]:
    """Few enough points to draw quickly: a smooth dashed line is costly."""
    stride = len(x) // MOST_POINTS + 1
    return x[::stride], y[::stride]


class ThemedChart(Plot):
    """Simulated values are solid or filled, and exact ones dashed or outlined."""

    def __init__(self, name: str, table: Callable[[], Table], x: str = "", y: str = "") -> None:
        super().__init__(name, table, x, y)
        self.setMinimumSize(20 * GAP, 15 * GAP)
        self.plotItem.disableAutoRange()
        self._styles: list[Callable[[], object]] = []
        self._key = PlotKey(self)
        self._entries: tuple[Entry, ...] = ()
        self.restyled.connect(self._apply_styles)

    def line(self, colour: Colour, *, exact: bool = False, dotted: bool = False) -> pg.PlotDataItem:
        item = pg.PlotDataItem(antialias=True)

        def style() -> None:
            pen = (exact_pen if exact else simulated_pen)(themed(colour))
            if dotted:
                pen.setStyle(Qt.PenStyle.DotLine)
            item.setPen(pen)

        return self._add(item, style)

    def dots(
        self, colour: Colour, symbol: str = "o", size: int = 7, *, exact: bool = False
    ) -> pg.ScatterPlotItem:
        item = pg.ScatterPlotItem(symbol=symbol, size=size, antialias=True)

        def style() -> None:
            item.setPen(pg.mkPen(themed(colour), width=1 + size / 20) if exact else None)
            item.setBrush(None if exact else themed(colour))

        return self._add(item, style)

    def bars(self, colour: Colour, opacity: float = 0.75) -> pg.BarGraphItem:
        item = pg.BarGraphItem(x=[0], height=[0], width=0, pen=pg.mkPen(None))
        return self._add(item, lambda: item.setOpts(brush=faded(themed(colour), opacity)))

    def rule(self, colour: Colour, angle: int, *, exact: bool = False) -> pg.InfiniteLine:
        item = pg.InfiniteLine(angle=angle)
        pen = exact_pen if exact else simulated_pen
        return self._add(item, lambda: item.setPen(pen(themed(colour), 1)))

    def note(self, colour: Colour, anchor: tuple[float, float]) -> pg.TextItem:
        item = pg.TextItem(anchor=anchor)

        def style() -> None:
            item.setColor(themed(colour))
            item.setFont(QApplication.font())

        return self._add(item, style)

    def show_key(self, *entries: Entry) -> None:
        if entries != self._entries:
            self._entries = entries
            self._write_key()

    def show_range(self, x: tuple[float, float], y: tuple[float, float]) -> None:
        self.plotItem.setRange(xRange=x, yRange=y, padding=0)

    def point_at(self, event: QMouseEvent) -> QPointF:
        return QPointF(self.plotItem.vb.mapSceneToView(event.position()))

    def _add(self, item: pg.GraphicsObject, style: Callable[[], object]) -> pg.GraphicsObject:
        self._styles.append(style)
        style()
        self.addItem(item)
        return item

    def _apply_styles(self) -> None:
        for style in self._styles:
            style()
        self._write_key()

    def _write_key(self) -> None:
        if self._entries:
            self._key.show_entries(
                *((mark, themed(ink), text) for mark, ink, text in self._entries)
            )
