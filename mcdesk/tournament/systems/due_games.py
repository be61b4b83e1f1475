"""The games that a bracket's results so far call for."""

from dataclasses import replace

from mcdesk.tournament.game import Game
from mcdesk.tournament.matches import Match, all_matches, decided_after, matches
from mcdesk.tournament.tournament import Tournament


def with_due_games(tournament: Tournament) -> Tournament:
    """Adds, at the end, the games of the part of the ladder that each match has come to."""
    under_way = (match for match in all_matches(tournament) if match.is_under_way)
    due = [game for match in under_way for game in _due(tournament, match)]
    if not due:
        return tournament
    bracket = tournament.bracket
    if bracket.rounds == 1:  # its length may have been read from the games that it had
        bracket = replace(bracket, lengths=match_lengths(tournament))
    return replace(tournament, games=(*tournament.games, *due), bracket=bracket)


def _due(tournament: Tournament, match: Match) -> list[Game]:
    """Colours alternate within a part. Those of its first game are drawn, so not yet known."""
    one, other = match.players
    assert one is not None
    assert other is not None
    games = [tournament.games[index] for index in match.games]
    played, listed = decided_after(games, match.slots, one)[0], len(games)
    for at in range(
        listed, 0 if played == len(match.slots) else played + match.slots[played].left + 1
    ):
        number = at + 1 if tournament.bracket.rounds == 1 else match.round
        before = games[-1] if games else Game(other, one)
        is_known = bool(at and match.slots[at - 1].left) and before.colours_known
        games.append(Game(before.black, before.white, number, colours_known=is_known))
    return games[listed:]


def match_lengths(tournament: Tournament) -> tuple[int, ...]:
    return tournament.bracket.lengths or tuple(row[0].length for row in matches(tournament))
