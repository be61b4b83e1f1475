"""The first screen: one deck, one curve, one sentence."""

from functools import partial
from typing import Any

from mcdesk.gui.shuffle.controls import row
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.strips import Strips
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import MethodChoice, PageInputs
from mcdesk.gui.shuffle.mix.distance import curve_work
from mcdesk.gui.shuffle.mix.distance_chart import DistanceChart
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve
from mcdesk.shuffle.sentences import curve_status, mixing_sentence
from mcdesk.wording import phrase, say


class WatchMixing(DeckStep):
    question = phrase("Press Step until the deck looks mixed to you. How many shuffles was that?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(can_follow=True))
        self._curve: MixingCurve | None = None
        self.method_choice = MethodChoice(inputs)
        self.player.controls.insertWidget(0, self.method_choice)
        self.offer_another_deck()
        self.strips, self.chart = Strips(self.player), DistanceChart()
        self.add(row(self.strips, self.chart), 5)
        self.chart.picked.connect(self.player.seek)

    def work(self) -> "partial[Any]":
        return curve_work(self.inputs)

    def show_result(self, result: MixingCurve) -> None:
        self._curve = result
        self.chart.show_curve(result)

    def show_moment(self) -> None:
        super().show_moment()
        self.chart.show_shuffles(self.player.shuffles)

    def footer(self) -> list[str]:
        history, card = self.player.history, self.view.followed
        if card is None:
            return super().footer()
        followed = say(
            "{card} started at place {start} and is at {place}",
            card=name_of(card, history.cards),
            start=card + 1,
            place=history.position(card, self.player.shuffles) + 1,
        )
        return [*super().footer(), followed]

    def headline(self) -> str:
        return mixing_sentence(self._curve, HALF_WAY) if self._curve else ""

    def words(self) -> str:
        return say(
            "Each card keeps the colour of its starting place. "
            "The distance falls from 1, far from random, towards 0, perfectly random."
        )

    def status(self) -> str:
        return curve_status(self._curve) if self._curve else ""
