"""Array types. Trials always run along the last axis, so that each row is contiguous."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.checkpoints import checkpoint

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Counts = NDArray[Any]  # whole numbers in a narrow type, or weights


def int_type(largest: int) -> np.dtype[np.signedinteger[Any]]:
    """The narrowest signed type that holds ±largest. Half the width is twice the speed."""
    return np.min_scalar_type(-int(largest) - 1)


def count_flags(flags: Flags) -> Ints:
    """For each trial."""
    counts: Ints = flags.view(np.int8).sum(axis=0, dtype=int_type(len(flags)))
    return counts


def histograms(
    rows: Ints, bins: int, weights: Floats | None = None, *, narrow: bool = False
) -> Counts:
    """Row x bin. A `narrow` one, for a table of players by players, must be summed with `added`."""
    counts = np.empty((len(rows), bins), int_type(rows.shape[1]) if narrow else float)
    for into, row in zip(counts, rows, strict=True):
        checkpoint()
        into[:] = np.bincount(row, weights, bins)
    return counts


def added(one: Counts, other: Counts) -> Counts:
    """Whole numbers get a wider type when they need it."""
    if one.dtype.kind == "f" or other.dtype.kind == "f":
        return one + other
    most = int(one.max(initial=0)) + int(other.max(initial=0))
    total: Counts = np.add(one, other, dtype=int_type(most))
    return total
