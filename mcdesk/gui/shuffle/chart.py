"""A plot whose lines, bars and markers keep to the theme by themselves."""

from collections.abc import Callable, Sequence

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import GAP, LIGHT, faded, theme

Colour = str | int  # the name of one of the theme's colours, or a place in its series
KeyEntry = tuple[str, Colour, str]  # of the key: a mark, its colour and its meaning

MOST_POINTS = 320
DOTS, DIAMOND = "┅", "◇"


def themed(colour: Colour) -> str:
    return theme().nth(colour) if isinstance(colour, int) else str(getattr(theme(), colour))


def outline(heights: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Round the bars of a histogram at 1, 2, ..., without its empty tails."""
    first, last = np.flatnonzero(heights >= heights.max() / 500)[[0, -1]]
    edges = np.arange(first, last + 2) + 0.5
    return edges.repeat(2), np.concatenate([[0], heights[first : last + 1].repeat(2), [0]])


def thinned(x: Sequence[float], y: Sequence[float]) -> tuple[Sequence[float], Sequence[float]]:
    """Few enough points to draw quickly: a smooth dashed line is costly."""
    stride = len(x) // MOST_POINTS + 1
    return x[::stride], y[::stride]


class ThemedChart(Plot):
    """Simulated values are solid or filled, and exact ones dashed or outlined."""

    def __init__(self, name: str, x: str = "", y: str = "") -> None:
        super().__init__(name, self._shown_numbers, x, y)
        self.numbers = Table([], [])
        self.setMinimumSize(20 * GAP, 15 * GAP)
        self.plotItem.disableAutoRange()
        self._styles: list[Callable[[], object]] = []
        self._marks: list[pg.GraphicsObject] = []
        self._key = PlotKey(self)
        self._entries: tuple[KeyEntry, ...] = ()
        self.concealed = False
        self._question_mark = pg.LabelItem(
            "?", size="48pt", color=LIGHT.muted, parent=self.plotItem.vb
        )
        self._question_mark.anchor((0.5, 0.5), (0.5, 0.5))
        self._question_mark.hide()
        self.restyled.connect(self._apply_styles)

    def tabulate(self) -> Table:
        """Override it where `numbers` would be costly to keep up to date."""
        return self.numbers

    def conceal(self, concealed: bool) -> None:
        """Leaves only the axes and the key, for the class to predict the rest."""
        self.concealed = concealed
        self._question_mark.setVisible(concealed)
        for mark in self._marks:
            mark.setVisible(not concealed)

    def line(
        self, colour: Colour, *, exact: bool = False, dotted: bool = False, width: float = 2.5
    ) -> pg.PlotDataItem:
        item = pg.PlotDataItem(antialias=True)

        def style() -> None:
            pen = (exact_pen if exact else simulated_pen)(themed(colour), width)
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
        return self._add(item, lambda: item.setPen(pen(themed(colour), 1.5)))

    def note(self, colour: Colour, anchor: tuple[float, float]) -> pg.TextItem:
        item = pg.TextItem(anchor=anchor)

        def style() -> None:
            item.setColor(themed(colour))
            item.setFont(QApplication.font())

        return self._add(item, style)

    def show_key(self, *entries: KeyEntry) -> None:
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
        self._marks.append(item)
        return item

    def _shown_numbers(self) -> Table:
        table = self.tabulate()
        return Table(table.header, []) if self.concealed else table

    def _apply_styles(self) -> None:
        for style in self._styles:
            style()
        self._write_key()

    def _write_key(self) -> None:
        self._key.show_entries(*((mark, themed(ink), text) for mark, ink, text in self._entries))
        if not self._entries:
            left, _, right, bottom = self.plotItem.layout.getContentsMargins()
            self.plotItem.layout.setContentsMargins(left, GAP, right, bottom)
