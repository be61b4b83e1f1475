"""Gives a header to rows that have none, where their cells leave no doubt what they are."""

import re
from collections import Counter

from mcdesk.errors import InputError
from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.spelling import parse_result
from mcdesk.formats.tables import spaced, typed
from mcdesk.formats.tables.crosstable import columns_named_for
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.header import Header, Layout
from mcdesk.formats.tables.sections import Section
from mcdesk.formats.tables.titles import Column
from mcdesk.tournament.tournament import PLAYERS
from mcdesk.wording import phrase, say

ROWS_SAMPLED = 200

_LABELS = {
    Column.ROUND: phrase("Round"),
    Column.WHITE: phrase("White"),
    Column.BLACK: phrase("Black"),
    Column.RATING: phrase("Rating"),
    Column.RESULT: phrase("Result"),
}


def section_of(sheet: Sheet) -> Section | None:
    is_long = len(sheet.rows) > PLAYERS.high
    if is_long and not section_of(sheet._replace(rows=sheet.rows[:ROWS_SAMPLED])):
        return None
    readers = [_matrix, _game_columns, typed.section_of]
    readers.insert(0 if sheet.delimiter == "  " else 2, spaced.section_of)
    return next(filter(None, (read(sheet) for read in readers)), None)


def _titles(rows: list[Row]) -> list[str]:
    return [" ".join(row.filled) for row in rows]


def _matrix(sheet: Sheet) -> Section | None:
    """The corner above the names is empty, or has a word that is not known."""
    for at, row in enumerate(sheet.rows[:20]):
        below = [each for each in sheet.rows[at + 1 : at + ROWS_SAMPLED] if len(each.filled) > 1]
        wordy = (
            column
            for column in range(min(4, len(row.cells)))
            if below and all(re.search(r"[^\W\d]{2}", each.cell(column)) for each in below)
        )
        if len(row.filled) < 2 or (column := next(wordy, None)) is None:
            continue
        header = Header([*row.cells[:column], Column.NAME.name, *row.cells[column + 1 :]])
        numbers = list(header.numbered())
        counts_up = len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))
        if counts_up or columns_named_for(header, [each.cell(column) for each in below]):
            titles, rows = _titles(sheet.rows[:at]), sheet.rows[at + 1 :]
            return Section(sheet, header, Layout.CROSSTABLE, titles, rows, corner=row.cell(column))
    return None


def _kind(cell: str) -> Column | None:
    if re.fullmatch(r"\d{3,4}", cell):
        return Column.RATING
    if re.fullmatch(r"\d{1,2}\.?", cell):
        return Column.NUMBER
    try:
        return Column.RESULT if parse_result(cell) and len(cell) > 1 else None
    except InputError:
        is_name = re.search(r"[^\W\d]", cell) and not re.fullmatch(TITLE, cell)
        return Column.NAME if is_name else None


def _game_columns(sheet: Sheet) -> Section | None:
    rows = [row for row in sheet.rows[:ROWS_SAMPLED] if len(row.filled) > 1]
    kinds: list[Column | None] = []
    for column in range(min(30, max((len(row.cells) for row in rows), default=0))):
        found = Counter(filter(None, (_kind(row.cell(column)) for row in rows)))
        is_result = found[Column.RESULT] and found[Column.RESULT] >= found[Column.NAME]
        kinds.append(
            Column.RESULT if is_result else max(found, key=found.__getitem__, default=None)
        )
    if (kinds.count(Column.NAME), kinds.count(Column.RESULT)) != (2, 1):
        return None
    if kinds[0] is Column.NUMBER and kinds.count(Column.NUMBER) == 1:
        kinds[0] = Column.ROUND
    for colour in (Column.WHITE, Column.BLACK):
        kinds[kinds.index(Column.NAME)] = colour
    start = sheet.rows.index(rows[0])
    titles = _titles(sheet.rows[:start])
    start += _kind(rows[0].cell(kinds.index(Column.RESULT))) is Column.NAME  # a foreign header
    kinds = [kind if kind in _LABELS else None for kind in kinds]
    note = say(
        "The table has no known header. Its columns are read as: {columns}.",
        columns=", ".join(say(_LABELS[kind]) for kind in kinds if kind),
    )
    return Section(sheet, Header.of(*kinds), Layout.GAMES, titles, sheet.rows[start:], [note])
