"""Rows of text cells, whether they come from text, a web page or a workbook."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.wording import say

MOST_ROWS = 250_000
MOST_CELLS = 5_000_000
LONGEST_CELL, LONGEST_JSON = 2000, 32_000  # the second for a bracket that mcdesk wrote
LINES_SAMPLED = 60
ALIGNED = "  "  # the delimiter of text that is lined up with spaces

_RULED = re.compile(r"[-=_+:| ]{3,}|```\w*")


class Row(NamedTuple):
    place: Place  # with a column, if the row is cut from a wider one
    cells: list[str]
    after_gap: bool = False  # an empty row stands above it; on a page, it starts a table
    is_prose: bool = False  # on a page, it stands outside the tables

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def at(self, column: int | None) -> Place:
        if column is None:
            return self.place
        return self.place._replace(column=column + (self.place.column or 0))

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # without the empty ones
    delimiter: str = ""
    headings: Mapping[str, bool] | None = None  # of a web page, and whether its title has each

    def line(self, row: Row) -> str:
        """The row as a line, for when its commas or gaps part no cells."""
        if self.delimiter != ",":
            return row.text
        return re.sub(r"(?<=\d), (?=5\b)", ",", ", ".join(row.filled))


def sheet_of(name: str, rows: Iterable[Row], delimiter: str = "") -> Sheet:
    kept: list[Row] = []
    cells, after_gap = 0, False
    for row in rows:
        cells += len(row.cells)
        if len(kept) == MOST_ROWS or cells > MOST_CELLS:
            raise too_large()
        texts = [
            cell and tidy(cell[: LONGEST_JSON if cell[0] == "{" else LONGEST_CELL])
            for cell in row.cells
        ]
        if not any(texts):
            after_gap = True
        elif not _RULED.fullmatch("".join(texts)):
            kept.append(Row(row.place, texts, after_gap, row.is_prose))
            after_gap = False
    return Sheet(name, kept, delimiter)


def too_large() -> InputError:
    return InputError(
        say(
            "A table can have {rows:,} rows and {cells:,} cells at most.",
            rows=MOST_ROWS,
            cells=MOST_CELLS,
        )
    )
