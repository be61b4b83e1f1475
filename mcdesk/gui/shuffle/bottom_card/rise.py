"""The original bottom card rises, over a part of the deck that is known to be random."""

from collections.abc import Callable, Iterable

import numpy as np

from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.shuffle.arrivals import BottomCardHistory, bottom_card_history
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.history import DeckHistory
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.wording import number, phrase, say, say_count

WAITS_SHOWN = 12
USUAL_SPEED = 8  # the first wait alone is some fifty moves


class BottomCardRises(DeckStep):
    question = phrase(
        "The top card goes to a random place, again and again. "
        "How many moves until the bottom card is on top?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView())
        self.player.set_speed(USUAL_SPEED)
        self.offer_another_deck()

    @property
    def method(self) -> TopToRandom:
        return TopToRandom()

    def history(self) -> Callable[[], Iterable[DeckHistory]]:
        cards, seed = self.setup.cards, self.inputs.seed
        return lambda: [bottom_card_history(cards, seed)]

    def show_moment(self) -> None:
        if isinstance(deck := self.player.history, BottomCardHistory):
            self.view.followed = deck.cards - 1
            self.view.marked_cards = deck.random_cards(self.player.shuffles)
            waits = np.diff(deck.arrivals[: self.view.marked_cards], prepend=0).tolist()
            shown = [
                *(["…"] if len(waits) > WAITS_SHOWN else []),
                *map(number, waits[-WAITS_SHOWN:]),
            ]
            self.view.header = (
                say("Waits so far: {moves}", moves=" + ".join(shown)) if waits else ""
            )
            super().show_moment()

    def footer(self) -> list[str]:
        cards, under = self.player.history.cards, self.view.marked_cards
        card = name_of(cards - 1, cards)
        if under == cards:
            state = say("The {card} is back in: every order is equally likely", card=card)
        elif under == cards - 1:
            state = say("The {card} is on top: one move to go", card=card)
        else:
            state = say_count(
                "{count} card under the {card}", "{count} cards under the {card}", under, card=card
            )
        return [say("Move {moves:,}", moves=self.player.shuffles), state]

    def headline(self) -> str:
        return say("Watch the bottom card: what lies under it is random")

    def words(self) -> str:
        return say(
            "The top card goes to a random place, again and again. The bottom card rises when "
            "one lands under it. Once it has gone back in, we are done."
        )
