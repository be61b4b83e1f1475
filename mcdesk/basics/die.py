"""A die that may be loaded, and Pearson's chi-square test of whether it is fair."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

import numpy as np

from mcdesk.basics.throw_series import REMEMBERED_THROWS
from mcdesk.engine.intervals import wilson
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

FACES = 6
WEIGHT = Limit(phrase("A face's weight"), 0.0, 1000.0)
COUNT = Limit(phrase("The count of a face"), 0, 10**9)
FAIR = (1.0,) * FACES
DEFAULT_THROWS = 1000
LEVEL = 0.05  # the share of fair dice that the test accuses
FEWEST_FOR_TEST = 5 * FACES  # under five expected of each face, chi-square is a poor guide
MYSTERY_WEIGHTS = (1.25, 1.5, 2.0)  # of the heavy face: caught after thousands, or after a hundred


@dataclass(frozen=True)
class FaceCounts:
    counts: tuple[int, ...] = (0,) * FACES
    latest: tuple[int, ...] = ()  # the last few throws, from 1 to 6, where they are known

    def __add__(self, later: Self) -> Self:
        counts = tuple(map(sum, zip(self.counts, later.counts, strict=True)))
        return type(self)(counts, (self.latest + later.latest)[-REMEMBERED_THROWS:])

    @property
    def throws(self) -> int:
        return sum(self.counts)


def real_counts(counts: tuple[int, ...]) -> FaceCounts:
    if len(counts) != FACES:
        raise InputError(say("A die needs 6 counts, not {given}.", given=len(counts)))
    return FaceCounts(tuple(map(COUNT.check, counts)))


@dataclass(frozen=True)
class Die:
    """The experiment. Each face comes up in proportion to its weight."""

    weights: tuple[float, ...] = FAIR
    batch_size: ClassVar[int] = 2**18

    def __post_init__(self) -> None:
        if len(self.weights) != FACES:
            raise InputError(say("A die needs 6 weights, not {given}.", given=len(self.weights)))
        if not sum(map(WEIGHT.check, self.weights)):
            raise InputError(say("At least one face needs a weight above 0."))

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(weight / sum(self.weights) for weight in self.weights)

    @property
    def is_fair(self) -> bool:
        return len(set(self.weights)) == 1

    def run(self, rng: np.random.Generator, trials: int) -> FaceCounts:
        running = np.cumsum(self.weights)
        edges, draws = running / running[-1], rng.random(trials)
        counts = np.diff([np.count_nonzero(draws < edge) for edge in edges], prepend=0)
        latest = edges.searchsorted(draws[-REMEMBERED_THROWS:], "right") + 1
        return FaceCounts(tuple(counts.tolist()), tuple(latest.tolist()))


def mystery_die(seed: int) -> Die:
    """Fair for half of all seeds. Otherwise one face is heavy."""
    rng, weights = np.random.default_rng(seed), list(FAIR)
    if rng.random() < 0.5:
        weights[rng.integers(FACES)] = float(rng.choice(MYSTERY_WEIGHTS))
    return Die(tuple(weights))


class FaceRow(NamedTuple):
    face: int
    throws: int
    share: float
    share_low: float
    share_high: float
    chance: float | None


def face_rows(faces: FaceCounts, die: Die | None) -> list[FaceRow]:
    """There is no `die` when it is a real one, or a secret."""
    total, chances = faces.throws, die.chances if die else (None,) * FACES
    return [
        FaceRow(face, count, count / total, *wilson(count / total, total), chance)
        for face, (count, chance) in enumerate(zip(faces.counts, chances, strict=True), 1)
        if total
    ]


class FairnessTest(NamedTuple):
    chi_square: float
    p_value: float
    power: float | None  # about how often this die fails in so many throws, if we built it

    @property
    def looks_fair(self) -> bool:
        return self.p_value >= LEVEL


def chi_square_test(faces: FaceCounts, die: Die | None = None) -> FairnessTest | None:
    """None when there are too few throws. Call it on a worker: SciPy is slow to load."""
    from scipy.special import chdtrc, chdtri, chndtr

    throws, freedom, power = faces.throws, FACES - 1, None
    if throws < FEWEST_FOR_TEST:
        return None
    statistic = sum((FACES * count - throws) ** 2 for count in faces.counts) / (FACES * throws)
    if die:
        shift = throws * FACES * math.fsum((chance - 1 / FACES) ** 2 for chance in die.chances)
        # Past a shift of 1,000 the power is 1 to the last bit, and SciPy's series only gets slower.
        power = 1 - float(chndtr(chdtri(freedom, LEVEL), freedom, min(shift, 1000)))
    return FairnessTest(statistic, float(chdtrc(freedom, statistic)), power)
