"""What the exports share: the event as others should count it, and a row for each game and bye."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mcdesk.tournament.bracket import WentThrough
from mcdesk.tournament.game import Bye
from mcdesk.tournament.matches import matches
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result, usual_result
from mcdesk.tournament.systems.catalogue import AS_LISTED
from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import counted_games, forfeits_to_come, table_games

NOBODY = Player("BYE")


class GameRow(NamedTuple):
    round: int | None
    white: int
    black: int | None  # None in a bye
    result: Result | None
    colours_known: bool = True


def marks_withdrawals(tournament: Tournament) -> bool:
    """Where writing out the forfeits would give points for rounds that are still to come.

    Not beside annulled games: without those, someone else might seem to have left early too.
    """
    return bool(forfeits_to_come(tournament)) and not tournament.annulled


def written_out(tournament: Tournament) -> Tournament:
    """With what follows from a withdrawal as forfeits and absences, since no format marks one."""
    if marks_withdrawals(tournament):
        return replace(tournament, games=tuple(table_games(tournament).values()))
    gone = [index for index, player in enumerate(tournament.players) if player.withdrawn]
    to_come = tournament.unpaired_rounds
    byes = [
        bye
        for bye in tournament.byes
        if bye.player not in tournament.annulled
        and not (bye.player in gone and bye.round in to_come)
    ]
    walkovers = (
        WentThrough(match.round, match.winner)
        for row in (matches(tournament) if tournament.system.has_bracket else ())
        for match in row
        if match.winner is not None and match.loser in gone
    )
    went_through = tuple(dict.fromkeys((*tournament.bracket.went_through, *walkovers)))
    plain = replace(
        tournament,
        bracket=replace(tournament.bracket, went_through=went_through),
        players=tuple(replace(player, withdrawn=False) for player in tournament.players),
        games=tuple(counted_games(tournament).values()),
        byes=(*byes, *(Bye(p, n, Outcome.FORFEIT_LOSS) for p in gone for n in to_come)),
    )
    # A round-robin that lacks games would get them back on being read.
    return plain if plain.system.describes(plain) else replace(plain, system=AS_LISTED)


def game_rows(tournament: Tournament) -> Iterator[GameRow]:
    """A player with neither a game nor a bye gets a row too, so as not to be lost."""
    for game in tournament.games:
        yield GameRow(game.round, game.white, game.black, game.result, game.colours_known)
    for bye in tournament.byes:
        is_nothing = bye.award is Outcome.FORFEIT_LOSS and not tournament.rules.scoring.loss
        award = Outcome.LOSS if is_nothing else bye.award
        yield GameRow(bye.round, bye.player, None, usual_result(award))
    with_byes = {bye.player for bye in tournament.byes}
    for index in range(len(tournament.players)):
        if not tournament.games_of[index] and index not in with_byes:
            yield GameRow(None, index, None, None)


def player_at(tournament: Tournament, index: int | None) -> Player:
    return NOBODY if index is None else tournament.players[index]


def shows_the_starting_order(rows: list[GameRow]) -> bool:
    """Whether the players first appear in that order, so that no numbers are needed."""
    seen = [*dict.fromkeys(p for row in rows for p in (row.white, row.black) if p is not None)]
    return seen == sorted(seen) and all(row.black is not None for row in rows)
