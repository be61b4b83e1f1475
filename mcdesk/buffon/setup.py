"""What is thrown, and on what floor. Lengths are in line spacings."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from mcdesk.limits import Limit
from mcdesk.wording import phrase

LENGTH = Limit(phrase("The needle length, in line spacings,"), 0.01, 100.0)
DEFAULT_LENGTH = 1.0

# The directions of a bent needle's equal pieces. A 3-4-5 triangle needs no angle, and so no pi.
BENT_PIECES = (0.6 + 0.8j, 1, 0.6 - 0.8j)


class Variant(StrEnum):
    LINES = "lines"
    GRID = "grid"
    BENT = "bent"


@dataclass(frozen=True)
class NeedleSetup:
    variant: Variant = Variant.LINES
    length: float = DEFAULT_LENGTH

    def __post_init__(self) -> None:
        LENGTH.check(self.length)

    @property
    def counts_hits(self) -> bool:
        """Whether a needle scores once if it crosses any line, or else once for each crossing.

        Hits are binomial, and on the grid less noisy, but give pi only for short straight needles.
        """
        return self.variant is not Variant.BENT and self.length <= 1

    @property
    def factor(self) -> float:
        """Pi is about factor × throws / score."""
        if self.variant is not Variant.GRID:
            return 2 * self.length
        return 4 * self.length - (self.length**2 if self.counts_hits else 0)

    @property
    def scores_hits_on_grid(self) -> bool:
        """The one case where the score is not the number of crossings."""
        return self.counts_hits and self.variant is Variant.GRID

    @property
    def shape(self) -> NDArray[np.complex128]:
        """The ends and bends of a needle that lies along the lines, as x + iy from its middle."""
        pieces = BENT_PIECES if self.variant is Variant.BENT else (1,)
        points = np.cumsum([0j, *pieces]) * self.length / len(pieces)
        return np.asarray(points - points.mean(), np.complex128)
