"""Throws a die, or counts a real one's throws, and says whether it looks fair."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.basics import die, die_words
from mcdesk.basics.choices import DieChoices, DieKind, RealDie
from mcdesk.basics.die import Die, FaceCounts, FairnessTest
from mcdesk.basics.throw_series import ThrowSeries
from mcdesk.errors import InputError
from mcdesk.gui.basics.die_fields import DieFields
from mcdesk.gui.basics.faces_chart import FacesChart
from mcdesk.gui.basics.pieces import DIE
from mcdesk.gui.basics.tally_fields import TallyFields
from mcdesk.gui.basics.throwing_page import ThrowingPage
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import number, say, say_count

THROWS = (10, 60, *(10**power for power in range(2, 10)))


class DieOutcome(NamedTuple):
    faces: FaceCounts = FaceCounts()
    test: FairnessTest | None = None
    series: ThrowSeries[FaceCounts] | None = None  # a real die has none
    is_one_more: bool = False


class DiePage(ThrowingPage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("Is the die fair?"), DIE)
        choices = lesson.part(DieChoices)
        self.die: Die | None = None
        self.outcome = self._landed = DieOutcome()
        self._bet = ""  # what became of it, once the mystery is solved
        self._is_secret = False
        self.fields, self.chart = DieFields(choices), FacesChart()
        self.tally = TallyFields(DIE, die.COUNT, lesson.part(RealDie).counts)
        self.evidence, self.truth = Text(wrap=True), Text(wrap=True)
        self.throw_buttons = self.add_throw_buttons(
            THROWS,
            choices.throws,
            noun=say("Throws"),
            verb=say("Throw"),
            again=say("Throw again"),
            tip=lambda count: say_count("Throw once more", "Throw {count:,} more times", count),
        )
        self.fair_button = push_button(say("I say fair"), say("Bet, and see how it was built"))
        self.loaded_button = push_button(say("I say loaded"), self.fair_button.toolTip())
        self.bets = QWidget()
        self._lay_out()
        self.fields.changed.connect(self._change_die)
        self.tally.changed.connect(self._count_real)
        self.fair_button.clicked.connect(lambda: self._settle_bet(on_fair=True))
        self.loaded_button.clicked.connect(lambda: self._settle_bet(on_fair=False))
        self.runner.progressed.connect(self._receive)
        lesson.revealed.connect(self._solve_mystery)
        self._change_die()

    def demonstrate(self) -> None:
        self.fields.die_box.setCurrentIndex(2)

    def export_settings(self) -> list[Setting]:
        kind, throws = self.fields.kind, self._landed.faces.throws
        total = Setting("total_throws", throws, say("Throws: {throws:,}", throws=throws))
        which = Setting("die", kind.value, self.fields.die_box.currentText())
        if kind is DieKind.REAL:
            return [which, total]
        weights = self.die.weights if self.die and not self._is_secret else ()
        stated = say("Weights {weights}", weights=" : ".join(number(w, "g") for w in weights))
        built = [Setting("weights", ":".join(f"{w:g}" for w in weights), stated)] * bool(weights)
        return [which, *built, total, *super().export_settings()]

    def throws_so_far(self) -> int:
        return self.outcome.faces.throws

    def start_over(self) -> None:
        kind = self.fields.kind
        self.banner.clear()
        self.runner.cancel()
        self.die, self._bet, self._is_secret = None, "", kind is DieKind.MYSTERY
        try:
            self.lesson.keep(DieChoices(kind, self.fields.weights, self.run_bar.trials))
        except InputError as error:
            if kind is DieKind.BUILT:
                self.banner.show_problem(str(error))
        else:
            self.die = Die(self.fields.weights) if kind is DieKind.BUILT else None
        if kind is DieKind.MYSTERY:
            self.die = die.mystery_die(self.run_bar.seed)
        series = ThrowSeries(self.die, self.run_bar.seed) if self.die else None
        self._receive(DieOutcome(series=series))
        if kind is DieKind.REAL:
            self._count_real(False)
        else:
            self.carry_on(False)

    def carry_on(self, is_one_more: bool) -> None:
        if self.die and self.outcome.series and self.goal > self.throws_so_far():
            self.runner.start(
                partial(_throw, self.die, self.outcome.series, self.goal, is_one_more)
            )

    def after_again(self) -> None:
        if self.fields.kind is DieKind.MYSTERY:
            self.clear()
        else:
            super().after_again()

    def _lay_out(self) -> None:
        row = QHBoxLayout(self.bets)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.fair_button)
        row.addWidget(self.loaded_button)
        work = QVBoxLayout()
        work.addWidget(self.strip, 1)
        work.addWidget(self.chart, 4)
        controls = self.fields.die_box, self.fields, self.throw_buttons, self.bets, self.tally
        self.setLayout(SideColumn(*controls, self.truth, self.evidence).beside(work))

    def _change_die(self) -> None:
        kind = self.fields.kind
        self.fields.setVisible(self.fields.has_own_weights)
        self.bets.setVisible(kind is DieKind.MYSTERY)
        self.tally.setVisible(kind is DieKind.REAL)
        self.throw_buttons.setVisible(kind is not DieKind.REAL)
        self.run_bar.setEnabled(kind is not DieKind.REAL)
        self.run_bar.offer_trials(kind is not DieKind.REAL)
        self.again_button.setText(
            say("Another die") if kind is DieKind.MYSTERY else say("Throw again")
        )
        if kind is DieKind.MYSTERY:  # the class decides how many throws it needs
            self.goal = 0
        elif not (self.goal or self.lesson.predicting):
            self.goal = self.run_bar.trials
        self.start_over()

    def _count_real(self, is_one_more: bool) -> None:
        self.lesson.keep(RealDie(self.tally.throws.counts))
        self.runner.start(partial(_judge, FaceCounts(*self.tally.throws), is_one_more))

    def _settle_bet(self, on_fair: bool) -> None:
        if self.die:
            self._bet = say("Right!") if self.die.is_fair == on_fair else say("Wrong.")
            self._solve_mystery()

    def _solve_mystery(self) -> None:
        self._is_secret = False
        self._show(self._landed)

    def _receive(self, outcome: DieOutcome) -> None:
        self.outcome = outcome
        self.strip.show_throws(
            outcome.faces.latest, outcome.is_one_more, partial(self._show, outcome)
        )

    def _show(self, outcome: DieOutcome) -> None:
        self._landed, faces, test = outcome, outcome.faces, outcome.test
        known, answers = None if self._is_secret else self.die, not self.lesson.predicting
        self.chart.show_rows(die.face_rows(faces, known))
        self.show_answer(die_words.verdict(faces.throws, test) if faces.throws else "")
        self.evidence.setText(die_words.evidence(test) if test and answers else "")
        self.evidence.setToolTip(die_words.method(test) if test and answers else "")
        self.bets.setEnabled(self._is_secret)
        if known and (answers or self._bet):
            truth = f"{self._bet} {die_words.how_built(known, test)}".strip()
        elif self._is_secret:
            truth = say("Half of our mystery dice are loaded. Throw until you dare to bet.")
        elif self.fields.kind is DieKind.REAL and not faces.throws:
            truth = say("Click each face as it lands, press 1 to 6, or type the totals.")
        else:
            truth = ""
        self.truth.setText(truth)
        self.truth.setVisible(bool(truth))
        status = say("Simulated throws") if outcome.series else say("Your own throws")
        self.chart.caption = self.strip.caption = status
        self.run_bar.show_progress(faces.throws, self.goal if outcome.series else 0, status)


def _throw(
    built: Die, series: ThrowSeries[FaceCounts], goal: int, is_one_more: bool
) -> Iterator[DieOutcome]:
    for longer in series.carried_to(goal):
        faces = longer.tally or FaceCounts()
        yield DieOutcome(faces, die.chi_square_test(faces, built), longer, is_one_more)


def _judge(faces: FaceCounts, is_one_more: bool) -> Iterator[DieOutcome]:
    yield DieOutcome(faces, die.chi_square_test(faces), None, is_one_more)
