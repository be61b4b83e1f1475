"""The score it takes. Both answers need a job with `details`."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.forecast.forecast import Forecast

LEAST_TRIALS = 100  # fewer give no conditional chance worth showing: ±10 points


class FinalScore(NamedTuple):
    points: float
    chance: float  # of ending on it
    win: float | None  # the chance of winning with it; None if too few trials ended there


def winning_scores(forecast: Forecast) -> dict[float, float]:
    """The winner's points -> their chance."""
    assert forecast.tally.details
    weights = forecast.tally.details.by_score[:, :, 1].sum(axis=0)
    points = forecast.tournament.rules.scoring.points
    return {points(u): float(weights[u] / weights.sum()) for u in np.flatnonzero(weights).tolist()}


def final_scores(forecast: Forecast, player: int) -> list[FinalScore]:
    assert forecast.tally.details
    by_units = forecast.tally.details.by_score[player]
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
