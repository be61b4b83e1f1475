"""The estimate against the number of throws."""

import math
from functools import partial

import numpy as np
from PySide6.QtWidgets import QCheckBox

from mcdesk.buffon import theory
from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.funnel_plot import Floats, FunnelPlot
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say

DECADES_IN_VIEW = 3  # across more, the band's narrow end is thinner than the line
OVERHANG = 1.15  # the chart's margin holds so many more throws than its last label
COLUMNS = ("throws", "estimate", "band_low", "band_high", "crossings", "hits")


class Convergence(FunnelPlot):
    def __init__(self) -> None:
        titles = say("Throws so far"), say("Estimate")
        super().__init__(say("The estimate closes in on π"), self._table, titles, math.pi, "π")
        self.caption = say("Estimated from simulated throws.")
        self.from_start_box = QCheckBox(say("From the first throw"), self)  # beside the key
        self.from_start_box.setToolTip(say("Show the whole run, not only its last stretch"))
        self.from_start_box.setAutoFillBackground(True)  # or its box is lost on a dark chart
        self.from_start_box.move(GAP, 2)
        self.restyled.connect(self.from_start_box.adjustSize)
        self._series = NeedleSeries(NeedleSetup())
        self._framed: object = None

    def show_series(self, series: NeedleSeries) -> None:
        self._series, setup = series, series.setup
        last = max(DECADES_IN_VIEW, math.ceil(math.log10(max(series.throws, 1) / OVERHANG)))
        decades = (0 if self.from_start_box.isChecked() else last - DECADES_IN_VIEW, last)
        if (setup, decades) != self._framed:
            self._framed = setup, decades
            reach = min(1.2 * theory.margin(setup, max(10 ** decades[0], 10)), 3)
            self.show_band(partial(theory.band, setup), decades, (math.pi - reach, math.pi + reach))
        throws, estimates, _, _ = self._history()
        known = np.isfinite(estimates)
        self.show_run(throws[known], estimates[known])

    def _history(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Throws, estimates, crossings and hits."""
        series, counts = self._series, self._series.counts
        points = {*series.history, (counts.throws, counts.hits, counts.crossings)} - {(0, 0, 0)}
        throws, hits, crossings = np.array(sorted(points), float).reshape(-1, 3).T
        scores = hits if series.setup.counts_hits else crossings
        with np.errstate(divide="ignore"):
            return throws, series.setup.factor * throws / scores, crossings, hits

    def _table(self) -> Table:
        throws, estimates, crossings, hits = self._history()
        low, high = theory.band(self._series.setup, throws)
        has_end = theory.margin(self._series.setup, 1) < math.pi * np.sqrt(throws)
        columns = (
            throws.astype(np.int64),
            np.where(np.isfinite(estimates), estimates, np.array(None)),
            low,
            np.where(has_end, high, np.array(None)),
            crossings.astype(np.int64),
            hits.astype(np.int64),
        )
        return Table(COLUMNS, list(zip(*(column.tolist() for column in columns), strict=True)))
