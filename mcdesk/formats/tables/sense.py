"""Refuses a reading that makes no sense, and says what is wrong with it."""

import re

from mcdesk.formats.listing.evidence import has_totals
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.tables import looks
from mcdesk.formats.tables.grid import LINES_SAMPLED, Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.words.columns import Column
from mcdesk.wording import say

_FIGURE = re.compile(r"\d+[.):]|\d*½|\d+[.,]\d+")
_SIGNED_CELL = re.compile(r"[-+=][A-Za-z]\d{1,4}|\d{1,4}[wb][10½=+-]")


def refuse_odd_names(listing: Listing) -> None:
    """Such names show that the columns were cut in the wrong places."""
    places: dict[str, Place] = {each.person.name: each.place for each in listing.entrants}
    for game in listing.games:
        places.setdefault(game.white.name, game.place)
        places.setdefault(game.black.name, game.place)
    # Players may all go by their numbers, and one may be called 007.
    numbers = [name for name in places if name.isdigit()]
    are_odd = len(numbers) < len(places) and (len(numbers) > 1 or len("".join(numbers)) < 3)
    for name, place in () if listing.verbatim else places.items():
        if (
            (are_odd and name.isdigit())
            or _FIGURE.fullmatch(name)
            or any(map(_SIGNED_CELL.fullmatch, name.split()))
            or re.search(r"(?:^| )\d?½(?: |$)", name)
            or len(re.findall(r"(?<!\S)\d[\d.,]*(?!\S)", name)) > 2
            or re.search(r" \d{3,4} \d+[.,][05]\b", name)  # a rating and a total
            or looks.holds_result(name)
        ):
            raise place.problem(
                say(
                    "{name} would be a player's name, so the columns were not understood. Put "
                    "each name and each result in a cell of its own, under a header.",
                    name=quoted(name),
                )
            )


def refuse_results_without_games(listing: Listing, rows: list[Row]) -> None:
    """For a table that was read as a list of players."""
    names = listing.names
    for row in rows:
        if _has_results(row, names):
            raise row.place.problem(
                say(
                    "There are results here, but no games could be made of them. The header "
                    "should name White, Black and Result, or number the rounds or the opponents."
                )
            )


def refuse_bare_standings(listing: Listing) -> None:
    if has_totals(listing):
        raise listing.entrants[0].place.problem(
            say(
                "These are standings without games, so it is unknown who has played whom. Open "
                "the crosstable or the list of games. To start afresh with these players, paste "
                "them into a new tournament."
            )
        )


def _has_results(row: Row, names: set[str]) -> bool:
    cells = row.filled if row.filled[1:] else row.filled[0].split()
    scores = [cell for cell in cells[1:] if looks.is_score(cell) or looks.is_diagonal(cell)]
    return (
        any(map(looks.is_result, cells))
        or looks.tells_a_game(row.text)
        or sum(looks.is_round_cell(cell) or cell in ("½", "=") for cell in cells) > 1
        or (len(scores) > 2 and "1" in scores and any(map(looks.is_diagonal, scores)))
        or (bool(scores) and len(names.intersection(cells)) > 1)
    )


def refuse_incomplete(rows: list[Row]) -> None:
    """Where no table was found, names what the most header-like row lacks."""
    for row in rows[:LINES_SAMPLED]:
        header = Header(row.cells)
        if header.kind and len(row.filled) > 1:
            raise row.place.problem(say("There is a header, but no row below it."))
        if header.first(Column.RESULT, Column.ROUND) is not None:
            if header.all(Column.WHITE):
                raise row.place.problem(say("The header has no column for Black."))
            if header.all(Column.BLACK):
                raise row.place.problem(say("The header has no column for White."))
        if header.numbered() and header.first(Column.RATING, Column.POINTS) is not None:
            raise row.place.problem(say("The header has no column for the players' names."))
