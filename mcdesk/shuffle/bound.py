"""A lower bound on the distance from random, by simulation.

For any event, the gap between its chance in shuffled decks and in random ones is at most the
distance. The events tried here are "this statistic is above (or below) that value". Taking the
widest gap in a sample would mistake noise for order, so some decks choose the event and the rest
measure it. The sampling error is then taken off.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.intervals import wilson
from mcdesk.shuffle.decks import Orders, random_decks
from mcdesk.shuffle.run import batch_size
from mcdesk.shuffle.statistics import STATISTICS, measure, random_means, resolutions

BINS = 64
ONE_CHOOSER_IN = 4
MEASURING, CHOOSING = 0, 1


@dataclass(frozen=True)
class StatisticTally:
    counts: NDArray[np.int32]  # by the deck's role, the statistic and its bin
    sums: NDArray[np.float64]

    def __add__(self, other: Self) -> Self:
        return type(self)(self.counts + other.counts, self.sums + other.sums)

    @property
    def decks(self) -> int:
        return int(self.counts[:, 0].sum())


def tally_statistics(orders: Orders) -> StatisticTally:
    cards, values = len(orders), measure(orders)
    steps = (values - random_means(cards)[:, None]) / resolutions(cards)[:, None]
    bins = (steps + BINS // 2).clip(0, BINS - 1).astype(np.intp)
    bins += BINS * np.arange(len(STATISTICS))[:, None]
    bins[:, ONE_CHOOSER_IN - 1 :: ONE_CHOOSER_IN] += BINS * len(STATISTICS)
    counts = np.bincount(bins.ravel(), minlength=2 * len(STATISTICS) * BINS)
    return StatisticTally(counts.reshape(2, -1, BINS).astype(np.int32), values.sum(axis=1))


@dataclass(frozen=True)
class RandomDecks:
    """The experiment that shuffled decks are held against."""

    cards: int

    @property
    def batch_size(self) -> int:
        return batch_size(self.cards)

    def run(self, rng: np.random.Generator, trials: int) -> StatisticTally:
        return tally_statistics(random_decks(rng, self.cards, trials))


class LowerBound(NamedTuple):
    at_least: float  # the gap, less its sampling error
    gap: float
    statistic: int | None  # the one that gave the decks away


def lower_bound(shuffled: StatisticTally, random: StatisticTally) -> LowerBound:
    (ours, our_decks), (theirs, their_decks) = _shares(shuffled), _shares(random)
    gaps = ours[CHOOSING] - theirs[CHOOSING]
    event = divmod(int(np.abs(gaps).argmax()), BINS)
    sides = [(ours[MEASURING][event], our_decks), (theirs[MEASURING][event], their_decks)]
    (more, more_decks), (less, less_decks) = sides if gaps[event] >= 0 else sides[::-1]
    # Newcombe's interval for a difference of shares.
    error = math.hypot(more - wilson(more, more_decks).low, wilson(less, less_decks).high - less)
    return LowerBound(max(0.0, float(more - less - error)), float(more - less), event[0])


def _shares(tally: StatisticTally) -> tuple[NDArray[np.float64], int]:
    """The share of decks in or under each bin, and how many decks measure."""
    under = tally.counts.cumsum(axis=2)
    return under / np.maximum(under[..., -1:], 1), int(under[MEASURING, 0, -1])
