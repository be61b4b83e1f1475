"""Games as a model sees them: who plays whom, and on what occasion."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament

LEADERS_FROM_ROUND = 4  # before that, much of the field is near the lead
LEADERS_WITHIN = 0.5  # of a win
_WINS = {Outcome.WIN: 1.0, Outcome.FORFEIT_WIN: 1.0, Outcome.LOSS: 0.0, Outcome.FORFEIT_LOSS: 0.0}
_SHARES = {r: (_WINS.get(r.white, 0.5), _WINS.get(r.black, 0.5)) for r in Result}


class Pairs(NamedTuple):
    """Arrays that broadcast to one shape: an entry a game, or games x trials."""

    white: Ints
    black: Ints
    colours_known: Flags | bool = True
    first_round: Flags | bool = False
    last_round: Flags | bool = False
    leaders: Flags | bool = False  # of a Swiss: both players are near the lead

    @classmethod
    def among(cls, players: Ints) -> "Pairs":
        """White x Black."""
        return cls(players[:, None], players)

    def select(self, rows: Sequence[int] | Flags) -> "Pairs":
        """Of pairs that have an entry a game."""
        return Pairs._make(np.broadcast_to(column, self.white.shape)[rows] for column in self)


def pairs_of(tournament: Tournament, games: Sequence[Game]) -> Pairs:
    """`games` need not be the tournament's own. Only results of earlier rounds are looked at."""
    white = np.array([game.white for game in games], int)
    black = np.array([game.black for game in games], int)
    rounds = np.array([game.round or 0 for game in games], int)
    if tournament.system.has_bracket:  # the effects of the round were fitted on other events
        rounds[:] = 0
    leaders = np.zeros(len(games), bool)
    if tournament.system.pairs_by_round:
        player, earned_in, earned = _earnings(tournament)
        for number in np.unique(rounds[rounds >= LEADERS_FROM_ROUND]):
            checkpoint()
            wins = np.bincount(player, earned * (earned_in < number), len(tournament.players))
            is_near = wins >= wins.max() - LEADERS_WITHIN
            leaders |= (rounds == number) & is_near[white] & is_near[black]
    colours_known = np.array([game.colours_known for game in games], bool)
    last = _last_round(tournament)
    return Pairs(white, black, colours_known, rounds == 1, rounds == (last or -1), leaders)


def _last_round(tournament: Tournament) -> int | None:
    system = tournament.system
    is_complete = system.is_confirmed and not system.pairs_by_round
    return tournament.rounds if is_complete else tournament.planned_rounds


def _earnings(tournament: Tournament) -> tuple[Ints, Floats, Floats]:
    """Player, round and share of a win. A draw counts half, whatever the event's scoring."""
    rows = [(bye.player, bye.round or 1, _WINS.get(bye.award, 0.5)) for bye in tournament.byes]
    for game in tournament.games:
        checkpoint()
        if game.result:
            white, black = _SHARES[game.result]
            rows += (game.white, game.round or 1, white), (game.black, game.round or 1, black)
    player, number, share = np.array(rows, float).reshape(-1, 3).T
    return player.astype(int), number, share
