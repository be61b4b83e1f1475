"""Which games count and which are still open, once withdrawals are allowed for."""

from dataclasses import replace

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import Tournament


def counted_games(tournament: Tournament) -> dict[int, Game]:
    """The games that count, by index, with those left by a withdrawn player as forfeits."""
    return _counted_among(dict(enumerate(tournament.games)), tournament)


def _counted_among(games: dict[int, Game], tournament: Tournament) -> dict[int, Game]:
    checkpoint()
    for index in tournament.system.void_games(tournament):
        games.pop(index, None)
    gone = {index for index, player in enumerate(tournament.players) if player.withdrawn}
    listed = games.items() if gone else ()
    for index, game in [(at, g) for at, g in listed if g.white in gone or g.black in gone]:
        absent = [player for player in (game.white, game.black) if player in gone]
        if tournament.annulled.intersection(absent):
            del games[index]
        elif game.result is None:
            forfeit = game.result_giving(absent[0], Outcome.FORFEIT_LOSS)
            games[index] = replace(game, result=Result.DOUBLE_FORFEIT if absent[1:] else forfeit)
    return games


def round_reached(tournament: Tournament) -> int:
    """The last that has begun. A game played ahead of its round does not skip those in between."""
    begun = tournament.begun_rounds
    if begun.issuperset(range(1, tournament.latest_round)):  # which spares a large event the rest
        return tournament.latest_round
    waiting = {game.round for game in open_games(tournament).values()} - begun
    return min([tournament.latest_round, *(number - 1 for number in waiting if number)])


def forfeits_to_come(tournament: Tournament) -> frozenset[int]:
    """The forfeits that a withdrawal will bring in rounds not yet reached. Only trials count them.

    A round that has to be paired is reached by its pairing, and any other by its first result.
    """
    system = tournament.system
    gone = [index for index, player in enumerate(tournament.players) if player.withdrawn]
    if not gone or system.pairs_by_round or system.has_bracket or is_over(tournament):
        return frozenset()
    reached = round_reached(tournament)
    return frozenset(
        index
        for player in gone
        for index in tournament.games_of[player]
        if (game := tournament.games[index]).result is None
        if game.round is None or game.round > reached
        if not tournament.annulled & {game.white, game.black}
    )


def table_games(tournament: Tournament) -> dict[int, Game]:
    """The games that count, as the real table has them."""
    to_come = {index: tournament.games[index] for index in forfeits_to_come(tournament)}
    return counted_games(tournament) | to_come


def open_games(tournament: Tournament) -> dict[int, Game]:
    """The games that are still to be decided, by index, in playing order."""
    games, open_results = tournament.games, tournament.open_results
    counted = _counted_among({at: games[at] for at in tournament.undecided}, tournament)
    return {at: game for at, game in counted.items() if game.result in open_results}


def is_over(tournament: Tournament) -> bool:
    return not tournament.system.has_games_to_come(tournament) and not open_games(tournament)


def with_withdrawal(tournament: Tournament, player: int, *, withdrawn: bool) -> Tournament:
    """In a Swiss, the byes they asked for lapse, and forfeits that later pairings rest on stay."""
    changed = tournament.with_player(
        player, replace(tournament.players[player], withdrawn=withdrawn)
    )
    if not tournament.system.pairs_by_round:
        return changed
    paired = tournament.paired_rounds
    if withdrawn:
        byes = (b for b in tournament.byes if b.player != player or (b.round or 0) <= paired)
        return replace(changed, byes=tuple(byes))
    return changed.with_results(
        {
            index: game.result
            for index, game in counted_games(tournament).items()
            if (game.round or 0) < paired and game.result is not tournament.games[index].result
        }
    )
