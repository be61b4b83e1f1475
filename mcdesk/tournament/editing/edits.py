"""Edits that change who plays, or whom."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from mcdesk.tournament.game import Bye
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def renumbered(tournament: Tournament, order: Sequence[int]) -> Tournament:
    """With these players, in this order. Whoever is left out takes their games and byes along."""
    if list(order) == list(range(len(tournament.players))):
        return tournament
    moved = {old: new for new, old in enumerate(order)}
    winner = tournament.play_off_winner
    return replace(
        tournament,
        players=tuple(tournament.players[old] for old in order),
        games=tuple(
            replace(game, white=moved[game.white], black=moved[game.black])
            for game in tournament.games
            if game.white in moved and game.black in moved
        ),
        byes=tuple(
            replace(b, player=moved[b.player]) for b in tournament.byes if b.player in moved
        ),
        head_to_head=tuple(
            replace(record, player=moved[record.player], opponent=moved[record.opponent])
            for record in tournament.head_to_head
            if record.player in moved and record.opponent in moved
        ),
        swiss=tournament.swiss.renumbered(moved.get),
        bracket=tournament.bracket.renumbered(moved.get),
        play_off_winner=None if winner is None else moved.get(winner),
    )


def without_player(tournament: Tournament, gone: int) -> Tournament:
    return renumbered(tournament, [p for p in range(len(tournament.players)) if p != gone])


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
