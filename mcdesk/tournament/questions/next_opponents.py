"""Whom a player is likely to meet in the first round that is not yet paired."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Counts, histograms
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel


class LikelyOpponent(NamedTuple):
    opponent: int | None  # None: no game, by a bye or an absence
    chance: float


def count_next_opponents(kernel: Kernel, batch: Batch) -> Counts:
    """Player x opponent."""
    if batch.next_opponents is None:
        return np.zeros((len(batch.places), 0))
    return histograms(batch.next_opponents, len(batch.places), narrow=True)


def next_opponents(forecast: Forecast, player: int) -> list[LikelyOpponent]:
    """The likeliest first, and always estimates. Empty once every round is paired."""
    counts = forecast.counted(count_next_opponents)[player]
    met = np.flatnonzero(counts)
    return [
        LikelyOpponent(None if other == player else other, float(counts[other] / counts.sum()))
        for other in met[np.argsort(-counts[met], kind="stable")].tolist()
    ]
