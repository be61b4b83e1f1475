"""Rows of text cells, from delimited text, a web page or a workbook."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.table import FORMULA_STARTS
from mcdesk.formats.tables import aligned
from mcdesk.wording import say

MOST_ROWS = 250_000
MOST_CELLS = 5_000_000
LONGEST_CELL, LONGEST_JSON = 2000, 32_000  # the second for a bracket that mcdesk wrote
LINES_SAMPLED = 60

_BOLD = re.compile(r"\*\*([^*|]+)\*\*")  # in Markdown


class Row(NamedTuple):
    place: Place
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def at(self, column: int | None) -> Place:
        return self.place._replace(column=column)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # without the empty ones
    delimiter: str = ""


def sheet_of(name: str, rows: Iterable[Row], delimiter: str = "") -> Sheet:
    kept: list[Row] = []
    cells = 0
    for row in rows:
        cells += len(row.cells)
        if len(kept) == MOST_ROWS or cells > MOST_CELLS:
            raise InputError(
                say(
                    "A table can have {rows:,} rows and {cells:,} cells at most.",
                    rows=MOST_ROWS,
                    cells=MOST_CELLS,
                )
            )
        texts = [
            cell and tidy(cell[: LONGEST_JSON if cell[0] == "{" else LONGEST_CELL])
            for cell in row.cells
        ]
        if any(texts) and not re.fullmatch(r"[-=_+:| ]{3,}|```\w*", "".join(texts)):  # a ruled line
            kept.append(Row(row.place, texts))
    return Sheet(name, kept, delimiter)


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("'").startswith(FORMULA_STARTS) else cell


def text_sheet(text: str, is_header: Callable[[list[str]], bool]) -> Sheet:
    """Split by whichever separator gives a header, or else the most regular rows."""
    if re.search(r"<table[\s>]", text[:1_000_000], re.IGNORECASE) and text.lstrip()[:1] == "<":
        page = _Page()
        try:
            page.feed(text)
        except AssertionError:  # how the parser refuses a broken declaration
            raise Place(0, page.getpos()[0]).problem(say("The web page is damaged here.")) from None
        return sheet_of("", page.rows)

    def merit(delimiter: str) -> tuple[int, bool]:
        rows = [row.cells for row in itertools.islice(_split(sample, delimiter), LINES_SAMPLED)]
        header = max((len(row) for row in rows if is_header([*map(tidy, row)])), default=0)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return header if header > 1 else 0, 2 * widths.total() >= sum(map(any, rows))

    sample = text[:100_000]
    delimiter = max(("\t", ";", "|", "  ", ","), key=merit)
    return sheet_of("", _split(text, delimiter), delimiter)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    if delimiter in ("  ", "|"):
        bare = (_BOLD.sub(r"\1", line) for line in itertools.islice(lines, MOST_CELLS + 1))
        rows = aligned.split(bare) if delimiter == "  " else (b.strip().split("|") for b in bare)
        yield from (Row(Place(0, number), cells) for number, cells in enumerate(rows, start=1))
        return
    reader, line_number = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            place, line_number = Place(0, line_number), reader.line_num + 1
            if any(cell.count(delimiter) > 1 and re.search(r"[\r\n]", cell) for cell in cells):
                raise place.problem(
                    say("A quotation mark opens here and is not closed on this line.")
                )
            yield Row(place, [*map(_unguarded, cells)])
    except csv.Error as error:
        raise Place(0, line_number).problem(
            say("This is not a table: {cause}.", cause=error)
        ) from None


class _Page(HTMLParser):
    """The rows of a page's tables, with its headings as rows of one cell."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._cell: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_heading = tag in ("h1", "h2", "h3", "caption")
        if tag == "tr" or is_heading:
            self.rows.append(Row(Place(0, self.getpos()[0]), []))
            self._cell = None
        if (tag in ("td", "th") or is_heading) and self.rows:
            span = re.fullmatch(r"[1-9]\d?", dict(attrs).get("colspan") or "")
            self._cell = len(self.rows[-1].cells)
            self.rows[-1].cells.extend([""] * (int(span[0]) if span else 1))
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table", "h1", "h2", "h3", "caption"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None and self.lasttag not in ("script", "style"):
            self.rows[-1].cells[self._cell] += data
