"""Where each card ends up, and for tiny decks the chance of every whole order."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.limits import Limit
from mcdesk.shuffle.decks import Orders, positions
from mcdesk.shuffle.methods import riffle, top_to_random
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.run import ShuffleRun, in_stretches
from mcdesk.shuffle.statistics import BOTTOM_RUN, RISING, measure
from mcdesk.wording import phrase

TINY_CARDS = Limit(phrase("The number of cards whose orders are all shown"), 3, 4)


@dataclass(frozen=True)
class DeckCounts:
    counts: NDArray[np.intp]
    decks: int

    def __add__(self, other: Self) -> Self:
        return type(self)(self.counts + other.counts, self.decks + other.decks)

    @property
    def chances(self) -> NDArray[np.float64]:
        return self.counts / self.decks


def count_places(orders: Orders) -> DeckCounts:
    """`counts[card, position]`."""
    cards, decks = orders.shape
    cells = orders.astype(np.intp) * cards + positions(cards)
    return DeckCounts(np.bincount(cells.ravel(), minlength=cards**2).reshape(cards, cards), decks)


def all_orders(cards: int) -> Orders:
    """In dictionary order, as decks."""
    return np.array(list(itertools.permutations(range(cards))), np.uint8).T.copy()


def count_orders(orders: Orders) -> DeckCounts:
    """One count for each of `all_orders`."""
    cards, decks = orders.shape
    rank = np.zeros(decks, np.intp)
    for position in range(cards):
        rank = rank * (cards - position) + (orders[position:] < orders[position]).sum(axis=0)
    return DeckCounts(np.bincount(rank, minlength=math.factorial(cards)), decks)


def exact_order_chances(
    method: ShuffleMethod, cards: int, shuffles: int
) -> NDArray[np.float64] | None:
    """The chance of each of `all_orders`, where a formula is known."""
    values = measure(all_orders(cards)).astype(np.intp)
    match method:
        case riffle.Riffle():
            ratios = np.exp(riffle.log_likelihoods(cards, shuffles))[values[RISING] - 1]
        case top_to_random.TopToRandom():
            ratios = top_to_random.likelihoods(cards, shuffles)[-1, values[BOTTOM_RUN] - 1]
        case _:
            return None
    return np.asarray(ratios / math.factorial(cards))


@dataclass(frozen=True)
class Landings:
    run: ShuffleRun
    counts: DeckCounts | None  # at the run's last stop, once the first decks get there
    done: int

    @property
    def total(self) -> int:
        return self.run.trials


def landings(run: ShuffleRun, count: Callable[[Orders], DeckCounts]) -> Iterator[Landings]:
    counts = None
    for stretch in in_stretches(run, count):
        counts = stretch.totals.get(run.stops[-1], counts)
        yield Landings(run, counts, stretch.done)
