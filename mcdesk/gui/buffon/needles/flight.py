"""Where needles are drawn, and how they get there. The core has already decided how they lie."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.needles import Needles
from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.wire import Points

SECONDS = 0.8
MOST_IN_AIR = 6  # of one flight; the others appear when it lands
TOUCHDOWN, AT_REST = 0.6, 0.88  # shares of the time
BOUNCE = 0.05  # as a share of the height of the fall


@dataclass(frozen=True)
class PlacedNeedles:
    """Needles, and the spots they are drawn near as shares of the floor's width and height."""

    outlines: Points  # as thrown, with the middle in the unit square
    crossings: NDArray[np.int32]
    spots: Points

    @classmethod
    def of(cls, needles: Needles, series: NeedleSeries, spots: Points) -> Self:
        return cls(needles.outlines(series.setup), needles.crossings, spots)

    def __len__(self) -> int:
        return len(self.crossings)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self.outlines[part], self.crossings[part], self.spots[part])

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        columns = zip(*(vars(part).values() for part in parts if len(part)), strict=True)
        return cls(*map(np.concatenate, columns))

    def on_floor(self, size: complex) -> Points:
        """Moved by whole spacings only, so each needle crosses exactly the lines that it did."""
        wanted = self.spots.real * size.real + 1j * self.spots.imag * size.imag
        shifts = np.round(wanted - self.outlines.mean(axis=1))
        return np.asarray(self.outlines + shifts[:, None], np.complex128)


NONE_PLACED = PlacedNeedles(np.empty((0, 2), complex), np.empty(0, np.int32), np.empty(0, complex))


class Flight(NamedTuple):
    series: NeedleSeries  # the counts once these needles have landed
    needles: PlacedNeedles
    start: float  # seconds


class NeedlesInAir(NamedTuple):
    needles: Points
    shadows: Points
    at_rest: NDArray[np.bool_]
    crossings: NDArray[np.int32]


def airborne(flights: list[Flight], now: float, size: complex, view: float) -> NeedlesInAir:
    """The flights' needles at this moment: they fall, turn, bounce once and settle.

    They fall from a share of `view`, the height of the floor that is on show.
    """
    parts = [flight.needles[:MOST_IN_AIR] for flight in flights]
    laid = PlacedNeedles.joined(parts)
    ages = np.repeat([(now - each.start) / SECONDS for each in flights], list(map(len, parts)))
    # The low digits of a spot are as good as random, and stay the same from frame to frame.
    spin, haste = (laid.spots.real * 7919) % 1 - 0.5, (laid.spots.imag * 7919) % 1
    times = np.clip(ages * (1 + 0.15 * haste), 0, 1)
    rebound = np.clip((times - TOUCHDOWN) / (AT_REST - TOUCHDOWN), 0, 1)
    heights = np.maximum(1 - (times / TOUCHDOWN) ** 2, 4 * BOUNCE * rebound * (1 - rebound))
    left = np.maximum(1 - times / AT_REST, 0)
    turns = np.exp(1j * (3 * np.sign(spin) + 6 * spin) * left**1.5)

    final = laid.on_floor(size)
    middles = final.mean(axis=1, keepdims=True)
    arms = (final - middles) * turns[:, None]
    middles = middles + (0.15 * view * spin * left**2)[:, None]
    lifted = middles + (0.3j * view * heights)[:, None] + arms * (1 + 0.6 * heights[:, None])
    return NeedlesInAir(lifted, middles + arms, times >= AT_REST, laid.crossings)
