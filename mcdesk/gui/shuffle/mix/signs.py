"""Signs of the old order: in the deck on the table, in many decks, and in a random deck."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.controls import scrolling
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import MethodChoice, PageInputs
from mcdesk.gui.shuffle.mix.distance import curve_work
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.mixing import Measurement, MixingCurve
from mcdesk.shuffle.sentences import NO_CHANCE, decks_text, statistic_text
from mcdesk.shuffle.statistics import CORRELATION, STATISTICS, measure, random_means
from mcdesk.wording import number, phrase, say

RIGHT = Qt.AlignmentFlag.AlignRight


class SignsOfOrder(DeckStep):
    question = phrase("Which of these signs of the old order will last longest?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(can_follow=True))
        self._curve: MixingCurve | None = None
        self.player.controls.insertWidget(0, MethodChoice(inputs))
        self.offer_another_deck()
        table = QWidget()
        grid = QGridLayout(table)
        grid.setContentsMargins(GAP, 0, GAP, 0)
        grid.setVerticalSpacing(0)
        self.average_title = Heading()
        titles = (Heading(say("This deck")), self.average_title, Heading(say("Random average")))
        for column, title in enumerate(titles, 1):
            grid.addWidget(title, 0, column, RIGHT)
        self.cells = [[Text() for _ in titles] for _ in STATISTICS]
        for line, (sign, cells) in enumerate(zip(STATISTICS, self.cells, strict=True), 1):
            name = Text(say(sign.title))
            name.setToolTip(say(sign.meaning))
            grid.addWidget(name, line, 0)
            for column, cell in enumerate(cells, 1):
                grid.addWidget(cell, line, column, RIGHT)
        self.add(scrolling(table), 6)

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
        self.average_title.setText(say("Average after {shuffles}", shuffles=shuffles))
        values, random = measure(order[:, None])[:, 0], random_means(len(order))
        for index, (this_deck, average, random_deck) in enumerate(self.cells):
            value = values[index]
            this_deck.setText(
                statistic_text(value) if index == CORRELATION else number(value, ".0f")
            )
            average.setText(statistic_text(measured.means[index]) if measured else "…")
            random_deck.setText(statistic_text(random[index]))
            if self.predicting:
                average.setText("?")
                random_deck.setText("?")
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
