"""A request for a forecast, and the reasons to refuse one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.limits import Limit
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import System, Tournament
from mcdesk.tournament.withdrawals import annulled_players, open_games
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
    if tournament.system is System.SWISS:
        paired = max((game.round or 0 for game in tournament.games), default=0)
        if tournament.planned_rounds is None:
            return (
                f"This Swiss does not say how many rounds it has, so rounds after {paired} may be "
                "unpaired. A forecast needs every pairing."
            )
        if paired < tournament.planned_rounds:
            return (
                f"This Swiss has {tournament.planned_rounds} rounds, and those after round "
                f"{paired} are unpaired. A forecast needs every pairing."
            )
    if len(tournament.players) > MOST_PLAYERS:
        return f"A forecast takes up to {MOST_PLAYERS} players, not {len(tournament.players):,}."
    if len(tournament.games) > MOST_GAMES:
        return f"A forecast takes up to {MOST_GAMES:,} games, not {len(tournament.games):,}."
    if tournament.system is System.UNCONFIRMED:
        return (
            "It is not known whether the listed games are all there will be. "
            "A forecast needs the system: round-robin, Swiss or as listed."
        )
    if not tournament.games:
        return "There are no games to forecast."
    if len(annulled_players(tournament)) == len(tournament.players):
        return "Everyone has withdrawn."
    return None
