"""A forecast, and what can be read from it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

import numpy as np
from propcache import cached_property

from mcdesk.engine.intervals import Z_95, Interval, wilson
from mcdesk.tournament.arrays import Flags, Floats
from mcdesk.tournament.forecast.job import ForecastJob, Question
from mcdesk.tournament.forecast.tally import ForecastTally, count_units
from mcdesk.tournament.game import Odds
from mcdesk.tournament.kernels.kernel import Kernel
from mcdesk.tournament.models.speeds import explain_at_its_speed
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import percent


class Status(Enum):
    """Proven, and never read from a sample."""

    OPEN = "open"
    CLINCHED = "clinched"
    ELIMINATED = "eliminated"


def statuses(eliminated: Flags) -> list[Status]:
    others = Status.CLINCHED if np.count_nonzero(~eliminated) == 1 else Status.OPEN
    return [Status.ELIMINATED if out else others for out in eliminated.tolist()]


@dataclass(frozen=True, eq=False)
class Forecast:
    job: ForecastJob
    kernel: Kernel
    tally: ForecastTally
    statuses: list[Status]
    done: int  # trials, or outcomes if enumerated
    total: int
    enumerated: bool = False

    @property
    def tournament(self) -> Tournament:
        return self.job.tournament

    @property
    def is_final(self) -> bool:
        """No game is left to play."""
        return not (self.odds or self.tournament.system.has_games_to_come(self.tournament))

    @cached_property
    def exact(self) -> bool:
        """Nothing was sampled, not even a large group's play-off."""
        return self.enumerated and not self.tally.win_variance.any()

    @cached_property
    def places(self) -> Floats:
        """Player x place, first to last."""
        chances: Floats = self.tally.places / self._weights[:, None]
        return chances

    def places_of(self, player: int) -> Floats:
        """In a large field, far quicker than a row of `places`."""
        chances: Floats = self.tally.places[player] / self._weights[player]
        return chances

    @cached_property
    def mean_places(self) -> Floats:
        """By player, from 1."""
        places = np.arange(1.0, len(self.statuses) + 1)  # `@` would first copy the counts as floats
        means: Floats = np.einsum("ij,j", self.tally.places, places) / self._weights
        return means

    @cached_property
    def _weights(self) -> Floats:
        """Of all trials. Each player has their own sum, so that a certain chance is exactly 1."""
        sums: Floats = (
            self.tally.places.sum(axis=1)
            if self.enumerated
            else np.full(len(self.statuses), self.done)
        )
        return sums

    @cached_property
    def win(self) -> list[float]:
        chances: list[float] = (self.tally.places[:, 0] / self._weights).tolist()
        return chances

    @property
    def undecided(self) -> float:
        """The chance that it takes a play-off, or else lots, to find the winner."""
        return min(1.0, self.tally.undecided / float(self.tally.places[0].sum()))

    @cached_property
    def expected_points(self) -> list[float]:
        units = self.kernel.expected_units
        units = self.counted(count_units) / self.done if units is None else units
        return list(map(self.tournament.rules.scoring.points, units.tolist()))

    @property
    def odds(self) -> Mapping[int, Odds]:
        """Of each paired game that is still open, by its index."""
        return self.kernel.odds

    @cached_property
    def order(self) -> list[int]:
        """Players from the likeliest winner down."""
        order: list[int] = np.lexsort(np.negative([self.expected_points, self.win])).tolist()
        return order

    def is_certain(self, player: int) -> bool:
        """Whether their chance of winning has no sampling error."""
        return self.exact or self.statuses[player] is not Status.OPEN

    def chance_text(self, chance: float, *, certain: bool = False) -> str:
        """For any chance read from this forecast. A small sample claims no more than it shows."""
        trials = None if self.enumerated else self.done
        return percent(chance, certain=certain or self.exact, trials=trials)

    def win_text(self, player: int) -> str:
        return self.chance_text(self.win[player], certain=self.is_certain(player))

    def interval(self, player: int) -> Interval:
        """95%, for the error of sampling only. The model's own error is far larger."""
        win, variance = self.win[player], float(self.tally.win_variance[player])
        if self.is_certain(player):
            return Interval(win, win)
        if self.enumerated:
            reach = Z_95 * math.sqrt(variance)
            return Interval(max(0.0, win - reach), min(1.0, win + reach))
        independent = self.done * win * (1 - win)
        worth = min(1.0, independent / variance) if variance else 1.0
        return wilson(win, self.done * worth)

    @cached_property
    def widest_interval(self) -> float:
        alike = {
            (self.win[p], self.statuses[p], v): p
            for p, v in enumerate(self.tally.win_variance.tolist())
        }
        return max(high - low for low, high in map(self.interval, alike.values()))

    def explain(self, index: int) -> list[str]:
        """What each factor contributes to the odds of the game with that index."""
        return explain_at_its_speed(self.tournament, self.kernel.model, index)

    def counted(self, question: Question) -> Floats:
        """Its job must have asked it."""
        return self.tally.counts[question]

    def top(self, places: int) -> list[float]:
        """Each player's chance of finishing in the first `places`."""
        inside, outside = self.places[:, :places].sum(axis=1), self.places[:, places:].sum(axis=1)
        chances: list[float] = (inside / (inside + outside)).tolist()
        return chances
