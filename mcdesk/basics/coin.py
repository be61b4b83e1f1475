"""A fair coin: one long run of tosses, and many short sets."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import counted, percent, phrase

DEFAULT_TOSSES = 10_000
SET_SIZE = Limit(phrase("The number of tosses in a set"), 1, 1000)
HEADS = Limit(phrase("The number of heads"), 0, SET_SIZE.high)
DEFAULT_HEADS, DEFAULT_SET_SIZE = 7, 10
SETS = 100_000
POINTS_IN_DECADE = 100


@dataclass(frozen=True)
class Run:
    """The heads so far, at moments spread evenly along a log axis. The last is the total."""

    tosses: NDArray[np.int64]
    heads: NDArray[np.int64]

    def __add__(self, later: Self) -> Self:
        tosses = np.concatenate([self.tosses, self.tosses[-1] + later.tosses])
        heads = np.concatenate([self.heads, self.heads[-1] + later.heads])
        kept = np.diff(np.ceil(POINTS_IN_DECADE * np.log10(tosses)), append=-1) != 0
        return type(self)(tosses[kept], heads[kept])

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

    def run(self, rng: np.random.Generator, trials: int) -> Run:
        words = rng.bit_generator.random_raw(trials // 64 + 1)
        steps = np.arange(math.ceil(POINTS_IN_DECADE * math.log10(trials))) / POINTS_IN_DECADE
        moments = np.unique(np.append((10**steps).astype(np.int64), trials))
        word, bits = np.divmod(moments, 64)
        through_word = np.bitwise_count(words).cumsum(dtype=np.int64)[word]
        return Run(moments, through_word - np.bitwise_count(words[word] >> bits.astype(np.uint64)))


@dataclass(frozen=True)
class Sets:
    """The experiment of short sets. Its tally counts the sets with 0, 1, 2, ... heads."""

    size: int = DEFAULT_SET_SIZE
    batch_size: ClassVar[int] = 2**15

    def __post_init__(self) -> None:
        SET_SIZE.check(self.size)

    def run(self, rng: np.random.Generator, trials: int) -> NDArray[np.int64]:
        return np.bincount(rng.binomial(self.size, 0.5, trials), minlength=self.size + 1)


class SetOdds(NamedTuple):
    """Exact chances for a set of tosses."""

    heads: int
    size: int
    by_heads: NDArray[np.float64]

    @property
    def lopsided(self) -> NDArray[np.bool_]:
        """Which numbers of heads are at least as far from half, either way."""
        return np.abs(2 * np.arange(self.size + 1) - self.size) >= abs(2 * self.heads - self.size)

    @property
    def exactly(self) -> float:
        return float(self.by_heads[self.heads])

    @property
    def as_lopsided(self) -> float:
        return 1.0 if self.lopsided.all() else float(self.by_heads[self.lopsided].sum())


def set_odds(heads: int, size: int) -> SetOdds:
    if HEADS.check(heads) > SET_SIZE.check(size):
        raise InputError(f"{counted(size, 'toss', 'tosses')} cannot give {counted(heads, 'head')}.")
    ways = [1]
    for count in range(size):
        ways.append(ways[-1] * (size - count) // (count + 1))
    return SetOdds(heads, size, np.array([way / 2**size for way in ways]))


def mean_gap(tosses: int) -> float:
    """The expected distance between the numbers of heads and of tails."""
    pairs = (tosses + 1) // 2
    if pairs <= 1000:
        return 2 * pairs * math.comb(2 * pairs, pairs) / (1 << 2 * pairs)
    return 2 * math.sqrt(pairs / math.pi) * math.exp(-1 / (8 * pairs))  # Stirling, to 11 figures


def milestones(run: Run) -> list[tuple[int, int]]:
    """Tosses and heads at the last recorded moment up to 10, 100, 1,000, ..., and at the end."""
    places = run.tosses.searchsorted(10 ** np.arange(1, 14), "right") - 1
    return [(int(run.tosses[place]), int(run.heads[place])) for place in np.unique(places)]


def run_summary(run: Run) -> str:
    tosses, lead = int(run.tosses[-1]), int(run.leads[-1])
    decimals = max(1, round(math.log10(tosses) / 2))
    gap = f"{'heads' if lead > 0 else 'tails'} lead by {abs(lead):,}" if lead else "it is level"
    share = f"{run.shares[-1]:.{decimals}%}"
    return f"After {counted(tosses, 'toss', 'tosses')}, {share} are heads; {gap}"


def set_summary(odds: SetOdds) -> str:
    judgement = "unremarkable" if odds.as_lopsided >= 0.05 else "unusual"
    return (
        f"{counted(odds.heads, 'head')} in {odds.size:,} is {judgement}. Its exact chance is "
        f"{percent(odds.exactly)}, and a split at least that uneven, either way, comes up "
        f"{percent(odds.as_lopsided, certain=bool(odds.lopsided.all()))} of the time."
    )
