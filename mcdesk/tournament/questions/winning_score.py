"""The score it takes."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats, histograms, int_type
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel

LEAST_TRIALS = 100  # fewer give no conditional chance worth showing: ±10 points
MOST_CELLS = 1_000_000  # only a huge field with scores in hundredths has more


class FinalScore(NamedTuple):
    points: float
    chance: float  # of ending on it
    win: float | None  # the chance of winning with it; None if too few trials ended there


def count_scores(kernel: Kernel, batch: Batch) -> Floats:
    """Player x final units x (did not win, won). No units if too many, or beside the point."""
    players, scores = len(batch.places), (kernel.most_units or 0) + 1
    if kernel.most_units is None or players * scores > MOST_CELLS:
        return np.zeros((players, 0, 2))
    units = np.maximum(batch.units, 0)  # a penalty that is never made up counts as none left
    cells = units.astype(int_type(2 * scores)) * 2 + (batch.places == 0).view(np.int8)
    return histograms(cells, 2 * scores, batch.weights).reshape(players, scores, 2)


def winning_scores(forecast: Forecast) -> dict[float, float]:
    """The winner's points -> their chance."""
    weights = forecast.counted(count_scores)[:, :, 1].sum(axis=0)
    points = forecast.tournament.rules.scoring.points
    return {points(u): float(weights[u] / weights.sum()) for u in np.flatnonzero(weights).tolist()}


def final_scores(forecast: Forecast, player: int) -> list[FinalScore]:
    by_units = forecast.counted(count_scores)[player]
    weights = by_units.sum(axis=1)
    least = 0 if forecast.enumerated else LEAST_TRIALS
    return [
        FinalScore(
            forecast.tournament.rules.scoring.points(units),
            float(weights[units] / weights.sum()),
            float(by_units[units, 1] / weights[units]) if weights[units] >= least else None,
        )
        for units in np.flatnonzero(weights).tolist()
    ]
