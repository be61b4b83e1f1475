"""The players of a player list or crosstable, a row each."""

import re

from mcdesk.formats.listing.listing import Entrant, Listing, Person
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.spelling import parse_points, parse_rating
from mcdesk.formats.tables.details import detail_columns, details_in, whole_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.sections import TIEBREAK_NOTE, Section, annotated_tiebreaks, titled
from mcdesk.formats.tables.titles import Column
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import say, shortlist

_WITH_RATING = re.compile(r"(.+?) ?[(\[](\d{3,4})(?:[,;/ ]+[\d.,½]+)?[)\]]")
_FOOTNOTE = re.compile(r"(?<=\w) ?\*{1,3}\)$")  # as Chess-Results marks a fixed board
_SCORE = re.compile(r"\d*½|\d+[.,]5|[01] ?[-–:] ?[01]|\d+[wb][10½]")
_START_LIST = re.compile(r"starting rank|start(?:rang|liste|lijst)|setzliste", re.IGNORECASE)
_START_NUMBER = re.compile(r"s|tnr", re.IGNORECASE)  # SNo, Snr, Start no., Seed
SUMMARY = re.compile(r"(total|totaal|gesamt|summe|average|gemiddeld|durchschnitt)e?\b.*", re.I)


def person_in(cell: str) -> Person:
    """'Ada', 'Ada (1900)', or with her score so far, 'Ada (1900 1.5)'."""
    cell = _FOOTNOTE.sub("", cell)
    match = _WITH_RATING.fullmatch(cell)
    return Person(match[1], int(match[2]) or None) if match else Person(cell)


def player_rows(section: Section, listing: Listing) -> list[Row]:
    """Adds the entrants to `listing`, and returns their rows. Remarks around them are left out."""
    header = section.header
    annotated_tiebreaks(section, listing)
    table = [row for row in section.rows if not TIEBREAK_NOTE.search(row.filled[0])]
    named = [row for row in table if _name(row, header)]
    if len(named) > 2 * PLAYERS.high:  # more than remarks could explain
        PLAYERS.check(len(named))
    if section.rows and not named:
        raise section.rows[0].place.problem(say("The column of names is empty."))
    full = [index for index, row in enumerate(named) if len(row.filled) > 1]
    rows, skipped = [], []
    for index, row in enumerate(named):
        name = _name(row, header)
        is_below = bool(full) and index > full[-1]
        is_remark = name.startswith("#") or (is_below and (":" in name or name.count(" ") > 4))
        if is_remark or (index == len(named) - 1 and SUMMARY.fullmatch(name)):
            skipped.append(str(row.place))
            continue
        section.refuse_overflow(row)
        rows.append(row)
        listing.entrants.append(_entrant(row, header, person_in(name)))
    inside = (row for row in section.rows if row.place < named[-1].place)
    skipped += [str(row.place) for row in inside if not _name(row, header) and row.filled[1:]]
    if skipped:
        listing.notes.append(say("Skipped, as no player: {places}.", places=shortlist(skipped, 5)))
    listing.entrants = _with_start_numbers(section, rows, listing.entrants)
    return rows


def read(section: Section) -> Listing:
    listing = titled(section)
    player_rows(section, listing)
    has_scores = any(_SCORE.fullmatch(cell) for row in section.rows for cell in row.cells)
    if has_scores or any(entrant.printed_points for entrant in listing.entrants):
        listing.notes.append(
            say("The table has scores but no games, so only its players are read.")
        )
    listing.entrants = [
        entrant._replace(printed_points=None, printed_rank=None, printed_tiebreaks=())
        for entrant in listing.entrants
        if not is_bye(entrant.person.name)
    ]
    return listing


def verbatim(section: Section) -> list[Entrant]:
    """From a list that mcdesk wrote, where every row is a player and every name is whole."""
    named = [(row, name) for row in section.rows if (name := _name(row, section.header))]
    return [_entrant(row, section.header, Person(name)) for row, name in named]


def _with_start_numbers(
    section: Section, rows: list[Row], entrants: list[Entrant]
) -> list[Entrant]:
    """A column of numbers may as well count the rows of a ranking, or of an alphabetical list."""
    header = section.header
    is_start_list = any(_START_LIST.match(title) for title in section.titles)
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


def _name(row: Row, header: Header) -> str:
    family = row.cell(next(iter(header.all(Column.LAST_NAME) or header.name_columns()), None))
    family = f"{row.cell(header.first(Column.NAME_PREFIX))} {family}".strip()
    return ", ".join(filter(None, (family, row.cell(header.first(Column.FIRST_NAME)))))


def _entrant(row: Row, header: Header, person: Person) -> Entrant:
    def rating(kind: Column) -> int | None:
        """The first that is filled in, as a national rating stands in for FIDE's."""
        for column in header.all(kind):
            with row.at(column).blamed():
                if value := parse_rating(row.cell(column)):
                    return value
        return None

    name = header.first(Column.LAST_NAME) or next(iter(header.name_columns()), None)
    details = details_in(row, detail_columns(header, name))
    return Entrant(
        row.place,
        person._replace(rating=rating(Column.RATING) or person.rating, details=details),
        parse_points(row.cell(header.first(Column.POINTS))),
        rating(Column.RAPID_RATING),
        rating(Column.BLITZ_RATING),
        whole_in(row, header.first(Column.RANK)),
        tuple(parse_points(row.cell(column)) for column in header.tiebreaks),
    )
