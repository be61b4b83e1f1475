"""A forecast, and what can be read from it."""

import math
from dataclasses import dataclass
from functools import cached_property

from mcdesk.engine.intervals import Z_95, Interval, wilson
from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.proofs import Status
from mcdesk.tournament.forecast.prospects import Prospects
from mcdesk.tournament.forecast.tally import Tally
from mcdesk.tournament.game import Odds
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import percent


@dataclass(frozen=True, eq=False)
class Forecast:
    job: ForecastJob
    prospects: Prospects
    tally: Tally
    statuses: list[Status]
    done: int  # trials, or outcomes if enumerated
    total: int
    enumerated: bool = False

    @property
    def tournament(self) -> Tournament:
        return self.job.tournament

    @property
    def exact(self) -> bool:
        """Nothing was sampled, not even a large group's play-off."""
        return self.enumerated and not self.tally.win_variance.any()

    @cached_property
    def places(self) -> Floats:
        """Player x place, first to last."""
        chances: Floats = self.tally.places / self.tally.places.sum(axis=1, keepdims=True)
        return chances

    @cached_property
    def win(self) -> list[float]:
        return [float(chance) for chance in self.places[:, 0]]

    @property
    def undecided(self) -> float:
        """The chance that it takes a play-off, or else lots, to find the winner."""
        return min(1.0, self.tally.undecided / float(self.tally.places[0].sum()))

    @cached_property
    def expected_points(self) -> list[float]:
        scoring = self.tournament.rules.scoring
        return [scoring.points(units) for units in self.prospects.expected_units().tolist()]

    @cached_property
    def odds(self) -> dict[int, Odds]:
        """Of each open game, by its index."""
        rows = zip(self.prospects.ledger.open_games, self.prospects.odds.tolist(), strict=True)
        return {index: Odds(*row) for index, row in rows}

    @property
    def order(self) -> list[int]:
        """Players from the likeliest winner down."""
        return sorted(range(len(self.win)), key=lambda p: (-self.win[p], -self.expected_points[p]))

    def is_certain(self, player: int) -> bool:
        """Whether their chance of winning has no sampling error."""
        return self.exact or self.statuses[player] is not Status.OPEN

    def win_text(self, player: int) -> str:
        return percent(self.win[player], certain=self.is_certain(player))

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

    def top(self, places: int) -> list[float]:
        """Each player's chance of finishing in the first `places`."""
        inside, outside = self.places[:, :places].sum(axis=1), self.places[:, places:].sum(axis=1)
        return [float(chance) for chance in inside / (inside + outside)]
