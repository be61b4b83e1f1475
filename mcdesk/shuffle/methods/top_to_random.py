"""The top card goes to any of the n places, and the exact law of that."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mcdesk.shuffle.decks import new_decks, positions
from mcdesk.shuffle.methods.method import ExactDistances, InHand
from mcdesk.wording import say, say_count

# One order in 30! keeps more of the bottom cards than this in order, which no float can see.
LONGEST_RUN = 30


@dataclass(frozen=True)
class TopToRandom:
    @property
    def title(self) -> str:
        return say("Top-to-random")

    @property
    def axis_title(self) -> str:
        return say("Top-to-random moves")

    def amount(self, shuffles: int) -> str:
        return say_count("{count:,} top-to-random move", "{count:,} top-to-random moves", shuffles)

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[InHand]:
        orders, position, deck = new_decks(cards, decks), positions(cards), np.arange(decks)
        while True:
            yield InHand(orders)
            place = rng.integers(cards, size=decks).astype(orders.dtype)
            before, orders = orders, orders.copy()
            orders[:-1] += (position[:-1] < place) * (before[1:] - before[:-1])
            orders[place, deck] = before[0]

    def horizon(self, cards: int) -> int:
        return math.ceil(cards * (math.log(cards) + 2))

    def exact(self, cards: int, shuffles: int) -> ExactDistances:
        ratios = likelihoods(cards, shuffles)
        runs = range(1, ratios.shape[1] + 1)
        shares = [(run if run < cards else cards + 1) / math.factorial(run + 1) for run in runs]
        shortfall = np.maximum(0, 1 - ratios)
        return ExactDistances(np.minimum((shortfall * shares).sum(axis=1), 1), shortfall[:, 0])


def likelihoods(cards: int, shuffles: int) -> NDArray[np.float64]:
    """[k, l - 1]: an order's chance over 1 / n!, if it keeps just the bottom l cards in order."""
    empty = empty_boxes(cards, shuffles)
    factorials = [float(math.factorial(boxes)) for boxes in range(empty.shape[1])]
    return (empty * factorials).cumsum(axis=1)[:, 1:]


def empty_boxes(boxes: int, balls: int) -> NDArray[np.float64]:
    """[k, u]: the chance that k balls thrown at random leave u boxes empty, for small u."""
    fills = np.arange(boxes + 1) / boxes
    chances = np.zeros(boxes + 1)
    chances[boxes] = 1
    kept = np.empty((balls + 1, min(boxes, LONGEST_RUN) + 1))
    for row in kept:
        row[:] = chances[: len(row)]
        filled = chances * fills
        chances -= filled
        chances[:-1] += filled[1:]
    return kept
