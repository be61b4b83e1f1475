"""Each player's games as FIDE counts them: over the board, at one speed, and 1, ½ or 0."""

from functools import lru_cache

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.matches import all_matches, main_games
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games

_Line = tuple[int, int, int, int, bool]  # round, opponent, halves, open game, has White

SETTLED = -1
HALVES = {
    Outcome.WIN: 2,
    Outcome.DRAW: 1,
    Outcome.ARMAGEDDON_WIN: 1,
    Outcome.ARMAGEDDON_LOSS: 1,
    Outcome.LOSS: 0,
}


class Scorecards:
    """Arrays are lines x players, in playing order. Never changed once built.

    On a line without a game a player meets themselves, and a forfeit win or the pairing's bye
    has 2 halves there. A bracket's open games may never be played, so they count as `unpaired`.
    """

    def __init__(self, tournament: Tournament) -> None:
        self.speed = rated_speed(tournament)
        self.rated_games = _at_speed(tournament, self.speed)
        by_player = _lines(tournament, self.rated_games)
        self.players = np.arange(len(by_player))
        lines = np.zeros((max(map(len, by_player)), len(by_player), 5), np.int32)
        lines[:, :, 1], lines[:, :, 3] = self.players, SETTLED
        for player, own in enumerate(by_player):
            if own:
                lines[: len(own), player] = sorted(own, key=lambda line: line[0])
        self.opponents: Ints = lines[:, :, 1].astype(np.int16)
        self.halves: Ints = lines[:, :, 2].astype(np.int8)  # 0 while open
        self.open_game: Ints = lines[:, :, 3]  # its index in the tournament, or SETTLED
        self.has_white: Flags = lines[:, :, 4] == 1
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


def _lines(tournament: Tournament, games: list[int]) -> list[list[_Line]]:
    """By player. Annulled games are still rated."""
    lines: list[list[_Line]] = [[] for _ in tournament.players]
    has_bracket = tournament.system.has_bracket
    to_play, last = open_games(tournament), tournament.rounds + 1
    for index in games:
        game = tournament.games[index]
        number = game.round or last
        for player, opponent in ((game.white, game.black), (game.black, game.white)):
            outcome, own = game.outcome(player), lines[player]
            if outcome in HALVES:
                own.append((number, opponent, HALVES[outcome], SETTLED, False))
            elif index in to_play:
                own += [(number, opponent, 0, index, player == game.white)] * (not has_bracket)
            elif outcome or tournament.players[player].withdrawn:
                own += [(number, player, 2, SETTLED, False)] * (outcome is Outcome.FORFEIT_WIN)
            else:  # the opponent has withdrawn
                own.append((number, player, 2, SETTLED, False))
    for bye in tournament.byes:
        if bye.left_over:
            lines[bye.player].append((bye.round or last, bye.player, 2, SETTLED, False))
    return lines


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
