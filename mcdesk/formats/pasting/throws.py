"""Groups and their counts, as copied from a spreadsheet or typed in a message."""

import csv
import re
from typing import NamedTuple

from mcdesk.buffon.classroom import GROUPS, PupilGroup
from mcdesk.buffon.estimate import CROSSINGS, THROWS
from mcdesk.errors import InputError
from mcdesk.formats.typed_numbers import read_whole
from mcdesk.limits import Limit
from mcdesk.wording import say

MOST_CHARACTERS = 1_000_000
MOST_TITLE_ROWS = 4

ENDS_IN_TWO_NUMBERS = re.compile(r"(?<!\S)-?\d(?:[\d,.]*\d)? +-?\d[\d,.]*$")
SHARE = re.compile(
    r"(?<!\S)(\d[\d,.]*) ?(?:/|of|out of|van de|van|uit|op de|op) ?(\d[\d,.]*)$", re.IGNORECASE
)
# Titles may be English or Dutch, whatever the window speaks.
CROSSINGS_TITLE = r"cross|\bhit|touch|intersect|kruis|raak|treffer|snij"
THROWS_TITLES = (
    "throw|toss|drop|trial|tries|attempt|worp|gooi|poging",
    "needles|toothpicks|sticks|total|^n$|naalden|stokers|lucifers|totaal|^aantal$",
)
NAME_TITLE = "group|name|team|pupil|student|table|class|pair|groep|naam|leerling|tafel|klas"
DERIVED_TITLE = re.compile(
    r"%|\b(rate|share|ratio|not|no(?!\.| of)|non|miss\w*|mis|niet|geen|kans|(aan)?deel)\b",
    re.IGNORECASE,
)
YEAR = re.compile(r"20[1-9]\d")
RULE = re.compile(r":?[-=]{3,}:?")  # under the header of a table in plain text
SUM_ROW = re.compile(
    r"(grand |eind)?(totals?|sum|pooled|all|overall|totaal|totalen|som|samen|hele klas):?",
    re.IGNORECASE,
)


class CountColumns(NamedTuple):
    name: int | None
    throws: int
    crossings: int


def read_count(text: str, limit: Limit[int]) -> int | None:
    """An empty cell is None."""
    return read_whole(text, limit) if text.strip() else None


def read_column(text: str) -> list[str]:
    """The cells of text that is one column of counts. Other text has none."""
    cells = text.strip().splitlines()[: GROUPS.high + 1]
    is_column = all(re.fullmatch(r"[-−]?\d{0,20}|\d([,.]\d{3})+", cell.strip()) for cell in cells)
    return cells if is_column else []


def read_groups(text: str) -> tuple[PupilGroup, ...]:
    """A header may name the columns in any order. Without one: [name,] throws, crossings."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            say("That is too much text for at most {most:,} groups.", most=GROUPS.high)
        )
    rows = [(line, row) for line, row in enumerate(_split(text), 1) if any(row)]
    columns, body = _layout(rows)
    groups = []
    for line, row in body:
        name, throws, crossings = (_cell(row, column) for column in columns)
        if SUM_ROW.fullmatch(name) or _header(row) or RULE.fullmatch(throws):
            continue
        try:
            counts = read_count(throws, THROWS), read_count(crossings, CROSSINGS)
            groups.append(PupilGroup(name, *counts))
        except InputError as error:
            raise InputError(say("Line {line}: {problem}", line=line, problem=error)) from None
    if not groups:
        raise InputError(say("Found no counts. Copy a column of throws and a column of crossings."))
    GROUPS.check(len(groups))
    return tuple(groups)


def _split(text: str) -> list[list[str]]:
    lines = text.lstrip("\ufeff").splitlines()
    separator = next((mark for mark in "\t;|" if mark in text), None)
    ends = [line.rstrip()[-60:] for line in lines]
    spaced = any(ENDS_IN_TWO_NUMBERS.search(end) or SHARE.search(end) for end in ends)
    if separator is None and (spaced or "," not in text):
        return [_split_at_spaces(line.strip()) for line in lines]
    try:
        rows = csv.reader(lines, delimiter=separator or ",", skipinitialspace=True)
        return [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise InputError(say("This is not a table: {problem}.", problem=error)) from None


def _split_at_spaces(line: str) -> list[str]:
    if share := SHARE.search(line, max(0, len(line) - 60)):
        return [line[: share.start()].rstrip(": "), share[2], share[1]]
    cells = line.rsplit(maxsplit=2)
    return [""] * (3 - len(cells)) + cells


def _layout(rows: list[tuple[int, list[str]]]) -> tuple[CountColumns, list[tuple[int, list[str]]]]:
    """Finds the columns, and leaves out the header and any title above the counts."""
    first = next(
        (place for place, (_, row) in enumerate(rows) if sum(map(_is_number, row)) >= 2), len(rows)
    )
    # The nearest header above the counts, or else one under a title that looks like counts.
    for place in (*reversed(range(first)), *range(first, min(MOST_TITLE_ROWS, len(rows)))):
        if columns := _header(rows[place][1]):
            return columns, rows[place + 1 :]
    while first and _is_half_filled(rows[first - 1][1]):
        first -= 1
    body = rows[first:]
    used = sorted({column for _, row in body for column, cell in enumerate(row) if cell})
    if len(used) > 3 or any(re.fullmatch(r"0\d\d", cell) for _, row in body for cell in row[1:]):
        raise InputError(
            say(
                "Cannot tell which columns hold the counts. Put the titles Throws and Crossings "
                "above them, and leave out commas inside numbers."
            )
        )
    if len(used) < 2:
        return CountColumns(None, 0, 1), []
    return CountColumns(used[0] if len(used) == 3 else None, used[-2], used[-1]), body


def _header(row: list[str]) -> CountColumns | None:
    titles = {
        column: cell
        for column, cell in enumerate(row)
        if cell and not _is_number(cell) and not DERIVED_TITLE.search(cell)
    }

    def take(pattern: str) -> int | None:
        found = (column for column, title in titles.items() if re.search(pattern, title.lower()))
        column = next(found, None)
        if column is not None:
            del titles[column]
        return column

    crossings = take(CROSSINGS_TITLE)
    throws = next((column for column in map(take, THROWS_TITLES) if column is not None), None)
    if crossings is None or throws is None:
        return None
    name = take(NAME_TITLE)
    return CountColumns(
        0 if name is None and min(throws, crossings) > 0 else name, throws, crossings
    )


def _is_half_filled(row: list[str]) -> bool:
    """A group whose crossings are missing or mistyped. A title may end in a number too."""
    return any(_is_number(cell) and not YEAR.fullmatch(cell) for cell in row[:-1])


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+−]?\d[\d,.'’\s]*", cell))


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""
