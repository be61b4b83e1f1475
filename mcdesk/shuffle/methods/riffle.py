"""The riffle of Gilbert, Shannon and Reeds, and its exact law after Bayer and Diaconis."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mcdesk.shuffle.decks import coin_flips, new_decks, positions, rearranged, running
from mcdesk.shuffle.methods.method import ExactDistances, InHand
from mcdesk.wording import say, say_count


@dataclass(frozen=True)
class Riffle:
    """A coin flip for each position of the new deck says which packet its card falls from."""

    @property
    def title(self) -> str:
        return say("Riffle")

    @property
    def axis_title(self) -> str:
        return say("Riffles")

    def amount(self, shuffles: int) -> str:
        return say_count("{count:,} riffle", "{count:,} riffles", shuffles)

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[InHand]:
        orders, position = new_decks(cards, decks), positions(cards)
        while True:
            yield InHand(orders)
            from_bottom = coin_flips(rng, cards, decks).astype(orders.dtype, copy=False)
            fallen = running(np.add, from_bottom)
            cut = cards - fallen[-1]
            in_top, in_bottom = position - fallen, cut + fallen - 1
            # Unsigned numbers wrap round and back, so this picks as np.where does, only faster.
            orders = rearranged(orders, in_top + from_bottom * (in_bottom - in_top))

    def horizon(self, cards: int) -> int:
        return math.ceil(1.5 * math.log2(cards)) + 5

    def exact(self, cards: int, shuffles: int) -> ExactDistances:
        shares = rising_sequence_shares(cards)
        distance, separation = np.empty((2, shuffles + 1))
        for count in range(shuffles + 1):
            shortfall = 0.0 - np.expm1(np.minimum(log_likelihoods(cards, count), 0))
            distance[count], separation[count] = shares @ shortfall, shortfall[-1]
        return ExactDistances(distance.clip(0, 1), separation)


def rising_sequence_shares(cards: int) -> NDArray[np.float64]:
    """The share of all orders with 1, 2, ... rising sequences: Eulerian numbers over n!."""
    shares = np.ones(1)
    for size in range(2, cards + 1):
        sequences = np.arange(1, size + 1)
        same, one_fewer = np.append(shares, 0), np.append(0, shares)
        shares = (sequences * same + (size + 1 - sequences) * one_fewer) / size
    return shares


def log_likelihoods(cards: int, shuffles: int) -> NDArray[np.float64]:
    """For an order with r = 1, 2, ... rising sequences, the log of its chance over 1 / n!.

    That ratio is C(2^k + n - r, n) n! / 2^(kn), the product over j = 1..n of 1 + (j - r) / 2^k.
    """
    possible = min(cards, 2**shuffles)
    factors = np.log1p(np.arange(1 - possible, cards) * 0.5**shuffles)
    sums = np.append(0, factors.cumsum())
    logs = np.full(cards, -np.inf)
    logs[:possible] = (sums[cards:] - sums[:possible])[::-1]
    return logs
