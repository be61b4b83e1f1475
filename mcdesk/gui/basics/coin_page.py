"""One long run of tosses, or the question whether a set is unusual: a typed one, or a real one."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QFormLayout, QVBoxLayout, QWidget

from mcdesk.basics import coin, coin_words
from mcdesk.basics.choices import CoinChoices, CoinQuestion, RealCoin
from mcdesk.basics.coin import CoinRun
from mcdesk.basics.throw_series import ThrowSeries
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.gui.basics.coin_charts import ManySets, RunCharts, SetsChart
from mcdesk.gui.basics.pieces import COIN
from mcdesk.gui.basics.tally_fields import TallyFields
from mcdesk.gui.basics.throwing_page import ThrowingPage
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.wording import phrase, say, say_count

TOSSES = tuple(10**power for power in range(1, 11))
TITLES = {
    CoinQuestion.LONG_RUN: phrase("One long run of tosses"),
    CoinQuestion.SHORT_SET: phrase("Is 7 heads in 10 unusual?"),
    CoinQuestion.REAL: phrase("A real coin: your own counts"),
}


class CoinOutcome(NamedTuple):
    series: ThrowSeries[CoinRun] | None = None  # of the long run
    sets: ManySets | None = None
    latest: tuple[int, ...] = ()
    is_one_more: bool = False


class CoinPage(ThrowingPage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, say("How even are heads and tails?"), COIN)
        choices, real = lesson.part(CoinChoices), lesson.part(RealCoin)
        self.outcome = CoinOutcome()
        self.question_box = QComboBox()
        self.question_box.setAccessibleName(say("Experiment"))
        self.question_box.addItems([say(title) for title in TITLES.values()])
        self.question_box.setCurrentIndex(list(TITLES).index(choices.question))
        self.run_charts, self.sets_chart, self.moral = RunCharts(), SetsChart(), Text(wrap=True)
        self.tally = TallyFields(COIN, coin.COUNT, (real.heads, real.tails))
        self.heads_box = whole_field(coin.HEADS, choices.heads)
        self.size_box = whole_field(coin.SET_SIZE, choices.set_size)
        self.set_fields = QWidget()
        self.throw_buttons = self.add_throw_buttons(
            TOSSES,
            choices.tosses,
            noun=say("Tosses"),
            verb=say("Toss"),
            again=say("Toss again"),
            tip=lambda count: say_count("Toss once more", "Toss {count:,} more times", count),
        )
        self._lay_out()
        self.question_box.currentIndexChanged.connect(self._change_question)
        self.heads_box.valueChanged.connect(self.start_over)
        self.size_box.valueChanged.connect(self.start_over)
        self.tally.changed.connect(self._count_real)
        self.runner.progressed.connect(self._receive)
        lesson.revealed.connect(self._show_answers)
        for plot in (self.run_charts.share_plot, self.run_charts.lead_plot):
            self.hide_until_revealed(plot.funnel)
        self._change_question()

    @property
    def question(self) -> CoinQuestion:
        return list(TITLES)[self.question_box.currentIndex()]

    def settings(self) -> list[Setting]:
        tosses = self.throws_so_far()
        if self.question is CoinQuestion.LONG_RUN:
            return [Setting("total_tosses", tosses, say("Tosses: {tosses:,}", tosses=tosses))]
        heads, size = self._split()
        return [
            Setting("heads_in_question", heads, say("Heads: {heads:,}", heads=heads)),
            Setting("tosses_in_set", size, say("Tosses: {tosses:,}", tosses=size)),
            Setting("sets", coin.SETS, say("Simulated sets: {sets:,}", sets=coin.SETS)),
        ]

    def throws_so_far(self) -> int:
        return self.outcome.series.throws if self.outcome.series else 0

    def start_over(self) -> None:
        set_fields = self.heads_box.value(), self.size_box.value()
        self.lesson.keep(CoinChoices(self.question, self.run_bar.trials, *set_fields))
        self.banner.clear()
        self.runner.cancel()
        if self.question is CoinQuestion.LONG_RUN:
            self._receive(CoinOutcome(ThrowSeries(coin.Tossing(), self.run_bar.seed)))
            self.carry_on(False)
        else:
            self._receive(CoinOutcome())
            self._judge_split(False)

    def carry_on(self, is_one_more: bool) -> None:
        if self.outcome.series and self.goal > self.throws_so_far():
            self.runner.start(partial(_toss, self.outcome.series, self.goal, is_one_more))

    def _lay_out(self) -> None:
        form = QFormLayout(self.set_fields)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(say("Heads"), self.heads_box)
        form.addRow(say("Tosses"), self.size_box)
        work = QVBoxLayout()
        work.addWidget(self.strip, 1)
        work.addWidget(self.run_charts, 6)
        work.addWidget(self.sets_chart, 4)
        controls = self.question_box, self.throw_buttons, self.set_fields, self.tally
        self.setLayout(SideColumn(*controls, self.moral).beside(work))

    def _change_question(self) -> None:
        question = self.question
        for widget in (self.run_charts, self.throw_buttons):
            widget.setVisible(question is CoinQuestion.LONG_RUN)
        self.sets_chart.setVisible(question is not CoinQuestion.LONG_RUN)
        self.strip.setVisible(question is not CoinQuestion.SHORT_SET)
        self.set_fields.setVisible(question is CoinQuestion.SHORT_SET)
        self.tally.setVisible(question is CoinQuestion.REAL)
        self.run_bar.offer_trials(question is CoinQuestion.LONG_RUN)
        self.start_over()

    def _split(self) -> tuple[int, int]:
        """The heads and the tosses in question."""
        if self.question is CoinQuestion.REAL:
            return self.tally.throws.counts[0], sum(self.tally.throws.counts)
        return self.heads_box.value(), self.size_box.value()

    def _count_real(self, is_one_more: bool) -> None:
        self.lesson.keep(RealCoin(*self.tally.throws.counts))
        self._judge_split(is_one_more)

    def _judge_split(self, is_one_more: bool) -> None:
        latest = self.tally.throws.latest if self.question is CoinQuestion.REAL else ()
        outcome = CoinOutcome(latest=latest, is_one_more=is_one_more)
        self.runner.start(partial(_judge, outcome, *self._split(), self.run_bar.seed))

    def _receive(self, outcome: CoinOutcome) -> None:
        self.outcome = outcome
        self.strip.show_throws(outcome.latest, outcome.is_one_more, partial(self._show, outcome))

    def _show_answers(self) -> None:
        self._show(self.outcome)

    def _show(self, outcome: CoinOutcome) -> None:
        answer = moral = ""
        answers, is_real = not self.lesson.predicting, self.question is CoinQuestion.REAL
        if series := outcome.series:
            self.run_charts.show_run(series.tally, self.goal)
            if series.tally:
                answer = coin_words.run_summary(series.tally)
                moral = coin_words.gap_sentence(series.throws)
            self.run_bar.show_progress(series.throws, self.goal, say("Simulated tosses"))
        else:
            self.sets_chart.show_sets(outcome.sets if answers else None)
            if sets := outcome.sets:
                answer, moral = (
                    coin_words.split_verdict(sets.odds),
                    coin_words.split_chances(sets.odds),
                )
                moral += f"\n\n{coin_words.real_coin_caution(sets.odds)}" * is_real
            status = say("Exact chances, beside simulated sets") if sets else ""
            self.run_bar.show_progress(1, sets is not None, status)
        self.strip.caption = say("Your own tosses") if is_real else say("Simulated tosses")
        self.show_answer(answer)
        hint = say("Click each side as it lands, press its letter, or type the totals.")
        self.moral.setText(moral if moral and answers else hint * is_real)


def _toss(series: ThrowSeries[CoinRun], goal: int, is_one_more: bool) -> Iterator[CoinOutcome]:
    for longer in series.carried_to(goal):
        yield CoinOutcome(longer, None, longer.tally.latest if longer.tally else (), is_one_more)


def _judge(outcome: CoinOutcome, heads: int, size: int, seed: int) -> Iterator[CoinOutcome]:
    if size:
        odds, sets = coin.split_odds(heads, size), coin.TossingSets(heads, size)
        shares = last(simulate(Job(sets, coin.SETS, seed))).tally / coin.SETS
        exact = coin.chances_between(sets.edges, size)
        outcome = outcome._replace(sets=ManySets(odds, sets.edges, shares, exact))
    yield outcome
