"""Which of the next games move the race most."""

from dataclasses import dataclass

import numpy as np

from mcdesk.tournament.arrays import Floats, histograms, int_type
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.result import Result

MOST_RUNGS = 4


@dataclass(frozen=True)
class Branch:
    result: Result
    chance: float
    weight: float  # the trials behind `win`, if sampled
    win: list[float]  # each player's chance of winning after it


@dataclass(frozen=True)
class Stake:
    game: int
    swing: float  # how much winning chance changes hands, on average over the results
    branches: list[Branch]  # from White's best; without results that no trial had


def count_stakes(kernel: Kernel, batch: Batch) -> Floats:
    """Next game x rung x winner."""
    players = len(batch.places)
    cells = batch.rungs[kernel.next_games].astype(int_type(MOST_RUNGS * players)) * players
    counts = histograms(cells + batch.winners, MOST_RUNGS * players, batch.weights)
    return counts.reshape(-1, MOST_RUNGS, players)


def stakes(forecast: Forecast) -> list[Stake]:
    """The biggest first. All cases come from the forecast's one run."""
    ladder, games = forecast.tournament.rules.scoring.ladder, list(forecast.odds)
    found, now = [], np.array(forecast.win)
    for row, counts in zip(forecast.kernel.next_games, forecast.counted(count_stakes), strict=True):
        by_rung = counts[: len(ladder)]
        branches = [
            Branch(result, wins.sum() / by_rung.sum(), wins.sum(), (wins / wins.sum()).tolist())
            for result, wins in zip(ladder[::-1], by_rung[::-1], strict=True)
            if wins.any()
        ]
        swing = sum(b.chance * np.abs(np.subtract(b.win, now)).sum() / 2 for b in branches)
        found.append(Stake(games[row], float(swing), branches))
    return sorted(found, key=lambda stake: -stake.swing)
