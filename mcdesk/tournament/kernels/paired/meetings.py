"""Who may not meet whom, in each trial."""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints


class Meetings:
    """A bit for each pair of seeds and trial. To have met the last seed is to have had the bye."""

    def __init__(self, known: Flags, seeds: int, trials: int) -> None:
        """`known` comes from `by_pair`."""
        widths = _row_widths(seeds)
        self._row_starts = (widths.cumsum() - widths).astype(np.int32)
        packed = np.packbits(known, bitorder="little")
        self._bytes = len(packed)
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
        pair: Ints = self._row_starts.take(np.maximum(one, other), mode="wrap")
        pair += np.minimum(one, other)
        return pair


def by_pair(square: Flags) -> Flags:
    """The upper half of seeds x seeds, as a row for each higher seed, one after another."""
    widths = _row_widths(len(square))
    rows = np.pad(square.T, ((0, 0), (0, widths[-1] - len(square))))
    half: Flags = rows[np.arange(widths[-1]) < widths[:, None]]
    return half


def _row_widths(seeds: int) -> Ints:
    """Whole bytes, so that no two pairs of one round share a byte in `add`."""
    return np.arange(seeds) // 8 * 8 + 8
