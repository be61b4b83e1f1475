"""Raw random bits, and whether they make something happen that has a given chance."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.tournament.arrays import Flags, Floats, Ints

STEPS = 2**16


class Luck(NamedTuple):
    """A row a game. A trial has 16 bits of its own, or 8 where `sharing` trials have equal odds.

    Those share 16 more, which round the odds up or down to 8 bits so that they stay right on
    average. That halves the bits to draw and to compare.
    """

    bits: NDArray[np.uint16]
    trials: int
    sharing: int  # 1, or even

    @classmethod
    def draw(cls, rng: np.random.Generator, rows: int, trials: int, sharing: int = 1) -> Self:
        columns = trials if sharing == 1 else trials // sharing + trials // 2
        raw = rng.bit_generator.random_raw(-(-rows * columns // 4)).view(np.uint16)
        return cls(raw[: rows * columns].reshape(rows, columns), trials, sharing)

    def of_rows(self, rows: Ints) -> Self:
        return self._replace(bits=self.bits.take(rows, axis=0))

    def happens(self, chance: Floats) -> Flags:
        """Games x trials. Trials take the columns of `chance` in turn."""
        if self.sharing == 1:
            return self.bits < (chance * STEPS + 0.5).clip(0, STEPS - 1).astype(np.uint16)
        games, draws = chance.shape
        rounding, own = self.bits[:, :draws], self.bits[:, draws:].view(np.uint8)
        steps = (chance * (256 * STEPS)).astype(np.int32)
        steps += rounding
        steps >>= 16
        flags = own.reshape(games, self.sharing, draws) < steps.astype(np.uint8)[:, None]
        if steps.max(initial=0) > 255:  # certainty does not fit in 8 bits
            flags |= (steps > 255)[:, None]
        return flags.reshape(games, self.trials)
