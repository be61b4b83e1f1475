"""How far an event has come."""

from mcdesk.tournament.tournament import Tournament
from mcdesk.tournament.withdrawals import open_games, round_reached


def rounds_in_all(tournament: Tournament) -> int | None:
    """None where nothing says: a Swiss without an end, or listed games that lack a round."""
    if fixed := tournament.system.rounds_in_all(tournament):
        return max(fixed, tournament.rounds)
    if tournament.system.pairs_by_round or 0 in tournament.games_by_round:
        return None
    return tournament.rounds


def is_round_under_way(tournament: Tournament) -> bool:
    """Whether the latest round has games to come. A file of results alone does not list those."""
    latest, left = tournament.latest_round, open_games(tournament).values()
    if any(game.round == latest for game in left):
        return True
    listed = len(tournament.games_in(latest))
    is_short = tournament.system.has_cycles and listed < len(tournament.players) // 2
    return is_short and any(game.round is None for game in left)


def round_before(tournament: Tournament) -> int | None:
    """The one before the round that was played last. 0 is the start, and None is no result yet."""
    if not tournament.begun_rounds:
        return None
    return max(round_reached(tournament) - 1, 0)
