"""Which of the next games move the race most."""

from dataclasses import dataclass

import numpy as np

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.result import Result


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


def stakes(forecast: Forecast) -> list[Stake]:
    """The biggest first. Needs a job with `details`; all cases come from that one run."""
    assert forecast.tally.details
    ledger = forecast.prospects.ledger
    found = []
    for game, by_rung in zip(ledger.open_games, forecast.tally.details.by_result, strict=False):
        branches = [
            Branch(result, wins.sum() / by_rung.sum(), wins.sum(), (wins / wins.sum()).tolist())
            for result, wins in zip(ledger.ladder[::-1], by_rung[::-1], strict=True)
            if wins.any()
        ]
        swing = sum(b.chance * np.abs(np.subtract(b.win, forecast.win)).sum() / 2 for b in branches)
        found.append(Stake(game, float(swing), branches))
    return sorted(found, key=lambda stake: -stake.swing)
