"""A knockout's table: those who went further come first."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.points_race import PlaceBounds
from mcdesk.tournament.matches import Match, all_matches
from mcdesk.tournament.ranking.scores import Values
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament


def progress_of(match: Match, *, won: bool) -> int:
    """Higher is further. One who is still in stands above those who lost in that round."""
    if match.for_third_place:
        return 2 * (match.round - 1) + won
    return 2 * match.round + 3 * won


def place_bounds(rounds: Sequence[Sequence[Match]], players: int) -> PlaceBounds:
    """The losers of a round share the places below those who are left after it."""
    bounds, left = np.zeros((players, 3), int), players
    for row in rounds:
        real = [match for match in row if not (match.is_bye or match.for_third_place)]
        before, left = left, left - len(real)
        for match in real:
            for player in match.players:
                if player is not None:
                    bounds[player] = left * (player == match.loser), before - 1, left
    if rounds and (final := rounds[-1][0]).winner is not None:
        bounds[final.winner] = 0
    if rounds and (third := rounds[-1][-1]).for_third_place:
        bounds[bounds[:, 1] == 3, 2] = 3
        if third.winner is not None:
            bounds[third.winner], bounds[third.loser] = 2, 3
    return PlaceBounds(*bounds.T)


class ScoresByProgress:
    """It has the one real table, and no tie-breaks: those who went out together share a rank."""

    trials = tiebreaks_at_once = 1

    def __init__(self, tournament: Tournament) -> None:
        self.rules, count = applied_rules(tournament).rules, len(tournament.players)
        self.annulled = np.zeros(count, bool)
        self.units: Ints = np.array(tournament.start_units)[:, None]
        self.progress: Ints = np.full((count, 1), 3)
        for match in all_matches(tournament):
            for game in (tournament.games[index] for index in match.games):
                if game.result:
                    self.units[game.white] += self.rules.scoring.units(game.result.white)
                    self.units[game.black] += self.rules.scoring.units(game.result.black)
            for player, won in ((match.winner, True), (match.loser, False)):
                if player is not None:
                    self.progress[player] = progress_of(match, won=won)

    def select(self, trials: Ints) -> Self:
        return self

    def values(self, tiebreak: TieBreak, ahead: Ints) -> Values:
        raise ValueError(tiebreak)

    def definition(self, tiebreak: TieBreak, tied: Sequence[str]) -> str:
        return ""

    def terms(self, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]) -> str:
        return ""
