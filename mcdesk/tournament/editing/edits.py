"""Edits that change who plays, or whom."""

from dataclasses import replace
from itertools import count

from mcdesk.tournament.game import Bye
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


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
        swiss=tournament.swiss.renumbered(lambda p: None if p == gone else moved(p)),
        bracket=tournament.bracket.renumbered(lambda p: None if p == gone else moved(p)),
        play_off_winner=None if winner is None or winner == gone else moved(winner),
    )


def with_new_player(tournament: Tournament) -> Tournament:
    """A late entry, under a name still to be changed."""
    taken = {player.name.casefold() for player in tournament.players}
    names = (say("Player {number}", number=n) for n in count(len(tournament.players) + 1))
    name = next(name for name in names if name.casefold() not in taken)
    return tournament.system.with_late_entry(tournament, Player(name))


def with_bye_replaced(tournament: Tournament, old: Bye | None, new: Bye | None) -> Tournament:
    byes = list(tournament.byes)
    if old:
        byes.remove(old)
    return replace(tournament, byes=(*byes, new) if new else tuple(byes))
