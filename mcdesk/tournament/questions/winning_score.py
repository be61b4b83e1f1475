"""The score it takes."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats, histograms, int_type
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.wording import percent, say

LEAST_TRIALS = 100  # fewer give no conditional chance worth showing: ±10 points
MOST_CELLS = 1_000_000  # only a huge field with scores in hundredths has more


class FinalScore(NamedTuple):
    points: float
    chance: float  # of ending on it
    win: float | None  # the chance of winning with it; None if too few trials ended there
    is_proven: bool  # that it wins, whatever the others do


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


def final_scores(
    forecast: Forecast, player: int, magic_number: float | None = None
) -> list[FinalScore]:
    """From their magic number on, winning is certain, however few trials ended there."""
    by_units, rows = forecast.counted(count_scores)[player], []
    weights = by_units.sum(axis=1)
    least = 0 if forecast.enumerated else LEAST_TRIALS
    for units in np.flatnonzero(weights).tolist():
        points, weight = forecast.tournament.rules.scoring.points(units), weights[units]
        is_enough = magic_number is not None and points >= magic_number
        win = float(by_units[units, 1] / weight) if weight >= least or is_enough else None
        rows.append(FinalScore(points, float(weight / weights.sum()), win, is_enough))
    return rows


def win_text(forecast: Forecast, player: int, row: FinalScore) -> str | None:
    if row.win is None:
        return None
    if row.is_proven:
        return say("certain")
    trials = None if forecast.enumerated else round(row.chance * forecast.done)
    return percent(row.win, certain=forecast.is_certain(player), trials=trials)
