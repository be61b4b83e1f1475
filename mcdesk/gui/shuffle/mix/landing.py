"""What random means: every order of a tiny deck, and where each card of a large one ends up."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from mcdesk.engine.intervals import wilson
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shuffle.controls import CountSlider, row
from mcdesk.gui.shuffle.inputs import MethodChoice, PageInputs
from mcdesk.gui.shuffle.mix.landing_charts import OrderChart, PlaceMap
from mcdesk.gui.shuffle.step_picture import (
    StepPicture,
    cards_setting,
    method_setting,
    shuffles_setting,
)
from mcdesk.shuffle.decks import SHUFFLES
from mcdesk.shuffle.landing import (
    TINY_CARDS,
    Landings,
    count_orders,
    count_places,
    exact_order_chances,
    landings,
)
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.run import ShuffleRun
from mcdesk.shuffle.sentences import NO_CHANCE, decks_text, large_text
from mcdesk.wording import percent, phrase, say

FEWEST_ON_SLIDER = 10


class EveryOrder(StepPicture):
    question = phrase("Can one shuffle make every one of these orders? Which is the likeliest?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._decks = 0
        self.chart = OrderChart()
        self.cards_box = inputs.bind("tiny_cards", whole_field(TINY_CARDS, TINY_CARDS.high))
        self.shuffles = inputs.bind("tiny_shuffles", CountSlider(say("Shuffles"), SHUFFLES))
        self.add(self.chart, 1)
        self.add(
            row(MethodChoice(inputs), say("Cards in the tiny deck"), self.cards_box, self.shuffles)
        )

    def refresh(self) -> None:
        horizon = self.setup.chosen_method.horizon(self.setup.tiny_cards)
        self.shuffles.set_reach(max(horizon, FEWEST_ON_SLIDER))

    def work(self) -> "partial[Any]":
        setup, inputs = self.setup, self.inputs
        stops = [setup.tiny_shuffles]
        run = ShuffleRun(setup.chosen_method, setup.tiny_cards, stops, inputs.trials, inputs.seed)
        return partial(landings, run, count_orders)

    def show_result(self, result: Landings) -> None:
        run, self._decks = result.run, result.counts.decks if result.counts else 0
        exact = exact_order_chances(run.method, run.cards, run.stops[-1]) if result.counts else None
        self.chart.show_counts(run.cards, result.counts, exact)

    def headline(self) -> str:
        return say("A deck is random when every order has the same chance")

    def words(self) -> str:
        return say(
            "{cards} cards have {orders} orders: shuffle until the bars are level. "
            "52 cards have {many}, so there we must look for other signs.",
            cards=self.setup.tiny_cards,
            orders=math.factorial(self.setup.tiny_cards),
            many=large_text(math.factorial(52)),
        )

    def status(self) -> str:
        return say("The bars are estimated from {decks}", decks=decks_text(self._decks))

    def settings(self) -> Sequence[Setting]:
        method, cards = self.setup.chosen_method, self.setup.tiny_cards
        return [
            method_setting(method),
            shuffles_setting(method, self.setup.tiny_shuffles),
            cards_setting(cards),
        ]


class WhereCardsLand(StepPicture):
    question = phrase("After these shuffles, how often will the top card still be on top?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._result: Landings | None = None
        self.map = PlaceMap()
        self.shuffles = inputs.bind("shuffles", CountSlider(say("Shuffles"), SHUFFLES))
        self.add(self.map, 1)
        self.add(row(MethodChoice(inputs), self.shuffles))

    def refresh(self) -> None:
        self.shuffles.set_reach(self.setup.chosen_method.horizon(self.setup.cards))

    def work(self) -> "partial[Any]":
        setup, inputs = self.setup, self.inputs
        stops = [setup.shuffles]
        run = ShuffleRun(setup.chosen_method, setup.cards, stops, inputs.trials, inputs.seed)
        return partial(landings, run, count_places)

    def show_result(self, result: Landings) -> None:
        self._result = result
        self.map.show_counts(result.run.cards, None if self.predicting else result.counts)

    def headline(self) -> str:
        if not self._result or not self._result.counts:
            return ""
        run, stays = self._result.run, self._result.counts.chances[0, 0]
        return say(
            "The top card is on top in {share} of decks; at random, {fair}",
            share=percent(stays, certain=isinstance(run.method, Faro)),
            fair=percent(1 / run.cards),
        )

    def words(self) -> str:
        return say(
            "Each row shows where one card ends up: the stronger the colour, the more often. "
            "Random decks give one even shade, speckled by luck."
        )

    def status(self) -> str:
        if isinstance(self.setup.chosen_method, Faro):
            return say(NO_CHANCE)
        if not self._result or not (counts := self._result.counts):
            return say("Shuffling the first decks")
        if self.predicting:
            return say("Estimated from {decks}", decks=decks_text(counts.decks))
        low, high = map(percent, wilson(counts.chances[0, 0], counts.decks))
        return say(
            "Estimated from {decks}: {low} to {high} for the top card (95% sure)",
            decks=decks_text(counts.decks),
            low=low,
            high=high,
        )

    def settings(self) -> Sequence[Setting]:
        method = self.setup.chosen_method
        return [method_setting(method), shuffles_setting(method, self.setup.shuffles)]
