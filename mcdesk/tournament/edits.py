"""Edits that change who plays, or whom."""

from dataclasses import replace
from itertools import count

from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import System, Tournament


def without_player(tournament: Tournament, gone: int) -> Tournament:
    """Their games, byes and records go with them."""

    def moved(player: int) -> int:
        return player - (player > gone)

    winner = tournament.play_off_winner
    return replace(
        tournament,
        players=tournament.players[:gone] + tournament.players[gone + 1 :],
        games=tuple(
            replace(game, white=moved(game.white), black=moved(game.black))
            for game in tournament.games
            if gone not in (game.white, game.black)
        ),
        byes=tuple(replace(b, player=moved(b.player)) for b in tournament.byes if b.player != gone),
        head_to_head=tuple(
            replace(record, player=moved(record.player), opponent=moved(record.opponent))
            for record in tournament.head_to_head
            if gone not in (record.player, record.opponent)
        ),
        play_off_winner=None if winner is None or winner == gone else moved(winner),
    )


def with_new_player(tournament: Tournament) -> Tournament:
    """In a round-robin they meet everyone as often as the others do, in rounds still to be set."""
    taken = {player.name.casefold() for player in tournament.players}
    newcomer = len(tournament.players)
    name = next(f"Player {n}" for n in count(newcomer + 1) if f"player {n}" not in taken)
    cycles = round(len(tournament.games) / (newcomer * (newcomer - 1) / 2))
    games = (
        Game(newcomer, other) if (other + cycle) % 2 else Game(other, newcomer)
        for cycle in range(cycles if tournament.system is System.ROUND_ROBIN else 0)
        for other in range(newcomer)
    )
    return replace(
        tournament, players=(*tournament.players, Player(name)), games=(*tournament.games, *games)
    )


def with_bye_replaced(tournament: Tournament, old: Bye | None, new: Bye | None) -> Tournament:
    byes = list(tournament.byes)
    if old:
        byes.remove(old)
    return replace(tournament, byes=(*byes, new) if new else tuple(byes))
