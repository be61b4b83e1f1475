"""Repeats Lazzarini's experiment, honestly and with a well-timed stop."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from mcdesk.buffon import lazzarini
from mcdesk.buffon.choices import LazzariniChoices
from mcdesk.buffon.lazzarini import CROSSINGS, DECIMALS, SETUP, THROWS, ExactLuck, LuckyRepeats
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.engine.intervals import wilson
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.argument_page import ArgumentPage
from mcdesk.gui.buffon.equations import Blackboard, Inked, Quotient, Rows
from mcdesk.gui.buffon.exported_settings import needle_settings, throws_setting
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.charts.share_bars import Bars, ShareBars
from mcdesk.gui.shared.lessons.argument import Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.wording import number, percent, say

REPEATS = (1000, 10_000, 100_000, 1_000_000)
COUNTS_IN_VIEW = np.arange(CROSSINGS - 90, CROSSINGS + 91)
NEAR_MISSES = {c: SETUP.factor * THROWS / c for c in (CROSSINGS - 1, CROSSINGS, CROSSINGS + 1)}
DECIMALS_COLUMNS = (
    "decimals", "fixed", "fixed_exact", "stopping", "stopping_exact",
    "fixed_low", "fixed_high", "stopping_low", "stopping_high",
)  # fmt: skip


class LuckSoFar(NamedTuple):
    counted: LuckyRepeats
    repeats: int
    exact: ExactLuck


class LazzariniPage(ArgumentPage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("How lucky was Lazzarini?"))
        self.luck: LuckSoFar | None = None
        repeats = lesson.part(LazzariniChoices).repeats
        self.add_run_bar(self.runner, REPEATS, repeats, say("Repeats"))
        self.claim = Blackboard(
            say("Lazzarini's result"), lambda: Table(("crossings", "pi"), [*NEAR_MISSES.items()])
        )
        self.claim.show_rows(_claim())
        self.crossings_plot = ShareBars(
            say("Crossings in 3,408 throws"),
            self._crossings_table,
            (say("Crossings in 3,408 throws"), say("Repeats")),
            (say("other counts"), say("1,808, which gives 355/113")),
        )
        self.decimals_plot = ShareBars(
            say("Decimals of π by luck"),
            self._decimals_table,
            (say("Good to so many decimals"), say("Repeats")),
            (say("after all 3,408 throws"), say("stopping when it looks best")),
        )
        self.decimals_plot.label_places({**{d: str(d) for d in DECIMALS}, 6: "6 (355/113)"})
        for plot in (self.crossings_plot, self.decimals_plot):
            plot.caption = say("The bars are simulated, and the dashes are exact.")
            self.hide_until_revealed(plot.exact_marks)
        self.runner.progressed.connect(self._receive)
        self.begin()

    def settings(self) -> list[Setting]:
        repeats = self.luck.repeats if self.luck else 0
        words = say("Repeats: {repeats:,}", repeats=repeats)
        return [*needle_settings(SETUP), throws_setting(THROWS), Setting("repeats", repeats, words)]

    def start(self) -> None:
        self.lesson.keep(LazzariniChoices(self.run_bar.trials))
        job = Job(lazzarini.RepeatingLazzarini(), self.run_bar.trials, self.run_bar.seed)
        self.runner.start(partial(_repeat, job))

    def steps(self) -> list[Step]:
        honest = stopping = say("We are repeating his experiment, needle by needle.")
        if (luck := self.luck) and not self.runner.busy:  # racing figures cannot be read
            honest = say(
                "We repeated his experiment honestly, and {seen} of the repeats matched him. "
                "The exact chance is {exact:.2%}, or 1 in {odds:.0f}.",
                seen=number(luck.counted.fixed[-1] / luck.repeats, ".2%"),
                exact=luck.exact.fixed[-1],
                odds=1 / luck.exact.fixed[-1],
            )
            stopping = say(
                "But 355/113 is within reach at every 213th throw. Stop when it looks best, and "
                "{seen} of the repeats match him. The exact chance is {exact:.1%}.",
                seen=percent(luck.counted.stopping[-1] / luck.repeats),
                exact=luck.exact.stopping[-1],
            )
        return [
            Step(
                say(
                    "In 1901 Mario Lazzarini reported six right decimals from 3,408 throws, too "
                    "few to trust even one. One crossing more or fewer would have spoilt it."
                ),
                self.claim,
            ),
            Step(
                honest,
                self.crossings_plot,
                question=say("Repeat his experiment honestly. How often will you match him?"),
            ),
            Step(
                stopping,
                self.decimals_plot,
                question=say("Suppose you know π, and may stop when you like. How often now?"),
            ),
        ]

    def _receive(self, luck: LuckSoFar) -> None:
        self.luck = luck
        self.show_answer(
            say(
                "Lazzarini had a {honest} chance, or {stopping} with a well-timed stop",
                honest=percent(luck.exact.fixed[-1]),
                stopping=percent(luck.exact.stopping[-1]),
            )
        )
        status = say("{repeats:,} simulated", repeats=luck.repeats)
        self.run_bar.show_progress(luck.repeats, self.run_bar.trials, status)
        self.refresh()

    def show_pictures(self) -> None:
        places = np.array(DECIMALS)
        nothing = np.zeros(len(places)), np.zeros(len(places)), np.zeros(THROWS + 1)
        seen = exact = ExactLuck(*nothing)
        if (luck := self.luck) and self.shows_throws:
            seen = ExactLuck(*(counts / luck.repeats for counts in vars(luck.counted).values()))
            exact = luck.exact
        picture = self.argument.steps[self.argument.index].picture
        if picture is self.decimals_plot:
            fixed = Bars(places - 0.2, seen.fixed, exact.fixed)
            stopping = Bars(places + 0.2, seen.stopping, exact.stopping)
            self.decimals_plot.show_bars([fixed, stopping], 0.36, at_least=1)
        elif picture is self.crossings_plot:
            parts = (COUNTS_IN_VIEW[COUNTS_IN_VIEW != CROSSINGS], np.array([CROSSINGS]))
            bars = [Bars(at, seen.by_crossings[at], exact.by_crossings[at]) for at in parts]
            self.crossings_plot.show_bars(bars, 1, at_least=0.018)

    def _decimals_table(self) -> Table:
        if not (luck := self.luck):
            return Table(DECIMALS_COLUMNS, [])
        fixed, stopping = luck.counted.fixed / luck.repeats, luck.counted.stopping / luck.repeats
        shares = np.stack([fixed, luck.exact.fixed, stopping, luck.exact.stopping]).T.tolist()
        rows = [
            (decimals, *row, *wilson(row[0], luck.repeats), *wilson(row[2], luck.repeats))
            for decimals, row in zip(DECIMALS, shares, strict=True)
        ]
        return Table(DECIMALS_COLUMNS, rows)

    def _crossings_table(self) -> Table:
        rows = [
            (
                at,
                SETUP.factor * THROWS / at,
                float(luck.counted.by_crossings[at] / luck.repeats),
                float(luck.exact.by_crossings[at]),
            )
            for luck in filter(None, [self.luck])
            for at in COUNTS_IN_VIEW.tolist()
        ]
        return Table(("crossings", "pi", "share", "exact"), rows)


def _claim() -> Rows:
    return [
        [
            Quotient(
                ["2", say("length 5"), say("{throws:,} throws", throws=THROWS)],
                [say("spacing 6"), Inked(say("{n:,} crossings", n=crossings), "contrast")],
            ),
            "=",
            Inked(number(pi, ".7f"), "text" if crossings == CROSSINGS else "muted"),
            "= 355/113" if crossings == CROSSINGS else "",
        ]
        for crossings, pi in NEAR_MISSES.items()
    ]


def _repeat(job: Job[LuckyRepeats]) -> Iterator[LuckSoFar]:
    exact = lazzarini.exact_luck()
    return (LuckSoFar(progress.tally, progress.done, exact) for progress in simulate(job))
