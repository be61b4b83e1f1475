"""Players as they are typed or pasted: a line each, with or without a header."""

import re

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.spelling import parse_rating, quoted
from mcdesk.formats.tables.blocks import blocks
from mcdesk.formats.tables.decorated_names import is_label, undecorated, without_bracketed_labels
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.guidance import NO_GUIDANCE
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.shapes import players
from mcdesk.formats.tables.sheets.text import text_sheet
from mcdesk.formats.words.columns import Column
from mcdesk.tournament.player import Player
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import say

_NUMBERING = re.compile(r"(?:\d{1,4}[.):]\s*|\d{1,3}[\s,;]+|[-*•]\s+)(?=[^\W\d]|\")")
_RATING = r"\d[.,']?\d{3}|\d{3,6}|0|unrated|unr\.?"
_RATING_LAST = re.compile(
    rf"(.+?)(?:[\s,:=–-]+?|(?=[(\[]))[(\[]?(?:elo |dwz )?({_RATING})[)\]]?"
    rf"((?:[\s,]+\(?(?:[A-Z]{{3}}|{TITLE})\)?){{0,2}})",
    re.IGNORECASE,
)
_NO_PLAYER = re.compile(
    r"[<>{}½]|https?:|\b[01] ?[-–:] ?[01]\b|1/2|\b\d+[wb][01=+-]|[a-z]{4}[.?!]$"
)
_RATING_FIRST = re.compile(r"(\d{4})[\s,]+(\D.*)")


def parse_players(text: str) -> list[Player]:
    """'Ada 1900', 'Caruana, Fabiano, 2795', '1. Bram (1800)', 'Cleo', or rows of a table."""
    tables = [block for block in blocks(text_sheet(text), NO_GUIDANCE) if block.rows]
    table = next((t for t in tables if t.header.kind in (Kind.PLAYERS, Kind.CROSSTABLE)), None)
    listing = players.read(table) if table else typed(text)
    found: dict[str, Place] = {}
    field = []
    for place, written, _, rapid, blitz, *_ in listing.entrants:
        person = undecorated(written, [])
        if (first := found.setdefault(person.name.casefold(), place)) != place:
            raise place.problem(say("{name} is already on {place}.", name=person.name, place=first))
        with place.blamed():
            field.append(Player(person.name, person.rating, rapid, blitz, **person.details.known))
    return field


def could_be_players(rows: list[Row]) -> bool:
    """Not prose, and not a table of games or of anything else whose header is unknown."""
    lines = [row.text for row in rows]
    names = {next((c for c in row.cells if any(map(str.isalpha, c))), "") for row in rows}
    return (
        len(rows) > 1
        and 4 * len(names - {""}) >= 3 * len(rows)
        and not any(_NO_PLAYER.search(line) or line.count(" ") > 9 for line in lines)
        and all(sum(len(cell) == 1 for cell in row.cells) < 3 for row in rows)
    )


def typed(text: str) -> Listing:
    listing = Listing()
    for number, line in enumerate(text.splitlines(), start=1):
        place = Place(0, number)
        line = line[:1000].strip(" \t,;|\ufeff")
        if not tidy(line) or line.startswith("#") or _is_heading(line):
            continue
        with place.blamed():
            person = _person(line)
        if not any(map(str.isalpha, person.name)) and not person.name.strip("0123456789.,"):
            raise place.problem(say("{text} has no name.", text=quoted(line)))
        listing.entrants.append(Entrant(place, person))
        if len(listing.entrants) > PLAYERS.high:
            raise place.problem(
                say("An event can have {most:,} players at most.", most=PLAYERS.high)
            )
    return listing


def _is_heading(line: str) -> bool:
    if any(map(str.isdigit, line)):
        return False
    words = Header(re.split(r"[\s,;:]+", line))
    return line.endswith(":") or (words.known == len(words.filled) and bool(words.all(Column.NAME)))


def _person(line: str) -> Person:
    line = line[match.end() :] if (match := _NUMBERING.match(line)) else line
    bare, labels = without_bracketed_labels(line)
    cells = [tidy(cell).strip('"') for cell in re.split(r"[\t;|]", bare)]
    if any(cell and not (is_label(cell) or cell.isdigit()) for cell in cells):
        labels += filter(is_label, cells)
        cells = [cell for cell in cells if not is_label(cell)]
    cells = [cell for cell in cells if cell] or [line]
    ratings = [cell for cell in cells if re.fullmatch(r"\d[.,']?\d{3}|\d{3}", cell)]
    name = next((cell for cell in cells if not cell.isdigit() and cell not in ratings), cells[0])
    rating = ratings[0] if ratings else ""
    if not rating and (match := _RATING_LAST.fullmatch(name)):
        name, rating = match[1], match[2]
        labels += re.findall("[A-Z]{2,}", match[3])
    elif not rating and (match := _RATING_FIRST.fullmatch(name)):
        name, rating = match[2], match[1]
    return undecorated(Person(name.strip('" ,'), parse_rating(rating)), labels)
