"""Signs of the old order: in the deck on the table, in many decks, and in a random deck."""

from functools import partial
from typing import Any

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import MethodChoice, PageInputs
from mcdesk.gui.shuffle.mix.distance import curve_work
from mcdesk.gui.shuffle.painting import RIGHT
from mcdesk.gui.shuffle.text_rows import TextRows
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.mixing import Measurement, MixingCurve
from mcdesk.shuffle.sentences import NO_CHANCE, decks_text, statistic_text
from mcdesk.shuffle.statistics import CORRELATION, STATISTICS, measure, random_means
from mcdesk.wording import number, phrase, say


class SignsOfOrder(DeckStep):
    question = phrase("Which of these signs of the old order will last longest?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(can_follow=True))
        self._curve: MixingCurve | None = None
        self.player.controls.insertWidget(0, MethodChoice(inputs))
        self.offer_another_deck()
        self.signs = TextRows(say("Signs of the old order"), (0.35, 0.16, 0.3, 0.19), RIGHT)
        meanings = (f"{say(sign.title)}: {say(sign.meaning)}" for sign in STATISTICS)
        self.signs.setToolTip("\n".join(meanings))
        self.add(self.signs, 5)

    @property
    def _measured(self) -> Measurement | None:
        """At this number of shuffles, or on a long curve at the next that was measured."""
        return self._curve.point_from(self.player.shuffles) if self._curve else None

    def work(self) -> "partial[Any]":
        return curve_work(self.inputs)

    def show_result(self, result: MixingCurve) -> None:
        self._curve = result
        self.show_moment()

    def show_moment(self) -> None:
        super().show_moment()
        history, measured = self.player.history, self._measured
        order = history.order(self.player.shuffles)
        shuffles = history.method.amount(measured.shuffles if measured else self.player.shuffles)
        average = say("Average after {shuffles}", shuffles=shuffles)
        texts, numbers = (
            [["", say("This deck"), average, say("Average if random")]],
            list[list[Cell]](),
        )
        values, random = measure(order[:, None])[:, 0], random_means(len(order))
        for index, sign in enumerate(STATISTICS):
            value, means = float(values[index]), list[float | None]([None, None])
            if measured and not self.predicting:
                means = [float(measured.means[index]), float(random[index])]
            own = statistic_text(value) if index == CORRELATION else number(value, ".0f")
            shown = ("?" if mean is None else statistic_text(mean) for mean in means)
            texts.append([say(sign.title), own, *shown])
            numbers.append([sign.key, value, *means])
        header = ["Sign", "This deck", "Mean (simulated)", "Mean if random (exact)"]
        self.signs.show_rows(texts, Table(header, numbers))
        self.changed.emit()

    def headline(self) -> str:
        measured = self._measured
        if measured is None or measured.bound.statistic is None or not measured.shuffles:
            return say("Shuffling wears away the signs of the old order")
        if not measured.bound.at_least:
            return say("None of these signs shows order; others still might")
        return say("Clearest sign: {sign}", sign=say(STATISTICS[measured.bound.statistic].title))

    def words(self) -> str:
        return say(
            "A deck can look mixed and still give itself away. "
            "As long as the last two columns clearly differ, it is not random."
        )

    def status(self) -> str:
        if isinstance(self.method, Faro):
            return say(NO_CHANCE)
        return say(
            "Estimated from {decks}; random averages are exact",
            decks=decks_text(self._curve.decks if self._curve else 0),
        )
