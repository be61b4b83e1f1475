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
    question = phrase("Shuffle until the deck looks mixed to you. How many shuffles was that?")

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
        """Without the distance, which the class has yet to meet."""
        if (curve := self._curve) is None:
            return ""
        if not curve.exact or (needed := curve.needed(HALF_WAY)) is None:
            return mixing_sentence(curve, HALF_WAY)
        shuffles = curve.run.method.amount(needed)
        return say("{cards} cards need {shuffles}", cards=curve.run.cards, shuffles=shuffles)

    def words(self) -> str:
        return say(
            "Each card keeps the colour of its starting place. The chart shows the distance "
            "from random: 1 is as far as can be, and 0 is perfectly random."
        )

    def status(self) -> str:
        if self._curve is None:
            return ""
        return say("The distance is exact") if self._curve.exact else curve_status(self._curve)
