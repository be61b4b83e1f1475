"""The real table."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.ranking.order import by_points, crown, rank, split
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import is_over, table_games

USUAL_TIEBREAKS = 3  # on a notice board

Value = TypeVar("Value", int, float)


@dataclass(frozen=True)
class Standings:
    """Lists are by player."""

    ranks: list[int]  # from 1, shared while tied
    points: list[float]
    games: list[int]  # that the points come from, with forfeits and byes that score
    tiebreaks: dict[TieBreak, list[float]]
    play_off: list[int]  # who meets in the play-off, once every game is over
    play_off_winner: int | None

    @property
    def order(self) -> list[int]:
        return sorted(range(len(self.ranks)), key=self.ranks.__getitem__)

    def for_field_of(self, players: int) -> "Standings":
        """A stand-in until the field is ranked: late entries come last, with nothing."""
        if players == len(self.ranks):
            return self

        def fitted(values: list[Value], blank: Value) -> list[Value]:
            return (values + [blank] * players)[:players]

        tiebreaks = {each: fitted(values, 0.0) for each, values in self.tiebreaks.items()}
        ranks, points = fitted(self.ranks, players), fitted(self.points, 0.0)
        return Standings(ranks, points, fitted(self.games, 0), tiebreaks, [], None)

    @cached_property
    def telling_tiebreaks(self) -> list[TieBreak]:
        """The first few, and any later one that settles a place."""
        settling = {
            next((each for each, values in self.tiebreaks.items() if values[a] != values[b]), None)
            for a, b in pairwise(self.order)
            if self.points[a] == self.points[b] and self.ranks[a] != self.ranks[b]
        }
        numbered = enumerate(self.tiebreaks)
        return [each for at, each in numbered if at < USUAL_TIEBREAKS or each in settling]

    @cached_property
    def most_games(self) -> int:
        return max(self.games)

    @cached_property
    def games_differ(self) -> bool:
        return min(self.games) < self.most_games


class TieBreakStep(NamedTuple):
    """One application of one tie-break."""

    tiebreak: TieBreak
    ahead: Ints  # before it, by player
    values: list[float]


def standings(tournament: Tournament) -> Standings:
    scores = tournament.system.scores(tournament)
    ahead, contenders = rank(scores)
    play_off: list[int] = []
    winner = None
    has_play_off = scores.rules.play_off is not PlayOff.NONE
    if has_play_off and contenders.sum() > 1 and is_over(tournament):
        play_off = np.flatnonzero(contenders).tolist()
        if (entered := tournament.play_off_winner) is not None and entered in play_off:
            winner, ahead = entered, crown(ahead, np.array([entered]))
        else:
            ahead[contenders] = 0
    tiebreaks: dict[TieBreak, list[float]] = {}
    for step in steps(scores):
        tiebreaks.setdefault(step.tiebreak, step.values)
    points = [tournament.rules.scoring.points(units) for units in scores.units[:, 0].tolist()]
    ranks = (ahead[:, 0] + 1).tolist()
    if not tournament.system.has_standings:  # an order by points would pass for them
        ratings = sorted(-(player.rating or 0) for player in tournament.players)
        ranks = [bisect_left(ratings, -(each.rating or 0)) + 1 for each in tournament.players]
    return Standings(ranks, points, _games_behind(tournament), tiebreaks, play_off, winner)


def _games_behind(tournament: Tournament) -> list[int]:
    counts = [0] * len(tournament.players)
    for game in table_games(tournament).values():
        if game.result:
            counts[game.white] += 1
            counts[game.black] += 1
    for bye in tournament.byes:
        is_due = not (bye.to_come or bye.round in tournament.unpaired_rounds)
        if is_due and bye.award in (Outcome.WIN, Outcome.DRAW):
            counts[bye.player] += bye.player not in tournament.annulled
    return counts


def steps(scores: Scores) -> Iterator[TieBreakStep]:
    """What `rank` does to a single table, slowly and for everyone, so that it can be shown."""
    ahead = by_points(scores)
    for tiebreak in scores.rules.tiebreaks:
        while True:
            values = scores.values(tiebreak, ahead)
            shown = (values.whole[:, 0].astype(float) * values.worth).round(6).tolist()
            yield TieBreakStep(tiebreak, ahead[:, 0], shown)
            before, ahead = ahead, split(ahead, values)
            if tiebreak is not TieBreak.DIRECT_ENCOUNTER or (ahead == before).all():
                break
