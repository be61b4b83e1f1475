"""Barbier's argument: however a wire is bent, it crosses the lines as often on average.

This wire is pi line spacings long, so that it closes into a circle which always crosses twice.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.needles import throw
from mcdesk.buffon.setup import NeedleSetup

Points = NDArray[np.complex128]  # x + iy, in line spacings

PIECES = 6
LINKS_IN_PIECE = 20  # short straight links, in which a curve is drawn
LINKS = PIECES * LINKS_IN_PIECE
MOST_CROSSINGS = PIECES  # each piece is shorter than the spacing


class WireShape(StrEnum):
    STRAIGHT = "straight"
    CORNER = "corner"
    ZIGZAG = "zigzag"
    HEXAGON = "hexagon"
    CIRCLE = "circle"


def headings(shape: WireShape) -> NDArray[np.float64]:
    """The direction of each link. Any mix of two shapes' headings is a wire of the same length."""
    if shape is WireShape.CIRCLE:
        return np.asarray(math.tau * ((np.arange(LINKS) + 0.5) / LINKS - 0.5), np.float64)
    degrees = {
        WireShape.STRAIGHT: (0, 0, 0, 0, 0, 0),
        WireShape.CORNER: (-45, -45, -45, 45, 45, 45),
        WireShape.ZIGZAG: (-68, 68, -68, 68, -68, 68),
        WireShape.HEXAGON: (-150, -90, -30, 30, 90, 150),
    }[shape]
    return np.asarray(np.radians(degrees).repeat(LINKS_IN_PIECE), np.float64)


def outline(link_headings: NDArray[np.float64]) -> Points:
    """The ends of the links, about the wire's centre of gravity."""
    points = np.cumsum([0j, *np.exp(1j * link_headings)]) * math.pi / LINKS
    return np.asarray(points - (points[1:] + points[:-1]).mean() / 2, np.complex128)


def crossing_points(points: Points) -> Points:
    """Where a path of links, each shorter than the spacing, meets the lines."""
    strips = np.floor(points.imag)
    links = np.flatnonzero(np.diff(strips))
    start, step = points[links], np.diff(points)[links]
    line = np.maximum(strips[links], strips[links + 1])
    return np.asarray(start + step * (line - start.imag) / step.imag, np.complex128)


def circle_crossing_points(centre: complex) -> Points:
    """Of the true circle. Midway between two lines, it touches each of them."""
    line = math.floor(centre.imag + 0.5)
    reach = math.sqrt(0.25 - (line - centre.imag) ** 2)
    ends = (-reach, reach) if reach else (-1j, 0)
    return complex(centre.real, line) + np.array(ends, np.complex128)


@dataclass(frozen=True)
class WireCounts:
    by_crossings: NDArray[np.int64]  # the throws with 0, 1, 2, ... crossings
    by_piece: NDArray[np.int64]  # the crossings of each piece
    first_place: complex  # of the wire's centre, in the first throw
    first_turn: complex

    def __add__(self, other: Self) -> Self:
        counts = self.by_crossings + other.by_crossings, self.by_piece + other.by_piece
        return type(self)(*counts, self.first_place, self.first_turn)

    @property
    def throws(self) -> int:
        return int(self.by_crossings.sum())

    @property
    def mean(self) -> float:
        return int(self.by_piece.sum()) / self.throws


@dataclass(frozen=True)
class ThrowingWire:
    """The experiment. The wire lands as a needle does."""

    shape: WireShape
    batch_size: ClassVar[int] = 2**14

    def run(self, rng: np.random.Generator, trials: int) -> WireCounts:
        needles = throw(NeedleSetup(), rng, trials)
        places = (needles.x + 1j * needles.y).astype(np.complex128)
        turns = (needles.cos + 1j * needles.sin).astype(np.complex128)
        joints = turns[:, None] * outline(headings(self.shape))[::LINKS_IN_PIECE]
        if self.shape is WireShape.CIRCLE:
            pieces = _arc_crossings(places.imag, np.angle(joints[:, 0]))
        else:
            pieces = np.abs(np.diff(np.floor((places[:, None] + joints).imag))).astype(np.int64)
        each = np.bincount(pieces.sum(axis=1), minlength=MOST_CROSSINGS + 1)
        return WireCounts(each, pieces.sum(axis=0), complex(places[0]), complex(turns[0]))


def _arc_crossings(heights: NDArray[np.float64], starts: NDArray[np.float64]) -> NDArray[np.int64]:
    """On a true circle: a ring of links is a hair narrower, and would now and then miss."""
    rise = np.arcsin(2 * (np.round(heights) - heights))
    along = (np.stack([rise, math.pi - rise]) - starts) / math.tau
    piece = np.floor(PIECES * along).astype(np.int64) % PIECES
    return np.asarray((piece[:, :, None] == np.arange(PIECES)).sum(axis=0), np.int64)
