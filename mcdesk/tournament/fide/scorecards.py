"""Each player's games as FIDE counts them: over the board, at one speed, and 1, ½ or 0."""

from functools import lru_cache

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.matches import all_matches, main_games
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

PLAYER, ROUND, OPPONENT, SCORE, OPEN_GAME, HAS_WHITE = range(6)  # what a line holds

SETTLED = -1
HALVES = {
    Outcome.WIN: 2,
    Outcome.DRAW: 1,
    Outcome.ARMAGEDDON_WIN: 1,
    Outcome.ARMAGEDDON_LOSS: 1,
    Outcome.LOSS: 0,
}
_NO_RESULT, _FORFEIT_WIN, _FORFEIT_LOSS = -1, -2, -3
_CODES = HALVES | {Outcome.FORFEIT_WIN: _FORFEIT_WIN, Outcome.FORFEIT_LOSS: _FORFEIT_LOSS}
_BY_SIDE = {None: (_NO_RESULT, _NO_RESULT)} | {
    r: (_CODES[r.white], _CODES[r.black]) for r in Result
}


class Scorecards:
    """Arrays are lines x players, in playing order. Never changed once built.

    On a line without a game a player meets themselves, and a forfeit win or the pairing's bye
    has 2 halves there. A bracket's open games may never be played, so they count as `unpaired`.
    """

    def __init__(self, tournament: Tournament) -> None:
        self.speed = rated_speed(tournament)
        self.rated_games = _at_speed(tournament, self.speed)
        self.players = np.arange(len(tournament.players))
        listed = _lines(tournament, self.rated_games)
        listed = listed[np.lexsort((listed[:, ROUND], listed[:, PLAYER]))]
        player = listed[:, PLAYER]
        line = np.arange(len(listed)) - np.searchsorted(player, player)
        lines = np.zeros((line.max(initial=-1) + 1, len(self.players), 6), np.int32)
        lines[:, :, OPPONENT], lines[:, :, OPEN_GAME] = self.players, SETTLED
        lines[line, player] = listed
        self.opponents: Ints = lines[:, :, OPPONENT].astype(np.int16)
        self.halves: Ints = lines[:, :, SCORE].astype(np.int8)  # 0 while open
        self.open_game: Ints = lines[:, :, OPEN_GAME]  # its index in the tournament, or SETTLED
        self.has_white: Flags = lines[:, :, HAS_WHITE] == 1
        self.is_open: Flags = self.open_game != SETTLED
        self.is_played: Flags = (self.opponents != self.players) & ~self.is_open
        self.unpaired: Ints = _most_unpaired(tournament)  # by player: further games, at most


@lru_cache(8)
def scorecards(tournament: Tournament) -> Scorecards:
    return Scorecards(tournament)


def rated_speed(tournament: Tournament) -> Speed:
    """Each speed has a rating of its own, so of an event in stages only one is told."""
    speeds = [stage.speed for stage in tournament.stages]
    return speeds[0] if speeds and tournament.model.speed not in speeds else tournament.model.speed


def _lines(tournament: Tournament, rated: list[int]) -> Ints:
    """A row for each, in no order. Annulled games are still rated."""
    games, last = [tournament.games[at] for at in rated], tournament.rounds + 1
    player = np.array([each for game in games for each in (game.white, game.black)], int)
    code = np.array([each for game in games for each in _BY_SIDE[game.result]], int)
    number = np.repeat([game.round or last for game in games], 2)
    index, side = np.repeat(rated, 2), np.arange(len(player))
    is_open = (code < 0) & np.isin(index, list(open_games(tournament)))
    is_in = ~np.array([each.withdrawn for each in tournament.players])[player]
    is_walkover = ~is_open & ((code == _FORFEIT_WIN) | (code == _NO_RESULT) & is_in)
    lines = np.column_stack(
        [
            player,
            number,
            np.where(is_walkover, player, player[side ^ 1]),
            np.where(is_walkover, 2, code.clip(0)),
            np.where(is_open, index, SETTLED),
            is_open & (side % 2 == 0),
        ]
    )
    counts = (code >= 0) | is_walkover | is_open & (not tournament.system.has_bracket)
    byes = (bye for bye in tournament.byes if bye.left_over)
    free = [(bye.player, bye.round or last, bye.player, 2, SETTLED, False) for bye in byes]
    return np.vstack([lines[counts], np.reshape(free, (-1, 6))]).astype(np.int32)


def _at_speed(tournament: Tournament, speed: Speed) -> list[int]:
    games, stages = tournament.games, tournament.stages
    if tournament.system.has_bracket:
        return main_games(tournament)
    if stages:
        return [
            at for at, stage in enumerate(tournament.stage_numbers) if stages[stage].speed is speed
        ]
    return list(range(len(games)))


def _most_unpaired(tournament: Tournament) -> Ints:
    most = np.full(len(tournament.players), len(rounds := tournament.unpaired_rounds))
    for player, _ in {(bye.player, bye.round) for bye in tournament.byes if bye.round in rounds}:
        most[player] -= 1
    if tournament.system.has_bracket:
        is_in = np.ones(len(most), bool)
        for match in (match for match in all_matches(tournament) if not match.is_bye):
            seated = [player for player in match.players if player is not None]
            if match.winner is None:
                done = sum(bool(tournament.games[i].result) for i in match.games[: match.length])
                entrants = [p for side in match.entrants for p in side if is_in[p]]
                most[seated if match.for_third_place else entrants] += match.length - done
            elif match.loser is not None:
                is_in[match.loser] = False
    return np.where([player.withdrawn for player in tournament.players], 0, most).clip(0)
