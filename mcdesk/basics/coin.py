"""A fair coin: one long run of tosses, and many short sets."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.basics.throw_series import REMEMBERED_THROWS
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say_count

DEFAULT_TOSSES = 10_000
SET_SIZE = Limit(phrase("The number of tosses in a set"), 1, 1000)
HEADS = Limit(phrase("The number of heads"), 0, SET_SIZE.high)
COUNT = Limit(phrase("The count of heads or tails"), 0, 10**9)
DEFAULT_HEADS, DEFAULT_SET_SIZE = 7, 10
SETS = 100_000
POINTS_IN_DECADE = 100
MOST_BARS = 61


@dataclass(frozen=True)
class CoinRun:
    """The heads so far, at moments spread evenly along a log axis. The last is the total."""

    tosses: NDArray[np.int64]
    heads: NDArray[np.int64]
    latest: tuple[int, ...]  # the last few tosses: 1 for heads

    def __add__(self, later: Self) -> Self:
        tosses = np.concatenate([self.tosses, self.tosses[-1] + later.tosses])
        heads = np.concatenate([self.heads, self.heads[-1] + later.heads])
        kept = np.diff(np.ceil(POINTS_IN_DECADE * np.log10(tosses)), append=-1) != 0
        latest = (self.latest + later.latest)[-REMEMBERED_THROWS:]
        return type(self)(tosses[kept], heads[kept], latest)

    @property
    def shares(self) -> NDArray[np.float64]:
        return self.heads / self.tosses

    @property
    def leads(self) -> NDArray[np.int64]:
        """Heads minus tails."""
        return 2 * self.heads - self.tosses


class Tossing:
    """The experiment of one long run. Each toss is a random bit."""

    batch_size: ClassVar[int] = 5_000_000  # so that each power of ten ends a batch

    def run(self, rng: np.random.Generator, trials: int) -> CoinRun:
        words = rng.bit_generator.random_raw(trials // 64 + 1)
        steps = np.arange(math.ceil(POINTS_IN_DECADE * math.log10(trials))) / POINTS_IN_DECADE
        moments = np.unique(np.append((10**steps).astype(np.int64), trials))
        word, bits = np.divmod(moments, 64)
        through_word = np.bitwise_count(words).cumsum(dtype=np.int64)[word]
        heads = through_word - np.bitwise_count(words[word] >> bits.astype(np.uint64))
        last_few = range(max(0, trials - REMEMBERED_THROWS), trials)
        return CoinRun(
            moments, heads, tuple(int(words[at // 64]) >> at % 64 & 1 for at in last_few)
        )


class SplitOdds(NamedTuple):
    """A fair coin's exact chances of a split between heads and tails."""

    heads: int
    size: int
    exactly: float
    as_lopsided: float  # at least as far from half, either way

    @property
    def is_most_even(self) -> bool:
        return abs(2 * self.heads - self.size) <= 1


def split_odds(heads: int, size: int) -> SplitOdds:
    """Call it on a worker: a large set loads SciPy."""
    if heads > size:
        raise InputError(
            say_count(
                "{count:,} toss cannot give {heads:,} heads.",
                "{count:,} tosses cannot give {heads:,} heads.",
                size,
                heads=heads,
            )
        )
    fewer = min(heads, size - heads)
    under, exactly = chances_between(np.array([0, fewer, fewer + 1]), size).tolist()
    return SplitOdds(heads, size, exactly, 1.0 if size - 2 * fewer <= 1 else 2 * (under + exactly))


def chances_between(edges: NDArray[np.int64], size: int) -> NDArray[np.float64]:
    """Of a number of heads from each edge up to, but without, the next."""
    if size <= SET_SIZE.high:  # in whole numbers, so that 120/1024 is just that
        ways = [1]
        for count in range(size):
            ways.append(ways[-1] * (size - count) // (count + 1))
        return np.array([sum(ways[low:high]) / 2**size for low, high in pairwise(edges.tolist())])
    from scipy.special import betainc

    return np.asarray(np.diff(betainc(size + 1 - edges, edges, 0.5)), np.float64)


@dataclass(frozen=True)
class TossingSets:
    """The experiment of many sets. Its tally counts the sets between each two of `edges`."""

    heads: int
    size: int
    batch_size: ClassVar[int] = 2**15

    @property
    def edges(self) -> NDArray[np.int64]:
        """Of bars that reach as far as `heads`, and hold several counts each in a large set."""
        reach = max(2.5 * math.sqrt(self.size), abs(self.heads - self.size / 2))
        low = max(0, math.ceil(self.size / 2 - reach))
        high = self.size + 1 - low
        width = math.ceil((high - low) / MOST_BARS)
        return np.minimum(np.arange(low, high + width, width), self.size + 1)

    def run(self, rng: np.random.Generator, trials: int) -> NDArray[np.int64]:
        edges = self.edges
        bars = edges.searchsorted(rng.binomial(self.size, 0.5, trials), "right")
        return np.bincount(bars, minlength=len(edges) + 1)[1:-1]


def mean_gap(tosses: int) -> float:
    """The expected distance between the numbers of heads and of tails."""
    pairs = (tosses + 1) // 2
    if pairs <= 1000:
        return 2 * pairs * math.comb(2 * pairs, pairs) / (1 << 2 * pairs)
    return 2 * math.sqrt(pairs / math.pi) * math.exp(-1 / (8 * pairs))  # Stirling, to 11 figures


def milestones(run: CoinRun) -> list[tuple[int, int]]:
    """Tosses and heads at the last recorded moment up to 10, 100, 1,000, ..., and at the end."""
    places = run.tosses.searchsorted(10 ** np.arange(1, 14), "right") - 1
    return [(int(run.tosses[place]), int(run.heads[place])) for place in np.unique(places)]
