"""Who may not meet whom, in each trial."""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints


class Meetings:
    """A bit for each pair of seeds and trial. To have met the last seed is to have had the bye."""

    def __init__(self, known: Flags, trials: int) -> None:
        """`known` is seeds x seeds, with its width padded to whole bytes."""
        self._width, self._bytes = known.shape[1], known.size // 8
        packed = np.packbits(known, bitorder="little")
        # Not np.tile, which holds the interpreter lock for so long that the window stalls.
        self._bits = np.broadcast_to(packed, (trials, len(packed))).copy().ravel()
        self.kept_apart: Flags | None = None  # like `known`, for this round only

    def barred(self, trials: Ints, one: Ints, other: Ints) -> Flags:
        pair = self._pair(one, other)
        met = self._bits.take((pair >> 3) + trials * self._bytes, mode="wrap")
        barred: Flags = ((met >> (pair.astype(np.uint8) & 7)) & 1).view(bool)
        return barred if self.kept_apart is None else barred | self.kept_apart.take(pair)

    def add(self, trials: Ints, one: Ints, other: Ints) -> None:
        """Nobody may be named twice in a trial."""
        pair = self._pair(one, other)
        at = np.add(pair >> 3, trials * self._bytes, dtype=np.intp)
        self._bits[at] = self._bits.take(at) | np.uint8(1) << (pair.astype(np.uint8) & 7)

    def _pair(self, one: Ints, other: Ints) -> Ints:
        pair: Ints = np.minimum(one, other) * self._width + np.maximum(one, other)
        return pair
