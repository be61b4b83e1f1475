"""The calibrated model's numbers: fitted where there is data, assumed where there is none."""

from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.models.curve import drawishness_for


class Constants(NamedTuple):
    """Printed by `python -m tests.benchmarks.fit_model`. Leads and strengths are in Elo points."""

    rating_scale: float = 0.88
    white_advantage: float = 41.6
    drawishness_at_2400: float = -0.131
    drawishness_at_2750: float = 0.797
    drawishness_per_400_of_gap: float = -0.683
    strength_sd: float = 20.8
    player_habit_sd: float = 0.312
    event_habit_sd: float = 0.121
    head_to_head_sd: float = 21.9

    def drawishness(self, level: Floats) -> Floats:
        """For two players of this mean rating; flat beyond the ends."""
        assumed = [drawishness_for(rate, self.white_advantage) for rate in AMATEUR_DRAWS.values()]
        return np.interp(
            level,
            [*AMATEUR_DRAWS, 2400, 2750],
            [*assumed, self.drawishness_at_2400, self.drawishness_at_2750],
        )

    def strength_sds(self, ratings: Floats) -> Floats:
        """Amateurs' ratings lag further behind their strength than professionals' do."""
        return np.interp(ratings, [1400, 2400], [AMATEUR_STRENGTH_SD, self.strength_sd])


FITTED = Constants()

# Assumed, since no fitted event averages under 2000. FIDE's tournament generator takes about 20%
# draws for weak amateurs, and c't magazine quotes 32% for a district league.
AMATEUR_DRAWS = {1300: 0.21, 1800: 0.33}
AMATEUR_STRENGTH_SD = 90.0
UNRATED_STRENGTH_SD = 200.0
TYPICAL_LEVEL = 2600.0  # of the fitted games; used when the level is switched off
