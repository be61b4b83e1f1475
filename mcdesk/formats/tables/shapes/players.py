"""The players of a player list or crosstable, a row each."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.spelling import parse_points, parse_rating
from mcdesk.formats.tables.decorated_names import undecorated, without_bracketed_labels
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.guidance import RATING, Guidance
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.shapes.details import detail_columns, details_in, whole_in
from mcdesk.formats.tables.table import Block
from mcdesk.formats.tables.titles import TIEBREAK_NOTE, annotated_tiebreaks, titled
from mcdesk.formats.words import headings
from mcdesk.formats.words.columns import GAMES_PLAYED, WINS, Column
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import say

_WITH_RATING = re.compile(r"(.+?) ?[(\[](\d{3,4})(?:[,;/ ]+[\d.,½]+)?[)\]]")
_FOOTNOTE = re.compile(r"(?<=[\w)]) ?(?:\*{1,3}\)|\[[a-z]\])$")  # Chess-Results', Wikipedia's
_RANK = re.compile(r"^\d{1,4}\. (?=\w)")
_LEADER = re.compile(r"(?: \(\d+\)\.+| ?\.{3,})(?: ?[A-Z]{2})?$")  # WinTD's dots, and the state
_UNRATED = re.compile(r" \((?:unr\.?|unrated|-+)\)$", re.IGNORECASE)
_START_LIST = re.compile(headings.START_LIST, re.IGNORECASE)
_START_NUMBER = re.compile(r"s|tnr", re.IGNORECASE)  # SNo, Snr, Start no., Seed
SUMMARY = re.compile(rf"(?:{headings.SUMMARY})e?\b.*", re.IGNORECASE)


@lru_cache(maxsize=4096)
def person_in(cell: str) -> Person:
    """'Ada', 'Ada (NED)', 'Ada (1900)', or with her score so far, 'Ada (1900 1.5)'."""
    for extra in (_RANK, _FOOTNOTE, _LEADER, _UNRATED):
        cell = extra.sub("", cell)
    cell, labels = without_bracketed_labels(cell)
    match = _WITH_RATING.fullmatch(cell)
    person = Person(match[1], int(match[2]) or None) if match else Person(cell)
    return undecorated(person, labels) if labels else person


def rating_in(row: Row, columns: Iterable[int], guidance: Guidance) -> int | None:
    """The first that is filled in, as a national rating stands in for FIDE's."""
    for column in columns:
        try:
            rating = parse_rating(row.cell(column))
        except InputError as error:
            rating = guidance.meaning(error, row.cell(column), row.at(column), RATING)
        if rating:
            return rating
    return None


def player_rows(block: Block) -> list[Row]:
    """Without the remarks around them."""
    header = block.header
    named = [
        row
        for row in block.rows
        if name_in(row, header) and not row.is_prose and not TIEBREAK_NOTE.search(row.filled[0])
    ]
    last_full = max((at for at, row in enumerate(named) if len(row.filled) > 1), default=len(named))
    rows = []
    for at, row in enumerate(named):
        name = name_in(row, header)
        is_remark = name.startswith("#") or (
            at > last_full and (":" in name or name.count(" ") > 4)
        )
        if not (is_remark or (at == len(named) - 1 and SUMMARY.fullmatch(name))):
            rows.append(row)
    return rows


def with_entrants(block: Block, rows: list[Row]) -> Listing:
    """A listing with an entrant for each of the rows."""
    if not rows:
        raise block.rows[0].place.problem(say("The column of names is empty."))
    PLAYERS.check(max(len(rows), PLAYERS.low))
    for row in rows:
        block.refuse_overflow(row)
    listing = titled(block)
    listing.tiebreaks = annotated_tiebreaks(block)
    listing.entrants = _with_start_numbers(block, rows, _entrants(block, rows, person_in))
    return listing


def read(block: Block) -> Listing:
    rows = [row for row in player_rows(block) if not is_bye(name_in(row, block.header))]
    return with_entrants(block, rows)


def verbatim(block: Block) -> list[Entrant]:
    """From a list that mcdesk wrote, where every row is a player and every name is whole."""
    return _entrants(block, [row for row in block.rows if name_in(row, block.header)], Person)


def _with_start_numbers(block: Block, rows: list[Row], entrants: list[Entrant]) -> list[Entrant]:
    """A column of numbers may as well count the rows of a ranking, or of an alphabetical list."""
    header = block.header
    is_start_list = any(_START_LIST.match(title) for title in block.title_lines)
    for column in header.all(Column.NUMBER):
        numbers = [whole_in(row, column) or 0 for row in rows]
        if sorted(numbers) != list(range(1, len(rows) + 1)):
            continue
        if (
            is_start_list
            or numbers != sorted(numbers)
            or _START_NUMBER.match(header.titles[column])
        ):
            return [
                entrant._replace(person=entrant.person._replace(number=number))
                for entrant, number in zip(entrants, numbers, strict=True)
            ]
    return entrants


def name_in(row: Row, header: Header) -> str:
    family = f"{row.cell(header.first(Column.NAME_PREFIX))} {row.cell(header.name_column)}".strip()
    return ", ".join(filter(None, (family, row.cell(header.first(Column.FIRST_NAME)))))


def _entrants(block: Block, rows: list[Row], named: Callable[[str], Person]) -> list[Entrant]:
    header = block.header
    details = detail_columns(header, header.name_column)
    games, wins = (next(iter(header.titled(words)), None) for words in (GAMES_PLAYED, WINS))
    entrants = []
    for row in rows:
        person = named(name_in(row, header))
        rating, rapid, blitz = (
            rating_in(row, header.all(kind), block.guidance)
            for kind in (Column.RATING, Column.RAPID_RATING, Column.BLITZ_RATING)
        )
        known = details_in(row, details).filled_from(person.details)
        entrants.append(
            Entrant(
                row.place,
                person._replace(rating=rating or person.rating, details=known),
                parse_points(row.cell(header.first(Column.POINTS))),
                rapid,
                blitz,
                whole_in(row, header.first(Column.RANK)),
                tuple(parse_points(row.cell(column)) for column in header.tiebreaks),
                whole_in(row, games),
                whole_in(row, wins),
            )
        )
    return entrants
