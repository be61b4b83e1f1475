"""A running figure against trials on a log axis, inside the band where it should stay."""

import math
from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsPolygonItem

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import BLOCK, DASHES, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import number, power_text, say

Floats = NDArray[np.float64]
Band = Callable[[Floats], Floats]  # trials -> a row of lows and a row of highs


class FunnelPlot(Plot):
    wide_tick = "3.14159"

    def __init__(
        self,
        name: str,
        table: Callable[[], Table],
        titles: tuple[str, str],
        target: float,
        target_name: str,
    ) -> None:
        super().__init__(name, table, *titles)
        self._target_name, self._centre = target_name, target
        self._limits = (0.0, 1.0)
        self.funnel = QGraphicsPolygonItem()
        self.funnel.setPen(Qt.PenStyle.NoPen)
        self._target = pg.InfiniteLine(target, angle=0)
        self._curve = pg.PlotCurveItem(antialias=True)
        self._curve.setSegmentedLineMode("on")  # a wide smooth path is many times slower
        self._latest = QGraphicsEllipseItem(-3.5, -3.5, 7, 7)
        self._latest.setFlag(self._latest.GraphicsItemFlag.ItemIgnoresTransformations)
        self._latest.setPen(Qt.PenStyle.NoPen)
        self._latest.hide()
        for item in (self.funnel, self._target, self._curve, self._latest):
            self.addItem(item)
        self.plotItem.getAxis("bottom").setStyle(hideOverlappingLabels=False)
        self.plotItem.layout.setContentsMargins(GAP // 2, 0, 2 * GAP, GAP // 2)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_band(self, band: Band, decades: tuple[int, int], limits: tuple[float, float]) -> None:
        """Also sets the view: from 10^decades[0] to 10^decades[1] trials, and between `limits`."""
        self._limits = limits
        first, last = decades
        margin = 0.03 * (last - first)  # room for the labels at the ends
        places = np.linspace(max(0, first - margin), last + margin, 60)
        low, high = self._clipped(band(10**places))
        edge = zip([*places, *places[::-1]], [*low, *high[::-1]], strict=True)
        self.funnel.setPolygon(QPolygonF([QPointF(x, y) for x, y in edge]))
        self.plotItem.setRange(xRange=(first - margin, last + margin), yRange=limits, padding=0)
        step = math.ceil((last - first) / 6)
        ticks = [(power, _power_of_ten(power)) for power in range(last, first - 1, -step)]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        self.plotItem.getAxis("left").setTicks(
            [_three_ticks(self._centre, limits[1] - self._centre)]
        )

    def show_run(self, trials: Floats, values: Floats) -> None:
        places, heights = np.log10(trials), self._clipped(values)
        self._curve.setData(places, heights)
        self._latest.setVisible(len(places) > 0)
        if len(places):
            self._latest.setPos(places[-1], heights[-1])

    def _clipped(self, values: Floats) -> Floats:
        """To well outside the view. Qt draws a line slowly if it is a million pixels long."""
        low, high = self._limits
        return np.clip(values, low - 3 * (high - low), high + 3 * (high - low))

    def _colour(self) -> None:
        colours = theme()
        band = faded(colours.accent, 0.16)
        self.funnel.setBrush(band)
        self._target.setPen(exact_pen(colours.text, 1))
        self._curve.setPen(simulated_pen(colours.accent))
        self._latest.setBrush(QColor(colours.accent))
        self._key.show_entries(
            (DASHES, colours.text, self._target_name),
            (
                BLOCK,
                faded(colours.accent, 0.3).name(band.NameFormat.HexArgb),
                say("where 95% of runs are"),
            ),
        )


def _power_of_ten(power: int) -> str:
    return number(10**power) if power < 4 else power_text(10, power)


def _three_ticks(centre: float, reach: float) -> list[tuple[float, str]]:
    """Round numbers at and on both sides of the centre. More would collide in a low chart."""
    decimals = -math.floor(math.log10(0.8 * reach))
    unit = 10.0**-decimals
    step, middle = unit * math.floor(0.8 * reach / unit), round(centre, decimals)
    heights = (middle - step, middle, middle + step)
    return [(y, number(y, f",.{max(decimals, 0)}f").replace("-", "−")) for y in heights]
