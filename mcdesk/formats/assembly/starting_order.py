"""Lists a tournament's players in another order, such as that of their pairing numbers."""

from collections.abc import Sequence
from dataclasses import replace

from mcdesk.tournament.tournament import Tournament


def in_order(tournament: Tournament, order: Sequence[int]) -> Tournament:
    """`order` has every player's present index. The games stay in their own order."""
    if list(order) == sorted(order):
        return tournament
    moved = {old: new for new, old in enumerate(order)}
    winner = tournament.play_off_winner
    return replace(
        tournament,
        players=tuple(tournament.players[old] for old in order),
        games=tuple(
            replace(g, white=moved[g.white], black=moved[g.black]) for g in tournament.games
        ),
        byes=tuple(replace(bye, player=moved[bye.player]) for bye in tournament.byes),
        head_to_head=tuple(
            replace(record, player=moved[record.player], opponent=moved[record.opponent])
            for record in tournament.head_to_head
        ),
        swiss=tournament.swiss.renumbered(moved.get),
        bracket=tournament.bracket.renumbered(moved.get),
        play_off_winner=None if winner is None else moved[winner],
    )
