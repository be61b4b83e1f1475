"""Lazzarini's experiment of 1901, which gave 355/113: six right decimals from 3,408 throws."""

import functools
import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.needles import throw
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.buffon.theory import mean_score, tolerance

SETUP = NeedleSetup(length=5 / 6)
THROWS = 3408
CROSSINGS = 1808
DECIMALS = range(1, 7)  # within 3,408 throws, only 355/113 itself reaches the sixth

TOLERANCES = np.array([tolerance(decimals) for decimals in DECIMALS])
_SO_FAR = np.arange(1, THROWS + 1)


@dataclass(frozen=True)
class LuckyRepeats:
    """`fixed` and `stopping` count the repeats that were right to each of DECIMALS."""

    fixed: NDArray[np.int64]  # after all the throws
    stopping: NDArray[np.int64]  # at the best moment
    by_crossings: NDArray[np.int64]  # after all the throws

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.fixed + other.fixed,
            self.stopping + other.stopping,
            self.by_crossings + other.by_crossings,
        )


class RepeatingLazzarini:
    """The experiment. One trial is 3,408 needles, each of them really thrown."""

    batch_size: ClassVar[int] = 25

    def run(self, rng: np.random.Generator, trials: int) -> LuckyRepeats:
        needles = throw(SETUP, rng, trials * THROWS)
        crossings = needles.crossings.reshape(trials, THROWS).cumsum(axis=1)
        errors = _errors(_SO_FAR, crossings)
        return LuckyRepeats(
            (errors[:, -1, None] < TOLERANCES).sum(axis=0),
            (errors.min(axis=1)[:, None] < TOLERANCES).sum(axis=0),
            np.bincount(crossings[:, -1], minlength=THROWS + 1),
        )


class ExactLuck(NamedTuple):
    """The exact chances of what `LuckyRepeats` counts."""

    fixed: NDArray[np.float64]
    stopping: NDArray[np.float64]
    by_crossings: NDArray[np.float64]


@functools.cache
def exact_luck() -> ExactLuck:
    """Follows the chance of each count of crossings from throw to throw.

    Each number of decimals has a row that loses a series as soon as it is that close.
    """
    chance = mean_score(SETUP)
    going = np.zeros((1 + len(DECIMALS), THROWS + 1))  # the first row never stops
    going[:, 0] = 1
    for throws in range(1, THROWS + 1):
        # Counts over 600 from the mean, 20 standard deviations, have no chance that a float keeps.
        centre = round(chance * throws)
        counts = np.arange(max(0, centre - 600), min(throws, centre + 600) + 1)
        near = going[:, counts[0] : counts[-1] + 1]
        crossed = chance * near[:, :-1]
        near *= 1 - chance
        near[:, 1:] += crossed
        near[1:] *= _errors(throws, counts) >= TOLERANCES[:, None]
    close = _errors(THROWS, np.arange(THROWS + 1)) < TOLERANCES[:, None]
    return ExactLuck((close * going[0]).sum(axis=1), 1 - going[1:].sum(axis=1), going[0])


def _errors(throws: int | NDArray[np.int64], crossings: NDArray[np.int64]) -> NDArray[np.float64]:
    with np.errstate(divide="ignore"):
        return np.abs(SETUP.factor * throws / crossings - math.pi)
