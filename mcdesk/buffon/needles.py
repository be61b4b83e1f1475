"""The throw itself. It uses no pi and no trigonometry, or the estimate would be circular."""

import itertools
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.setup import NeedleSetup, Variant

Floats = NDArray[np.float32]

NEEDLES_IN_BATCH = 2**16
DEFAULT_THROWS = 1_000_000


@dataclass(frozen=True)
class Needles:
    """Each middle lies at (x, y) in a unit square. The lines are at whole y, a grid's also at x."""

    x: Floats
    y: Floats
    cos: Floats
    sin: Floats
    crossings: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.crossings)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(*(column[part] for column in vars(self).values()))

    def __add__(self, other: Self) -> Self:
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return type(self)(*map(np.concatenate, pairs))

    def latest(self, count: int) -> Self:
        return self[max(0, len(self) - count) :]

    def outlines(self, setup: NeedleSetup) -> NDArray[np.complex128]:
        """A row for each needle: its ends and bends as x + iy."""
        middles, turns = self.x + 1j * self.y, self.cos + 1j * self.sin
        return np.asarray(middles[:, None] + turns[:, None] * setup.shape, np.complex128)


_NONE = np.empty(0, np.float32)
NO_NEEDLES = Needles(_NONE, _NONE, _NONE, _NONE, np.empty(0, np.int32))


@dataclass(frozen=True)
class NeedleCounts:
    throws: int = 0
    hits: int = 0  # needles that cross at least one line
    crossings: int = 0
    squares: int = 0  # of each needle's crossings, for the variance

    @classmethod
    def of(cls, needles: Needles) -> Self:
        each = needles.crossings
        hits = int(np.count_nonzero(each > 0))
        if each.max(initial=0) <= 1:
            return cls(len(each), hits, hits, hits)
        total, squares = each.sum(dtype=np.int64), (each * each).sum(dtype=np.int64)
        return cls(len(each), hits, int(total), int(squares))

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.throws + other.throws,
            self.hits + other.hits,
            self.crossings + other.crossings,
            self.squares + other.squares,
        )

    def score(self, setup: NeedleSetup) -> int:
        return self.hits if setup.counts_hits else self.crossings


@dataclass(frozen=True)
class Throwing:
    """The experiment. A short batch is the start of a full one, so a seed fixes every needle."""

    setup: NeedleSetup
    batch_size: ClassVar[int] = NEEDLES_IN_BATCH

    def run(self, rng: np.random.Generator, trials: int) -> NeedleCounts:
        return NeedleCounts.of(throw(self.setup, rng)[:trials])


def throw(setup: NeedleSetup, rng: np.random.Generator, count: int = NEEDLES_IN_BATCH) -> Needles:
    cos, sin = _directions(rng, count)
    x, y = _uniform(rng, count)
    shape = [complex(point) for point in setup.shape]
    crossings = _lines_crossed([_moved(y, sin, p.real, cos, p.imag) for p in shape])
    if setup.variant is Variant.GRID:
        crossings += _lines_crossed([_moved(x, cos, p.real, sin, -p.imag) for p in shape])
    return Needles(x, y, cos, sin, crossings.astype(np.int32))


def _uniform(rng: np.random.Generator, count: int) -> Floats:
    """Two rows of numbers in [0, 1), cut from raw bits at twice the speed of `rng.random`."""
    bits = rng.bit_generator.random_raw(count).view(np.uint32)
    bits >>= 8
    numbers = bits.view(np.int32).astype(np.float32)
    numbers *= 2.0**-24
    return numbers.reshape(2, count)


def _directions(rng: np.random.Generator, count: int) -> tuple[Floats, Floats]:
    """Towards random points of a disc. Points of the square round it would favour the diagonals."""
    while True:  # 3 points in 10 are spare, so a second round is all but unheard of
        points = _uniform(rng, count * 13 // 10 + 200)
        points -= 0.5 - 2.0**-25  # symmetric about the centre, and never on it
        across, up = points
        squared = across * across
        squared += up * up
        inside = np.flatnonzero(squared <= 0.25)[:count]
        if len(inside) == count:
            radius = np.sqrt(squared.take(inside))
            return across.take(inside) / radius, up.take(inside) / radius


def _moved(start: Floats, first: Floats, by: float, second: Floats, and_by: float) -> Floats:
    moved = first * np.float32(by)
    if and_by:
        moved += second * np.float32(and_by)
    moved += start
    return moved


def _lines_crossed(points: list[Floats]) -> Floats:
    """By the path through `points`, each given as its place across the lines."""
    strips = [np.floor(point, out=point) for point in points]
    first, *others = (np.abs(after - before) for before, after in itertools.pairwise(strips))
    total: Floats = sum(others, first)
    return total
