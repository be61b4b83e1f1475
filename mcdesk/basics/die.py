"""A die that may be loaded, and Pearson's chi-square test of whether it is fair."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

import numpy as np

from mcdesk.engine.intervals import wilson
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import counted, percent, phrase

FACES = 6
WEIGHT = Limit(phrase("A face's weight"), 0.0, 1000.0)
FAIR = (1.0,) * FACES
DEFAULT_THROWS = 1000
LEVEL = 0.05  # the share of fair dice that the test accuses
FEWEST_FOR_TEST = 5 * FACES  # under five expected of each face, chi-square is a poor guide
REMEMBERED_THROWS = 24


@dataclass(frozen=True)
class Faces:
    counts: tuple[int, ...]
    first: tuple[int, ...]  # the first few throws, from 1 to 6

    def __add__(self, other: Self) -> Self:
        counts = tuple(map(sum, zip(self.counts, other.counts, strict=True)))
        return type(self)(counts, (self.first + other.first)[:REMEMBERED_THROWS])

    @property
    def throws(self) -> int:
        return sum(self.counts)


@dataclass(frozen=True)
class Die:
    """The experiment. Each face comes up in proportion to its weight."""

    weights: tuple[float, ...] = FAIR
    batch_size: ClassVar[int] = 2**18

    def __post_init__(self) -> None:
        if len(self.weights) != FACES:
            raise InputError(f"A die needs {FACES} weights, not {len(self.weights)}.")
        if not sum(map(WEIGHT.check, self.weights)):
            raise InputError("At least one face needs a weight above 0.")

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(weight / sum(self.weights) for weight in self.weights)

    @property
    def is_fair(self) -> bool:
        return len(set(self.weights)) == 1

    def run(self, rng: np.random.Generator, trials: int) -> Faces:
        running = np.cumsum(self.weights)
        edges, draws = running / running[-1], rng.random(trials)
        counts = np.diff([np.count_nonzero(draws < edge) for edge in edges], prepend=0)
        first = edges.searchsorted(draws[:REMEMBERED_THROWS], "right") + 1
        return Faces(tuple(counts.tolist()), tuple(first.tolist()))


class FaceRow(NamedTuple):
    face: int
    throws: int
    share: float
    share_low: float
    share_high: float
    chance: float


def face_rows(die: Die, faces: Faces) -> list[FaceRow]:
    total = faces.throws
    return [
        FaceRow(face, count, count / total, *wilson(count / total, total), chance)
        for face, (count, chance) in enumerate(zip(faces.counts, die.chances, strict=True), 1)
    ]


class Test(NamedTuple):
    throws: int
    chi_square: float
    p_value: float
    power: float  # about how often this die fails in so many throws

    @property
    def looks_fair(self) -> bool:
        return self.p_value >= LEVEL


def chi_square_test(die: Die, faces: Faces) -> Test | None:
    """None when there are too few throws. Call it on a worker: SciPy is slow to load."""
    from scipy.special import chdtrc, chdtri, chndtr

    throws, freedom = faces.throws, FACES - 1
    if throws < FEWEST_FOR_TEST:
        return None
    statistic = sum((FACES * count - throws) ** 2 for count in faces.counts) / (FACES * throws)
    shift = throws * FACES * math.fsum((chance - 1 / FACES) ** 2 for chance in die.chances)
    # Past a shift of 1,000 the power is 1 to the last bit, and SciPy's series only gets slower.
    power = 1 - chndtr(chdtri(freedom, LEVEL), freedom, min(shift, 1000))
    return Test(throws, statistic, float(chdtrc(freedom, statistic)), float(power))


def verdict(test: Test | None) -> str:
    if test is None:
        return f"Too few throws to judge the die: the test needs {FEWEST_FOR_TEST}"
    finding = "show no sign of loading" if test.looks_fair else "say that the die is loaded"
    if LEVEL / 50 < test.p_value < LEVEL:
        finding = "suggest that the die is loaded"
    return f"{counted(test.throws, 'throw')} {finding}"


def explanation(die: Die, test: Test | None) -> list[str]:
    """What the test saw, then how far to trust it for this die."""
    if test is None:
        return ["The test is only sound when each face is expected at least five times."]
    seen = (
        f"A fair die comes out at least this uneven {percent(test.p_value)} of the time "
        f"(chi-square {test.chi_square:,.2f}, {FACES - 1} degrees of freedom). "
        f"Under {LEVEL:.0%} counts as loaded."
    )
    if die.is_fair:
        truth = "This die is fair" + ("" if test.looks_fair else ", so that is a false alarm")
        return [seen, f"{truth}. The test accuses about {LEVEL:.0%} of fair dice."]
    truth = "This die is loaded" + (", and the test missed it" if test.looks_fair else "")
    caught = f"about {test.power:.0%}" if test.power < 0.99 else "over 99%"
    return [seen, f"{truth}. {counted(test.throws, 'throw')} catch it {caught} of the time."]
