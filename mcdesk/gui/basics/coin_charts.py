"""The charts of one long run of tosses, and the chart of many sets."""

import math
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.basics.coin import SETS, CoinRun, SplitOdds
from mcdesk.engine.intervals import Z_95
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.funnel_plot import Floats, FunnelPlot
from mcdesk.gui.shared.charts.plot import simulated_pen
from mcdesk.gui.shared.charts.share_bars import Bars, ShareBars
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import number, say

MOST_LABELS = 16
OVERHANG = 1.05  # the chart's margin holds so many more tosses than its last label


class RunCharts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._run: CoinRun | None = None
        self.share_plot = FunnelPlot(
            say("The share of heads settles"),
            lambda: self._table("share"),
            ("", say("Share")),
            0.5,
            say("half are heads"),
        )
        self.lead_plot = FunnelPlot(
            say("The gap between heads and tails grows"),
            lambda: self._table("lead"),
            (say("Tosses so far"), say("Lead")),
            0,
            say("as many heads as tails"),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for plot, stretch in ((self.share_plot, 7), (self.lead_plot, 8)):
            plot.caption = say("From simulated tosses. The band is from theory.")
            column.addWidget(plot, stretch)

    def show_run(self, run: CoinRun | None, goal: int) -> None:
        self._run, decades = run, (0, math.ceil(math.log10(max(goal, 10) / OVERHANG)))
        reach = 3 * math.sqrt(10 ** decades[1])
        self.share_plot.show_band(_share_band, decades, (-0.13, 1.13))
        self.lead_plot.show_band(_lead_band, decades, (-reach, reach))
        tosses, shares, leads = (run.tosses, run.shares, run.leads) if run else np.empty((3, 0))
        self.share_plot.show_run(tosses.astype(float), shares)
        self.lead_plot.show_run(tosses.astype(float), leads.astype(float))

    def _table(self, figure: str) -> Table:
        header = ("tosses", figure, "band_low", "band_high", "heads")
        if not (run := self._run):
            return Table(header, [])
        values, band = (run.shares, _share_band) if figure == "share" else (run.leads, _lead_band)
        columns = (run.tosses, values, *band(run.tosses.astype(float)), run.heads)
        return Table(header, list(zip(*(column.tolist() for column in columns), strict=True)))


class ManySets(NamedTuple):
    odds: SplitOdds
    edges: NDArray[np.int64]
    shares: Floats  # of the simulated sets, between each two edges
    exact: Floats


class SetsChart(ShareBars):
    def __init__(self) -> None:
        super().__init__(
            say("Heads in many sets of tosses of a fair coin"),
            self._table,
            (say("Heads in a set"), say("Sets")),
            (say("more even"), say("at least as uneven")),
        )
        self.caption = say("The bars are {sets:,} simulated sets; the dashes are exact.", sets=SETS)
        self._sets: ManySets | None = None
        self._yours = pg.InfiniteLine(label=say("this result"), labelOpts={"position": 0.93})
        self.addItem(self._yours)
        self.restyled.connect(self._colour_marker)
        self._colour_marker()

    def show_sets(self, sets: ManySets | None) -> None:
        self._sets = sets
        self._yours.setVisible(sets is not None)
        if sets is None:
            self.show_bars([Bars([], [], [])] * 2, 1)
            self.label_places({0: ""})
            return
        heads, size, edges = sets.odds.heads, sets.odds.size, sets.edges
        width, middles = int(edges[1] - edges[0]), (edges[:-1] + edges[1:] - 1) / 2
        uneven = np.abs(middles - size / 2) >= abs(heads - size / 2)
        bars = [Bars(middles[at], sets.shares[at], sets.exact[at]) for at in (~uneven, uneven)]
        self.show_bars(bars, 0.8 * width, at_least=1.15 * sets.exact.max())
        self._yours.setPos(heads)
        few = len(middles) <= MOST_LABELS
        self.label_places({n: number(n) for n in edges[:-1].tolist()} if few else None)
        title = say("Heads in {size:,} tosses of a fair coin", size=size)
        if width > 1:
            title = say("Heads in {size:,} fair tosses, in bins of {n:,}", size=size, n=width)
        self.set_titles(title, say("Sets (%)"))

    def _colour_marker(self) -> None:
        self._yours.setPen(simulated_pen(theme().text, 2))
        self._yours.label.setColor(theme().text)
        self._yours.label.setFont(self.font())

    def _table(self) -> Table:
        header = ("heads", "share", "exact", "heads_up_to")
        if not (sets := self._sets):
            return Table(header, [])
        columns = (sets.edges[:-1], sets.shares, sets.exact, sets.edges[1:] - 1)
        return Table(header, list(zip(*(column.tolist() for column in columns), strict=True)))


def _lead_band(tosses: Floats) -> Floats:
    reach = np.minimum(Z_95 * np.sqrt(tosses), tosses)
    return np.stack([-reach, reach])


def _share_band(tosses: Floats) -> Floats:
    return 0.5 + _lead_band(tosses) / (2 * tosses)
