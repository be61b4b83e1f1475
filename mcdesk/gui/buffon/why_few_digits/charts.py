"""A hundred whole experiments: their estimates, and their intervals."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from mcdesk.buffon import theory, words
from mcdesk.buffon.estimate import PiEstimate
from mcdesk.buffon.repeats import RUNS, SETUP
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.funnel_plot import Floats
from mcdesk.gui.shared.charts.key import BLOCK, DASHES, LINE, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import faded, theme
from mcdesk.wording import listed, number, say

MARGINS_IN_VIEW = 2.2
Estimates = tuple[int, Floats]  # the throws in each experiment, and what each gave


class EstimatesChart(Plot):
    """A histogram in which each experiment is a block. It can hold a second set of them."""

    def __init__(self) -> None:
        super().__init__(say("Estimates from repeating the experiment"), self._table)
        self._sets: tuple[Estimates | None, Estimates | None] = None, None
        self._blocks = [
            pg.BarGraphItem(x=[], y0=[], height=1, width=1, pen=pg.mkPen(None)) for _ in range(2)
        ]
        self._pi = pg.InfiniteLine(math.pi)
        for item in (*self._blocks, self._pi):
            self.addItem(item)
        self.plotItem.getAxis("left").setTicks([[(n, number(n)) for n in range(0, RUNS, 10)]])
        self.plotItem.getAxis("bottom").setStyle(maxTickLevel=0)
        self._labelled_for: object = None
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)

    def show_estimates(self, short: Estimates | None, long: Estimates | None) -> None:
        """The axis suits the first of them. Each has bins to suit its own spread."""
        self._sets = short, long
        margins = [theory.margin(SETUP, each[0]) for each in self._sets if each]
        reach, tallest, widths = MARGINS_IN_VIEW * margins[0], 0, []
        for blocks, each in zip(self._blocks, self._sets, strict=True):
            blocks.setVisible(each is not None)
            if each:
                width = float(f"{theory.margin(SETUP, each[0]) / 4.5:.1g}")
                bins = np.sort(np.floor(each[1] / width))
                levels, middles = (
                    np.arange(len(bins)) - bins.searchsorted(bins),
                    (bins + 0.5) * width,
                )
                blocks.setOpts(x=middles, y0=levels + 0.06, height=0.88, width=0.92 * width)
                reach = np.abs(middles - math.pi).max(initial=reach - width) + width
                tallest = levels.max(initial=tallest)
                widths.append(number(width, "g"))
        self.plotItem.setRange(
            xRange=(math.pi - reach, math.pi + reach),
            yRange=(0, max(6 * (tallest // 6 + 1), 24)),
            padding=0,
        )
        title = say("Estimate of π")  # while it is empty, the widths would give the spread away
        if any(each and len(each[1]) for each in self._sets):
            title = say("Estimate of π, grouped in bins {width} wide", width=listed(widths))
        self.set_titles(title, say("Experiments"))
        if (throws := [each and each[0] for each in self._sets]) != self._labelled_for:
            self._labelled_for = throws
            self._colour()

    def _colour(self) -> None:
        colours = theme()
        fills = (faded(colours.accent, 0.35 if self._sets[1] else 1), faded(colours.contrast, 1))
        entries = []
        for blocks, each, fill in zip(self._blocks, self._sets, fills, strict=True):
            blocks.setOpts(brush=fill)
            if each:
                entries.append(
                    (BLOCK, fill.name(fill.NameFormat.HexArgb), words.throws_text(each[0]))
                )
        self._pi.setPen(exact_pen(colours.text, 2))
        self._key.show_entries(*entries, (DASHES, colours.text, "π"))

    def _table(self) -> Table:
        rows = [
            (run, throws, round(SETUP.factor * throws / pi), pi)
            for throws, estimates in filter(None, self._sets)
            for run, pi in enumerate(estimates.tolist(), 1)
        ]
        return Table(("experiment", "throws", "crossings", "pi"), rows)


class IntervalsChart(Plot):
    def __init__(self) -> None:
        name = say("The 95% interval of each experiment")
        super().__init__(name, self._table, say("Experiment"), say("Estimate of π"))
        self._found: Sequence[PiEstimate] = ()
        self._bars = [pg.PlotCurveItem(connect="pairs") for _ in range(2)]
        self._dots = [
            pg.ScatterPlotItem(size=5, pen=None),
            pg.ScatterPlotItem(size=12, pen=None, symbol="d"),
        ]
        self._pi = pg.InfiniteLine(math.pi, angle=0)
        for item in (*self._bars, *self._dots, self._pi):
            self.addItem(item)
        self.plotItem.getAxis("left").setStyle(maxTickLevel=1)
        self.plotItem.getAxis("bottom").setTicks([[(n, number(n)) for n in (1, 25, 50, 75, RUNS)]])
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_intervals(self, throws: int, found: Sequence[PiEstimate]) -> None:
        self._found, reach = found, MARGINS_IN_VIEW * theory.margin(SETUP, throws)
        for holds, bars, dots in zip((True, False), self._bars, self._dots, strict=True):
            rows = [(n, e.pi, e.low, e.high) for n, e in enumerate(found, 1) if e.holds_pi == holds]
            figures = np.array(rows).reshape(-1, 4)
            bars.setData(figures[:, 0].repeat(2), figures[:, 2:].ravel())
            dots.setData(figures[:, 0], figures[:, 1])
            reach = np.abs(figures[:, 2:] - math.pi).max(initial=reach)
        self.plotItem.setRange(
            xRange=(-1, RUNS + 3), yRange=(math.pi - reach, math.pi + reach), padding=0
        )

    def _colour(self) -> None:
        colours = theme()
        styles = ((colours.accent, 2), (colours.contrast, 5))
        for bars, dots, (colour, width) in zip(self._bars, self._dots, styles, strict=True):
            bars.setPen(simulated_pen(colour, width))
            dots.setBrush(colour)
        self._pi.setPen(exact_pen(colours.text, 2))
        self._key.show_entries(
            (LINE, colours.accent, say("holds π")),
            ("◆", colours.contrast, say("misses π")),
            (DASHES, colours.text, "π"),
        )

    def _table(self) -> Table:
        rows = [(n, e.pi, e.low, e.high, int(e.holds_pi)) for n, e in enumerate(self._found, 1)]
        return Table(("experiment", "pi", "pi_low", "pi_high", "holds_pi"), rows)
