"""Pemantle's overhand shuffle: cut the deck into packets, and reverse their order."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mcdesk.limits import Limit
from mcdesk.shuffle.decks import SHUFFLES, new_decks, positions, rearranged, running
from mcdesk.shuffle.methods.method import InHand
from mcdesk.wording import phrase, say, say_count

CUT_CHANCE = Limit(phrase("The chance of a cut between two cards"), 0.05, 0.95)


@dataclass(frozen=True)
class Overhand:
    cut_chance: float = 0.25

    def __post_init__(self) -> None:
        CUT_CHANCE.check(self.cut_chance)

    @property
    def title(self) -> str:
        return say("Overhand")

    @property
    def axis_title(self) -> str:
        return say("Overhand passes")

    def amount(self, shuffles: int) -> str:
        return say_count("{count:,} overhand pass", "{count:,} overhand passes", shuffles)

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[InHand]:
        orders, position = new_decks(cards, decks), positions(cards)
        gaps, below = (cards - 1) * decks, round(self.cut_chance * 2**16)
        while True:
            yield InHand(orders)
            draws = rng.bit_generator.random_raw(-(-gaps // 4)).view(np.uint16)[:gaps]
            # These are the gaps of the new deck, which are those of the old one in reverse.
            cuts = (draws < below).reshape(cards - 1, decks)
            above_packet, below_packet = np.zeros((2, cards, decks), orders.dtype)
            above_packet[1:] = running(np.maximum, cuts * position[1:])
            below_packet[-2::-1] = running(np.maximum, cuts[::-1] * position[1:])
            # The cards now below a packet were above it.
            orders = rearranged(orders, below_packet + (position - above_packet))

    def horizon(self, cards: int) -> int:
        chance = self.cut_chance
        # Small packets are slow to carry a card far, and large ones slow to part neighbours.
        relaxation = (cards * chance / math.pi) ** 2 / (1 - chance)
        to_travel = relaxation * math.log(40 * math.sqrt(cards))
        to_part = math.log(50 * cards) / chance
        return min(math.ceil(max(to_travel, to_part)) + 5, SHUFFLES.high)

    def exact(self, cards: int, shuffles: int) -> None:
        return None
