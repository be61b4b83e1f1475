"""Perfect riffles. They leave nothing to chance, so they never mix. Positions count from 0."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mcdesk.limits import Limit
from mcdesk.shuffle.decks import CARDS, Orders, new_decks
from mcdesk.shuffle.methods.method import ExactDistances, InHand
from mcdesk.wording import phrase, say, say_count

FAROS = Limit(phrase("The number of perfect shuffles"), 0, CARDS.high)


@dataclass(frozen=True)
class Faro:
    """An out-shuffle keeps the top card on top, and an in-shuffle puts it second."""

    inward: bool = False

    @property
    def title(self) -> str:
        return say("Perfect riffle (in)") if self.inward else say("Perfect riffle (out)")

    @property
    def axis_title(self) -> str:
        return say("In-shuffles") if self.inward else say("Out-shuffles")

    def amount(self, shuffles: int) -> str:
        if self.inward:
            return say_count("{count:,} in-shuffle", "{count:,} in-shuffles", shuffles)
        return say_count("{count:,} out-shuffle", "{count:,} out-shuffles", shuffles)

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[InHand]:
        orders = new_decks(cards, decks)
        while True:
            yield InHand(orders)
            orders = self.woven(orders)

    def woven(self, orders: Orders) -> Orders:
        cut = (len(orders) + (not self.inward)) // 2
        result = np.empty_like(orders)
        result[self.inward :: 2], result[not self.inward :: 2] = orders[:cut], orders[cut:]
        return result

    def horizon(self, cards: int) -> int:
        return self.restored_after(cards)

    def exact(self, cards: int, shuffles: int) -> ExactDistances:
        certain = np.ones(shuffles + 1)
        return ExactDistances(certain - 1 / math.factorial(cards), certain)

    def modulus(self, cards: int) -> int:
        if cards % 2:
            return cards
        return cards + 1 if self.inward else cards - 1

    def restored_after(self, cards: int) -> int:
        """The order of 2: how often to double before 1 is the remainder again."""
        modulus, count, power = self.modulus(cards), 1, 2
        while (power := power % modulus) > 1:
            count, power = count + 1, 2 * power
        return count

    def next_position(self, cards: int, position: int) -> int:
        doubled = 2 * position + self.inward
        return doubled if doubled < cards else doubled - self.modulus(cards)

    def arithmetic(self, cards: int, position: int) -> str:
        """Where the card at `position` goes, as a sum: '2 × 47 − 51 = 43'."""
        doubled = 2 * position + self.inward
        text = f"2 × {position}" + " + 1" * self.inward
        if doubled < cards:
            return f"{text} = {doubled}"
        return f"{text} − {self.modulus(cards)} = {doubled - self.modulus(cards)}"


class RestoringCounts(NamedTuple):
    """For every size of deck, how many perfect shuffles restore it."""

    cards: list[int]
    outward: list[int]
    inward: list[int]


def restoring_counts(most: int) -> RestoringCounts:
    sizes = list(range(CARDS.low, most + 1))
    return RestoringCounts(
        sizes, *(list(map(Faro(way).restored_after, sizes)) for way in (False, True))
    )


def position_limit(cards: int) -> Limit[int]:
    return Limit(phrase("The position (the top is 0)"), 0, cards - 1)


def top_card_to(position: int, cards: int) -> list[Faro]:
    """The position's binary digits, with 1 for in and 0 for out, bring the top card there."""
    digits = f"{position_limit(cards).check(position):b}".lstrip("0")
    return [Faro(inward=digit == "1") for digit in digits]
