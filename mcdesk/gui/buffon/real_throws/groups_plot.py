"""Each group's estimate and interval, beside the whole class's."""

import math

import numpy as np
import pyqtgraph as pg

from mcdesk.buffon.classroom import ClassFindings, GroupFinding
from mcdesk.formats.saved.throws import HEADER, findings_table
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import DASHES, DOT, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import number, say

MOST_LABELS = 12
WIDEST_VIEW = 3.0  # above pi; a group with one crossing reaches much further
# For a group, one too far off, one left out, and the class: symbol, size, bar width.
STYLES = (("o", 8, 2), ("t1", 14, 2), ("x", 11, 1), ("d", 16, 3))


class GroupsPlot(Plot):
    def __init__(self) -> None:
        super().__init__(say("Estimates from real throws"), self._table, "", say("Estimate"))
        self.caption = say("From real throws, by the group's row. The bars are 95% intervals.")
        self._findings: ClassFindings | None = None
        self._pi = pg.InfiniteLine(math.pi, angle=0)
        self._bars = [pg.PlotCurveItem(connect="pairs") for _ in STYLES]
        self._dots = [pg.ScatterPlotItem(symbol=s, size=size, pen=None) for s, size, _ in STYLES]
        for item in (self._pi, *self._bars, *self._dots):
            self.addItem(item)
        self.plotItem.getAxis("left").setStyle(maxTickLevel=1)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self.show_findings(None)

    def show_findings(self, findings: ClassFindings | None) -> None:
        self._findings = findings
        groups, pool = (findings.groups, [findings.pool]) if findings else ((), [])
        step = math.ceil(max(len(groups), 1) / MOST_LABELS)
        pool_place, low, high = len(groups) + 1.5 * step, math.pi, math.pi
        kinds = [2 if each.group.left_out else int(each.too_far_off) for each in groups]
        placed: list[tuple[int, tuple[float, GroupFinding]]]
        placed = [*zip(kinds, enumerate(groups, 1), strict=True)]
        placed += [(3, (pool_place, each)) for each in pool]
        for kind, (bars, dots) in enumerate(zip(self._bars, self._dots, strict=True)):
            found = [(at, each.estimate) for its, (at, each) in placed if its == kind]
            figures = np.array([(at, e.pi, e.low, e.high) for at, e in found if e]).reshape(-1, 4)
            heights = np.minimum(figures[:, 1:], math.pi + WIDEST_VIEW)  # at the edge, if beyond
            bars.setData(figures[:, 0].repeat(2), heights[:, 1:].ravel())
            dots.setData(figures[:, 0], heights[:, 0])
            low, high = heights.min(initial=low), heights.max(initial=high)
        margin = 0.12 * (high - low) or 1
        ticks = [(row, number(row)) for row in range(step, len(groups) + 1, step)]
        self.plotItem.getAxis("bottom").setTicks([[*ticks, (pool_place, say("Class"))]])
        self.plotItem.setRange(
            xRange=(1 - step, pool_place + step),
            yRange=(low - margin, high + margin),
            padding=0,
        )
        self._colour()

    def _colour(self) -> None:
        colours = theme()
        self._pi.setPen(exact_pen(colours.text, 1))
        entries = (
            (DOT, colours.accent, say("a group")),
            ("▲", colours.bad, say("too far off")),
            ("✖", colours.muted, say("left out")),
            ("◆", colours.text, say("the class")),
        )
        in_use = []
        for bars, dots, style, entry in zip(self._bars, self._dots, STYLES, entries, strict=True):
            bars.setPen(simulated_pen(entry[1], style[2]))
            dots.setBrush(entry[1])
            in_use += [entry] * bool(len(dots.data))
        self._key.show_entries(*in_use, (DASHES, colours.text, "π"))

    def _table(self) -> Table:
        return findings_table(self._findings) if self._findings else Table(HEADER, [])
