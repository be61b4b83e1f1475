"""A long run of tosses, whose share settles while its gap grows, beside many short sets."""

import math
from functools import partial

import numpy as np
from PySide6.QtWidgets import QGridLayout

from mcdesk.basics import coin
from mcdesk.basics.coin import Run
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.engine.intervals import Z_95
from mcdesk.gui.basics.again_button import again_button
from mcdesk.gui.basics.coin_sets import CoinSets
from mcdesk.gui.shared.funnel_plot import Floats, FunnelPlot
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import counted

TOSSES = tuple(10**power for power in range(1, 11))


class CoinPage(Page):
    run_bar: RunBar

    def __init__(self) -> None:
        super().__init__()
        self.headline.setText("Do heads and tails even out?")
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, TOSSES, coin.DEFAULT_TOSSES, "tosses")
        self.again_button = again_button("Toss again", self.run_bar)
        self.share_plot = FunnelPlot("Share of heads", "Tosses", "Share of heads", 0.5, "half")
        self.lead_plot = FunnelPlot("Lead of heads", "Tosses", "Heads − tails", 0, "level")
        self.moral, self.sets = Text(wrap=True), CoinSets(self.banner)
        plots = QGridLayout()
        plots.addWidget(self.share_plot, 0, 0)
        plots.addWidget(self.lead_plot, 0, 1)
        plots.addWidget(self.sets.plot, 1, 0, 1, 2)
        heading = Heading("The share settles; the gap grows", wrap=True)
        self.setLayout(SideColumn(self.again_button, heading, self.moral, self.sets).beside(plots))
        self.run_bar.changed.connect(self._start)
        self.runner.result.connect(self._show)
        self.runner.failed.connect(self.banner.show_problem)
        self._start()

    def _start(self) -> None:
        tosses, seed = self.run_bar.trials, self.run_bar.seed
        decades, reach = (0, round(math.log10(tosses))), 3 * math.sqrt(tosses)
        self.share_plot.show_band(_share_band, decades, (-0.04, 1.04))
        self.lead_plot.show_band(_lead_band, decades, (-reach, reach))
        self.runner.start(partial(simulate, Job(coin.Tossing(), tosses, seed)))
        self.sets.start(seed)

    def _show(self, progress: Progress[Run]) -> None:
        run, tosses = progress.tally, counted(progress.done, "toss", "tosses")
        self.headline.setText(coin.run_summary(run))
        self.share_plot.show_run(run.tosses.astype(float), run.shares)
        self.lead_plot.show_run(run.tosses.astype(float), run.leads.astype(float))
        self.moral.setText(
            f"A coin never makes up for a lead: later tosses only swamp it. After {tosses}, heads "
            f"and tails are {coin.mean_gap(progress.done):,.1f} apart on average, and 100 times "
            "the tosses put them about 10 times as far apart."
        )
        status = f"Simulated {tosses}; dashes are exact"
        self.share_plot.caption = self.lead_plot.caption = f"{status}."
        self.run_bar.show_progress(progress.done, progress.total, status)


def _lead_band(tosses: Floats) -> Floats:
    reach = np.minimum(Z_95 * np.sqrt(tosses), tosses)
    return np.stack([-reach, reach])


def _share_band(tosses: Floats) -> Floats:
    return 0.5 + _lead_band(tosses) / (2 * tosses)
