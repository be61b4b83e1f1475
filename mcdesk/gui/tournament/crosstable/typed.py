"""Names and ratings as they are typed or pasted into a cell."""

from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.names import tidy
from mcdesk.formats.spelling import parse_rating, quoted
from mcdesk.gui.tournament.crosstable.columns import Column, Fact
from mcdesk.tournament.tournament import Tournament

TYPED = (Fact.NAME, Fact.RATING)


def with_typed(tournament: Tournament, player: int, column: Column, text: str) -> Tournament:
    person = tournament.players[player]
    if column is Fact.NAME:
        return tournament.with_player(player, replace(person, name=tidy(text)))
    return tournament.with_player(player, replace(person, rating=typed_rating(text)))


def typed_rating(text: str) -> int | None:
    """A file may spell 'unrated' in any way, but at the keyboard a word is more likely a slip."""
    if text.strip(" -–").casefold() not in ("", "unrated") and not any(map(str.isdigit, text)):
        raise InputError(f"{quoted(text)} is not a rating. Type a number, or nothing for unrated.")
    return parse_rating(text)
