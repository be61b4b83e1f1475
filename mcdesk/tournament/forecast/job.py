"""A request for a forecast, and the reasons to refuse one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.limits import Limit
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games
from mcdesk.wording import phrase

DEFAULT_TRIALS = 1_000_000
MOST_PLAYERS = 100
MOST_GAMES = 10_000
TOP_PLACES = Limit(phrase("The number of top places"), 1, MOST_PLAYERS)


@dataclass(frozen=True)
class ForecastJob:
    tournament: Tournament
    trials: int = DEFAULT_TRIALS
    seed: int = DEFAULT_SEED
    details: bool = False  # also tally what is at stake, and the score it takes
    also_drawn: frozenset[int] = frozenset()  # games that get random numbers though decided

    def supposing(self, results: Mapping[int, Result]) -> "ForecastJob":
        """A what-if. The other games keep their random numbers, so the change is far less noisy."""
        if not results:
            return self
        return replace(
            self,
            tournament=self.tournament.with_results(results),
            also_drawn=frozenset(open_games(self.tournament)),
        )


def obstacle(tournament: Tournament) -> str | None:
    """Why there can be no forecast, if so."""
    return tournament.obstacle or ("unpaired" if tournament.unpaired_rounds else None)
