"""Array types. Trials always run along the last axis, so that each row is contiguous."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.checkpoints import checkpoint

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def int_type(largest: int) -> np.dtype[np.signedinteger[Any]]:
    """The narrowest signed type that holds ±largest. Half the width is twice the speed."""
    return np.min_scalar_type(-int(largest) - 1)


def count_flags(flags: Flags) -> Ints:
    """For each trial."""
    counts: Ints = flags.view(np.int8).sum(axis=0, dtype=int_type(len(flags)))
    return counts


def histograms(rows: Ints, bins: int, weights: Floats | None = None) -> Floats:
    """Row x bin."""
    counts = np.empty((len(rows), bins))
    for into, row in zip(counts, rows, strict=True):
        checkpoint()
        into[:] = np.bincount(row, weights, bins)
    return counts
