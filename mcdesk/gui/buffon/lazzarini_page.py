"""Repeats Lazzarini's experiment, honestly and with a well-timed stop."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from PySide6.QtWidgets import QVBoxLayout

from mcdesk.buffon import lazzarini
from mcdesk.buffon.lazzarini import CROSSINGS, DECIMALS, THROWS, Odds, Repeats
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.engine.intervals import wilson
from mcdesk.formats.table import Table
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.share_bars import Bars, ShareBars
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import counted, percent

REPEATS = (1000, 10_000, 100_000, 1_000_000)
COUNTS_IN_VIEW = np.arange(CROSSINGS - 90, CROSSINGS + 91)
STORY = (
    "In 1901 Mario Lazzarini reported 1,808 crossings in 3,408 throws of a needle 5/6 of the line "
    "spacing. That gives 355/113 = 3.1415929, right to six decimals, where so few throws can "
    "promise barely one. One crossing more or fewer gives 3.1399 or 3.1433."
)
MORAL = (
    "With that length, 355/113 is within reach at every 213th throw. Someone who knows the answer, "
    "and stops when the estimate looks best, gets 16 tries at it."
)


class LazzariniPage(Page):
    run_bar: RunBar

    def __init__(self) -> None:
        super().__init__()
        self.headline.setText("How lucky was Lazzarini?")
        self._result: tuple[Progress[Repeats], Odds] | None = None
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, REPEATS, lazzarini.DEFAULT_REPEATS, "repeats")
        self.fixed, self.stopping = Text(wrap=True), Text(wrap=True)
        self.decimals_plot = ShareBars(
            "Decimals of pi by luck",
            self._decimals_table,
            ("Decimals of π that are right, to within half a unit", "Repeats"),
            ("all 3,408 throws", "stopping when it looks best"),
        )
        self.decimals_plot.label_places({**{d: str(d) for d in DECIMALS}, 6: "6 (355/113)"})
        self.crossings_plot = ShareBars(
            "Crossings in 3,408 throws",
            self._crossings_table,
            ("Crossings in 3,408 throws", "Repeats"),
            ("other counts", "1,808, which gives 355/113"),
        )
        plots = QVBoxLayout()
        plots.addWidget(self.decimals_plot, 1)
        plots.addWidget(self.crossings_plot, 1)
        column = SideColumn(
            Text(STORY, wrap=True),
            Heading("355/113 after all 3,408 throws", wrap=True),
            self.fixed,
            Heading("355/113 by stopping when it looks best", wrap=True),
            self.stopping,
            Text(MORAL, muted=True, wrap=True),
        )
        self.setLayout(column.beside(plots))
        self.runner.result.connect(self._show)
        self.runner.failed.connect(self.banner.show_problem)
        self.run_bar.changed.connect(self._start)
        self._start()

    def _start(self) -> None:
        job = Job(lazzarini.Repeating(), self.run_bar.trials, self.run_bar.seed)
        self.runner.start(partial(_repeat, job))

    def _show(self, result: tuple[Progress[Repeats], Odds]) -> None:
        self._result = progress, odds = result
        tally, done = progress.tally, progress.done
        fixed, stopping = tally.fixed / done, tally.stopping / done
        self.headline.setText(
            f"355/113 turns up in {percent(fixed[-1])} of honest repeats, "
            f"and in {percent(stopping[-1])} with a well-timed stop"
        )
        self.fixed.setText(_comparison(int(tally.fixed[-1]), done, odds.fixed[-1]))
        self.stopping.setText(_comparison(int(tally.stopping[-1]), done, odds.stopping[-1]))
        places = np.array(DECIMALS)
        self.decimals_plot.show_bars(
            [Bars(places - 0.2, fixed, odds.fixed), Bars(places + 0.2, stopping, odds.stopping)],
            width=0.36,
        )
        parts = (COUNTS_IN_VIEW[COUNTS_IN_VIEW != CROSSINGS], np.array([CROSSINGS]))
        self.crossings_plot.show_bars(
            [Bars(at, tally.by_crossings[at] / done, odds.by_crossings[at]) for at in parts], 1
        )
        status = f"Estimated from {counted(done, 'repeat')}; dashes are exact"
        self.decimals_plot.caption = self.crossings_plot.caption = f"{status}."
        self.run_bar.show_progress(done, progress.total, status)

    def _decimals_table(self) -> Table:
        header = ("decimals", "fixed", "fixed_exact", "stopping", "stopping_exact")
        if self._result is None:
            return Table(header, [])
        progress, odds = self._result
        fixed, stopping = progress.tally.fixed, progress.tally.stopping
        shares = np.stack(
            [fixed / progress.done, odds.fixed, stopping / progress.done, odds.stopping]
        )
        return Table(
            header, [(d, *row) for d, row in zip(DECIMALS, shares.T.tolist(), strict=True)]
        )

    def _crossings_table(self) -> Table:
        header = ("crossings", "pi", "share", "exact")
        if self._result is None:
            return Table(header, [])
        progress, odds = self._result
        shares, factor = progress.tally.by_crossings / progress.done, lazzarini.SETUP.factor
        rows = [
            (at, factor * THROWS / at, float(shares[at]), float(odds.by_crossings[at]))
            for at in COUNTS_IN_VIEW.tolist()
        ]
        return Table(header, rows)


def _repeat(job: Job[Repeats]) -> Iterator[tuple[Progress[Repeats], Odds]]:
    odds = lazzarini.exact_odds()
    return ((progress, odds) for progress in simulate(job))


def _comparison(count: int, repeats: int, exact: float) -> str:
    low, high = wilson(count / repeats, repeats)
    return (
        f"Simulated: {count / repeats:.2%} ({count:,} of {repeats:,})\n"
        f"95% interval: {low:.2%} to {high:.2%}\n"
        f"Exact: {exact:.2%}, or 1 in {1 / exact:.3g}"
    )
