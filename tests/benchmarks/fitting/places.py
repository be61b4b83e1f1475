"""Whether more or less doubt about strength would give better chances of places.

Single games hardly show that, since the doubt mostly widens the spread of final scores.
"""

from unittest.mock import patch

import numpy as np

from mcdesk.engine.batches import last
from mcdesk.tournament.backtest.backtest import backtests
from mcdesk.tournament.backtest.replay import Goal, Moment
from mcdesk.tournament.models import calibrated

TRIALS = 2000
STRENGTH_SDS = (
    "unrated_sd",
    "at_1400_sd",
    "at_2000_sd",
    "at_2400_sd",
    "at_2700_sd",
    "rapid_sd",
    "blitz_sd",
)


def surprise_at_places(events, constants, doubt):
    """By goal and moment: the log-loss an event, over every player's reaching it or not."""
    scaled = constants._replace(**{name: getattr(constants, name) * doubt for name in STRENGTH_SDS})
    with patch.object(calibrated, "FITTED", scaled):
        backtest = last(backtests(events, TRIALS, seed=1))
    return {
        (goal, moment): np.mean([_surprise(*call) for call in calls])
        for goal in Goal
        for moment in Moment
        if (calls := backtest.places(goal, moment))
    }


def _surprise(chances, happened):
    chances = chances.clip(1 / TRIALS, 1 - 1 / TRIALS)
    return -(happened @ np.log(chances) + (1 - happened) @ np.log(1 - chances))
