"""What the exports share: the system to state, and a row for every game, bye and idle player."""

from collections.abc import Iterator
from typing import NamedTuple

from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result, usual_result
from mcdesk.tournament.systems.catalogue import AS_LISTED, System
from mcdesk.tournament.tournament import Tournament

NOBODY = Player("BYE")


class GameRow(NamedTuple):
    round: int | None
    white: Player
    black: Player
    result: Result | None
    colours_known: bool = True


def stated_system(tournament: Tournament) -> System:
    """A round-robin whose pairings were taken out would get them back on being read."""
    return tournament.system if tournament.system.describes(tournament) else AS_LISTED


def game_rows(tournament: Tournament) -> Iterator[GameRow]:
    players = tournament.players
    for game in tournament.games:
        white, black = players[game.white], players[game.black]
        yield GameRow(game.round, white, black, game.result, game.colours_known)
    for bye in tournament.byes:
        yield GameRow(bye.round, players[bye.player], NOBODY, usual_result(bye.award))
    with_byes = {bye.player for bye in tournament.byes}
    for index, player in enumerate(players):
        if not tournament.games_of[index] and index not in with_byes:
            yield GameRow(None, player, NOBODY, None)
