"""Everyone's performance and rating change so far. Unrated opponents do not count."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.fide.ratings import (
    KFactor,
    capped,
    expected_percent,
    k_factor,
    performance,
)
from mcdesk.tournament.fide.scorecards import scorecards
from mcdesk.tournament.tournament import Tournament

WIN = 100  # percent of a point
NOT_RATED = -1


class RatingSoFar(NamedTuple):
    games: int  # against rated opponents
    performance: int | None
    change: float | None  # None for an unrated player. FIDE rounds it only at the period's end
    k: KFactor | None


class RatingChanges:
    """Scores are in percent of a point, as in FIDE's table, so that sums are exact."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self.cards = cards = scorecards(tournament)
        ratings = [player.rating_at(cards.speed) or 0 for player in tournament.players]
        self.ratings: Ints = np.array(ratings, np.int16)
        opponents = self.ratings[cards.opponents]
        self.expected: Ints = self._expected(self.ratings, opponents)  # lines x players
        self.counts: Flags = (opponents > 0) & (cards.opponents != cards.players)  # likewise
        played = self.counts & cards.is_played
        halves = (cards.halves * played).sum(axis=0)
        self.games: Ints = played.sum(axis=0)
        self.surplus: Ints = WIN // 2 * halves - (self.expected * played).sum(axis=0)
        self._performances = performance((opponents * played).sum(axis=0), halves, self.games)

    def of(self, player: int) -> RatingSoFar:
        games = int(self.games[player])
        return RatingSoFar(
            games,
            int(self._performances[player]) if games else None,
            self.points(player, int(self.surplus[player]), games),
            self.k_of(player),
        )

    def points(self, player: int, surplus: float, games: int) -> float | None:
        """What scoring that much above expectation is worth to them."""
        k = self.k_of(player)
        return capped(k.value, games) * surplus / WIN if k else None

    def k_of(self, player: int) -> KFactor | None:
        tournament, rating = self._tournament, int(self.ratings[player])
        return k_factor(tournament, tournament.players[player], rating) if rating else None

    def is_rated(self, index: int) -> bool:
        """Of the game with that index."""
        game = self._tournament.games[index]
        return index in self.cards.rated_games and all(self.ratings[[game.white, game.black]])

    def after_game(self, player: int, opponent: int, halves: int) -> float | None:
        """The change so far, with one more game."""
        expected = self._expected(self.ratings[[player]], self.ratings[[opponent]]).item()
        surplus = int(self.surplus[player]) + WIN // 2 * halves - expected
        return self.points(player, surplus, int(self.games[player]) + 1)

    @cached_property
    def expected_by_pair(self) -> Ints:
        """Player x opponent. NOT_RATED against themselves and the unrated."""
        table = self._expected(self.ratings[:, None], self.ratings).astype(np.int8)
        table[:, self.ratings == 0] = NOT_RATED
        np.fill_diagonal(table, NOT_RATED)
        return table

    def _expected(self, own: Ints, opponents: Ints) -> Ints:
        return expected_percent(own, opponents, self._tournament.model.rating_list)


@lru_cache(8)
def rating_changes(tournament: Tournament) -> RatingChanges:
    return RatingChanges(tournament)
