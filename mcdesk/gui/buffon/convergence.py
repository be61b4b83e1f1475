"""The estimate against the number of throws."""

import math
from functools import partial

import numpy as np

from mcdesk.buffon import theory
from mcdesk.buffon.series import Series
from mcdesk.buffon.setup import Setup
from mcdesk.gui.shared.funnel_plot import FunnelPlot
from mcdesk.wording import counted

DECADES_IN_VIEW = 3  # across more, the band's narrow end is thinner than the line


class Convergence(FunnelPlot):
    def __init__(self) -> None:
        super().__init__("Convergence to pi", "Throws", "Estimate", math.pi, "π")
        self.from_start = False
        self._framed: object = None

    def show_series(self, series: Series) -> None:
        setup = series.setup
        self.caption = f"Estimated from {counted(series.throws, 'simulated throw')}."
        last = max(DECADES_IN_VIEW, math.ceil(math.log10(max(series.throws, 1))))
        decades = (0 if self.from_start else last - DECADES_IN_VIEW, last)
        if (setup, decades) != self._framed:
            self._framed = setup, decades
            self.show_band(partial(theory.band, setup), decades, _limits(setup, decades[0]))
        points = dict([*series.history, (series.throws, series.score)])
        throws, scores = np.array(list(points.items()), float).T
        scored = scores > 0
        self.show_run(throws[scored], setup.factor * throws[scored] / scores[scored])


def _limits(setup: Setup, first_decade: int) -> tuple[float, float]:
    reach = min(2.4 * math.sqrt(theory.estimate_variance(setup) / max(10**first_decade, 10)), 3)
    return math.pi - reach, math.pi + reach
