"""The errors of a hundred experiments, against their throws."""

import math

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray

from mcdesk.buffon import theory, words
from mcdesk.buffon.repeats import RUNS, SETUP
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.funnel_plot import Floats
from mcdesk.gui.shared.charts.key import DASHES, DOT, PlotKey
from mcdesk.gui.shared.charts.plot import Plot, exact_pen, simulated_pen
from mcdesk.gui.shared.theme import faded, theme
from mcdesk.wording import number, say


class ErrorsChart(Plot):
    """Both axes are logarithmic, so that a staircase shows what one decimal costs."""

    def __init__(self) -> None:
        name = say("The error against the throws")
        super().__init__(name, self._table, say("Throws"), say("Distance from π"))
        self._stages, self._estimates = np.empty(0, np.int64), np.empty((0, 0))
        self._dots = pg.ScatterPlotItem(size=6, pen=None)
        self._margin, self._stairs = pg.PlotCurveItem(antialias=True), pg.PlotCurveItem()
        self._labels = [pg.TextItem(anchor=(0.5, 1)), pg.TextItem(anchor=(0, 0.5))]
        for item in (self._dots, self._margin, self._stairs, *self._labels):
            self.addItem(item)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_errors(self, stages: NDArray[np.int64], estimates: Floats, theory_too: bool) -> None:
        if stages.tolist() != self._stages.tolist():
            self._frame(stages)
        self._stages, self._estimates = stages, estimates
        # Spread sideways, or a hundred dots would hide each other.
        places = np.log10(stages) + np.linspace(-0.07, 0.07, RUNS)[: len(estimates), None]
        errors = np.maximum(np.log10(np.abs(estimates - math.pi)), self._floor)
        self._dots.setData(places.ravel(), errors.ravel())
        for item in (self._margin, self._stairs, *self._labels):
            item.setVisible(theory_too)

    def _frame(self, stages: NDArray[np.int64]) -> None:
        first, last = np.log10(stages[[0, -1]])
        ends = np.array([first - 0.25, last + 0.75])
        top, bottom = (math.log10(theory.margin(SETUP, throws)) for throws in stages[[0, -1]])
        finest = math.ceil(0.4 - bottom)  # decimals; anything closer lies on the floor
        self._floor = floor = math.log10(theory.tolerance(finest))
        self._margin.setData(ends, top - (ends - first) / 2)
        self._stairs.setData([first, last, last], [top, top, bottom])
        self._labels[0].setPos((first + last) / 2, top)
        self._labels[1].setPos(last, (top + bottom) / 2)
        self.plotItem.setRange(xRange=ends, yRange=(floor - 0.2, top + 0.45), padding=0)
        powers = range(round(first), round(last) + 1)
        self.plotItem.getAxis("bottom").setTicks([[(p, number(10**p)) for p in powers]])
        ticks = [(math.log10(theory.tolerance(d)), words.tolerance_text(d)) for d in range(finest)]
        ticks.append((floor, f"≤ {words.tolerance_text(finest)}"))
        self.plotItem.getAxis("left").setTicks([ticks])

    def _colour(self) -> None:
        colours = theme()
        self._dots.setBrush(faded(colours.accent, 0.6))
        self._margin.setPen(exact_pen(colours.text, 2))
        self._stairs.setPen(simulated_pen(colours.contrast, 3))
        texts = say("100 times the throws"), say("10 times closer:\none more decimal")
        for label, text in zip(self._labels, texts, strict=True):
            label.setFont(self.font())
            label.setText(text, colours.contrast)
        self._key.show_entries(
            (DOT, colours.accent, say("one experiment")),
            (DASHES, colours.text, say("in theory, 95% are closer than this")),
        )

    def _table(self) -> Table:
        rows = [
            (run, throws, round(SETUP.factor * throws / pi), pi, abs(pi - math.pi))
            for run, estimates in enumerate(self._estimates.tolist(), 1)
            for throws, pi in zip(self._stages.tolist(), estimates, strict=True)
        ]
        return Table(("experiment", "throws", "crossings", "pi", "error"), rows)
