"""The bottom-card argument for top-to-random, after Aldous and Diaconis.

Cards that land under the original bottom card are in random order. With i - 1 of them there, the
wait T_i for the next is geometric with chance i / n. The last wait, T_n = 1, puts the bottom card
itself back, and at T = T_1 + ... + T_n the deck is exactly random. In reverse order the same waits
are those of someone collecting n stickers.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.limits import Limit
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.methods.top_to_random import empty_boxes
from mcdesk.wording import phrase

WAIT = Limit(phrase("The number of the wait"), 1, CARDS.high)
WAIT_BINS = 20  # and one more for all longer waits
MOVES_IN_A_BATCH = 1_500_000


def mean_waits(cards: int) -> NDArray[np.float64]:
    return cards / np.arange(1, cards + 1)


def mean_time(cards: int) -> float:
    """n H_n."""
    return float(mean_waits(cards).sum())


def quoted_time(cards: int) -> float:
    """n ln n, which leaves out about 0.58 n of the mean."""
    return cards * math.log(cards)


def longest_time(cards: int) -> int:
    """All but one deck in a thousand finishes sooner."""
    return math.ceil(cards * (math.log(cards) + 7))


def finished_by(cards: int) -> NDArray[np.float64]:
    """The exact chance that T <= k, for k up to `longest_time`."""
    return empty_boxes(cards, longest_time(cards))[:, 0]


def wait_bin_width(cards: int, number: int) -> int:
    """Bin b of T_number holds the waits above b widths and up to b + 1."""
    return math.ceil(4 * cards / number / WAIT_BINS)


def wait_law(cards: int, number: int) -> NDArray[np.float64]:
    """The exact chance of each bin of T_number."""
    longer = (1 - number / cards) ** (wait_bin_width(cards, number) * np.arange(WAIT_BINS + 1))
    return longer[:-1] - longer[1:]


@dataclass(frozen=True)
class TimeTally:
    times: NDArray[np.intp]  # decks by T; the last entry holds all past `longest_time`
    waits: NDArray[np.intp]  # decks by number and bin
    moves: int

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.times + other.times, self.waits + other.waits, self.moves + other.moves
        )

    @property
    def mean(self) -> float:
        return self.moves / int(self.times.sum())


@dataclass(frozen=True)
class BottomCard:
    """Draws where each top card lands, and counts. It assumes no law for the waits."""

    cards: int

    @property
    def batch_size(self) -> int:
        return min(int(MOVES_IN_A_BATCH / mean_time(self.cards)), 50_000)

    def run(self, rng: np.random.Generator, trials: int) -> TimeTally:
        times = np.zeros(trials, np.intp)
        waits = np.empty((self.cards, WAIT_BINS + 1), np.intp)
        for number in range(1, self.cards + 1):
            wait = self._waits(rng, number, trials)
            times += wait
            bins = np.minimum((wait - 1) // wait_bin_width(self.cards, number), WAIT_BINS)
            waits[number - 1] = np.bincount(bins, minlength=WAIT_BINS + 1)
        past = longest_time(self.cards) + 1
        counts = np.bincount(np.minimum(times, past), minlength=past + 1)
        return TimeTally(counts, waits, int(times.sum()))

    def _waits(self, rng: np.random.Generator, number: int, decks: int) -> NDArray[np.intp]:
        """The decks take turns at one stream of moves, each until a card lands low enough."""
        under = np.empty(0, bool)
        while (missing := decks - np.count_nonzero(under)) > 0:
            moves = (missing + 50) * self.cards // number
            places = rng.integers(self.cards, size=moves, dtype=np.uint16)
            under = np.append(under, places >= self.cards - number)
        return np.diff(np.flatnonzero(under)[:decks], prepend=-1)


@dataclass(frozen=True)
class FinishingTimes:
    """Many decks, beside the exact law."""

    cards: int
    finished_by: NDArray[np.float64]
    tally: TimeTally
    done: int
    total: int


def times(
    cards: int, trials: int, seed: int, threads: int | None = None
) -> Iterator[FinishingTimes]:
    """On one thread unless told otherwise: the steps are so small that more only queue."""
    exact = finished_by(cards)
    for progress in simulate(Job(BottomCard(cards), trials, seed), threads or 1):
        yield FinishingTimes(cards, exact, progress.tally, progress.done, progress.total)
