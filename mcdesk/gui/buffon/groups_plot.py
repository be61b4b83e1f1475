"""Each group's estimate and interval, above the pooled one."""

import math

import numpy as np
import pyqtgraph as pg

from mcdesk.buffon.classroom import Findings
from mcdesk.formats.table import Table
from mcdesk.formats.throws import HEADER, findings_table
from mcdesk.gui.shared.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.plot_key import DASHES, DOT, PlotKey
from mcdesk.gui.shared.theme import theme

MOST_LABELS = 12
WIDEST_VIEW = 3.0  # either side of pi; a group with one crossing reaches much further


class GroupsPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Estimates from real throws", self._table, "Group (row)", "Estimate of π")
        self._findings: Findings | None = None
        self._pi = pg.InfiniteLine(math.pi, angle=0)
        self._bars = [pg.PlotCurveItem(connect="pairs") for _ in range(2)]
        self._dots = [
            pg.ScatterPlotItem(size=8, pen=None),
            pg.ScatterPlotItem(size=14, pen=None, symbol="d"),
        ]
        for item in (self._pi, *self._bars, *self._dots):
            self.addItem(item)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()
        self.show_findings(None)

    def show_findings(self, findings: Findings | None) -> None:
        self._findings = findings
        groups, pool = (findings.groups, [findings.pool]) if findings else ((), [])
        step = math.ceil(max(len(groups), 1) / MOST_LABELS)
        pool_place, reach = len(groups) + 1.5 * step, 0.0
        sets = (enumerate(groups, 1), [(pool_place, each) for each in pool])
        for bars, dots, placed in zip(self._bars, self._dots, sets, strict=True):
            rows = [(at, e.pi, e.low, e.high) for at, each in placed if (e := each.estimate)]
            figures = np.minimum(np.array(rows).reshape(-1, 4), [np.inf, 50, 50, 50])
            bars.setData(figures[:, 0].repeat(2), figures[:, 2:].ravel())
            dots.setData(figures[:, 0], figures[:, 1])
            reach = np.abs(figures[:, 2:] - math.pi).max(initial=reach)
        reach = min(reach or 1, WIDEST_VIEW)
        ticks = [(row, str(row)) for row in range(step, len(groups) + 1, step)]
        self.plotItem.getAxis("bottom").setTicks([[*ticks, (pool_place, "Pooled")]])
        self.plotItem.setRange(
            xRange=(1 - step, pool_place + step),
            yRange=(math.pi - 1.1 * reach, math.pi + 1.1 * reach),
            padding=0,
        )

    def _colour(self) -> None:
        colours = theme()
        self._pi.setPen(exact_pen(colours.text, 1))
        styles = ((colours.accent, 2), (colours.contrast, 3))
        for bars, dots, (colour, width) in zip(self._bars, self._dots, styles, strict=True):
            bars.setPen(simulated_pen(colour, width))
            dots.setBrush(colour)
        self._key.show_entries(
            (DOT, colours.accent, "a group, with its 95% interval"),
            ("◆", colours.contrast, "pooled"),
            (DASHES, colours.text, "π"),
        )

    def _table(self) -> Table:
        return findings_table(self._findings) if self._findings else Table(HEADER, [])
