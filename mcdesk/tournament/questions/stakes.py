"""Which of the next games move the race most."""

from dataclasses import dataclass

import numpy as np

from mcdesk.tournament.arrays import Floats, histograms, int_type
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.kernels.kernel import Batch, Kernel
from mcdesk.tournament.result import Result

MOST_RUNGS = 4
NOISE = 2  # standard errors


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
        swing = sum(b.chance * _moves(forecast, b, now).sum() / 2 for b in branches)
        found.append(Stake(games[row], float(swing), branches))
    return sorted(found, key=lambda stake: -stake.swing)


def _moves(forecast: Forecast, branch: Branch, now: Floats) -> Floats:
    """How far each chance moves. In a large field, everyone's noise would add up to a swing."""
    moves: Floats = np.abs(branch.win - now)
    system = forecast.tournament.system
    if forecast.enumerated or not (system.pairs_by_round or system.has_bracket):
        return moves
    variances = now * (1 - now) * (1 - branch.chance) / branch.weight
    return np.sqrt(np.maximum(moves**2 - NOISE**2 * variances, 0))
