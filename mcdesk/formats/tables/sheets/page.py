"""A web page: the rows of its tables, and its other lines as rows of one cell."""

import re
from collections.abc import Iterator

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.tables.grid import LONGEST_CELL, Row, Sheet, sheet_of
from mcdesk.formats.tables.sheets import aligned
from mcdesk.formats.tables.sheets.markup import Cell, Grid, TextRun, WebPage

FEWEST_CELLS_OF_DATA = 4  # a row with fewer, around a table or many lines, only lays out the page
MOST_LINES_IN_A_CELL = 3

_GAP = Row(Place(0, 0), [])


def is_page(text: str) -> bool:
    start = text[:1_000_000].lstrip("\ufeff \t\r\n")
    return start[:1] == "<" and bool(re.search(r"<(?:table|html|pre)[\s>]", start, re.IGNORECASE))


def sheet(markup: str) -> Sheet:
    page = WebPage(markup)
    rows = (
        row._replace(place=Place(number, row.place.line))
        for number, row in enumerate(_rows_in(page.body, is_prose=True))
    )
    title = tidy("".join(page.title)[:LONGEST_CELL]).casefold()
    headings = [tidy("".join(heading.parts)) for heading in page.headings]
    return sheet_of("", rows)._replace(headings={h: h.casefold() in title for h in headings})


def _rows_in(cell: Cell, is_prose: bool) -> Iterator[Row]:
    for part in cell.content:
        if isinstance(part, Grid):
            yield _GAP
            yield from _table(part)
            yield _GAP
        elif part.tag == "pre":
            lines = aligned.split("".join(part.parts).split("\n"))
            yield _GAP
            yield from (Row(Place(0, at), cells) for at, cells in enumerate(lines, part.line))
        else:
            yield Row(Place(0, part.line), ["".join(part.parts)], is_prose=is_prose)


def _table(grid: Grid) -> Iterator[Row]:
    spanning: dict[int, tuple[int, str]] = {}  # by column: down to which row, and its text
    for number, cells in enumerate(grid.rows):
        if _is_frame(cells):
            for cell in cells:
                yield from _rows_in(cell, is_prose=False)
            continue
        texts: list[str] = []
        for cell in cells:
            _add_spanning(texts, spanning, number)
            for text in [_text(cell), *[""] * (cell.columns - 1)]:
                spanning[len(texts)] = number + cell.rows, text
                texts.append(text)
        _add_spanning(texts, spanning, number)
        yield Row(Place(0, cells[0].line), texts) if cells else _GAP


def _add_spanning(texts: list[str], spanning: dict[int, tuple[int, str]], row: int) -> None:
    """A cell that spans several rows stands in each of them."""
    while (above := spanning.get(len(texts))) and above[0] > row:
        texts.append(above[1])


def _is_frame(cells: list[Cell]) -> bool:
    filled = [cell.content for cell in cells if cell.content]
    return len(filled) < FEWEST_CELLS_OF_DATA and any(
        len(content) > (1 if len(filled) == 1 else MOST_LINES_IN_A_CELL)
        or any(isinstance(part, Grid) or part.tag == "pre" for part in content)
        for content in filled
    )


def _text(cell: Cell) -> str:
    """Without a table in it, which only repeats the row's games, as in Papi's pop-ups."""
    return " ".join("".join(part.parts) for part in cell.content if isinstance(part, TextRun))
