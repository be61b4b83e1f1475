"""What a withdrawal does to the games: FIDE's 50% rule."""

from dataclasses import replace

from mcdesk.tournament.game import Game
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.tournament import System, Tournament


def annulled_players(tournament: Tournament) -> frozenset[int]:
    """Those who left with under half their games played. Their games count for nobody."""

    def played_under_half(player: int) -> bool:
        results = [tournament.games[index].result for index in tournament.games_of[player]]
        return 2 * sum(bool(result and result.over_the_board) for result in results) < len(results)

    return frozenset(
        index
        for index, player in enumerate(tournament.players)
        if player.withdrawn and tournament.system is not System.SWISS and played_under_half(index)
    )


def counted_games(tournament: Tournament) -> dict[int, Game]:
    """The games that count, by index, with those left by a withdrawn player as forfeits."""
    annulled = annulled_players(tournament)
    counted = {}
    for index, game in enumerate(tournament.games):
        if game.white in annulled or game.black in annulled:
            continue
        absent = [p for p in (game.white, game.black) if tournament.players[p].withdrawn]
        if absent and game.result is None:
            forfeit = game.result_giving(absent[0], Outcome.FORFEIT_LOSS)
            game = replace(game, result=Result.DOUBLE_FORFEIT if len(absent) == 2 else forfeit)
        counted[index] = game
    return counted


def open_games(tournament: Tournament) -> dict[int, Game]:
    """The games that are still to be decided, by index, in playing order."""
    games = [item for item in counted_games(tournament).items() if tournament.is_open(item[1])]
    return dict(sorted(games, key=lambda item: item[1].round or tournament.rounds + 1))
