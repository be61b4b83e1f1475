"""Text whose cells are parted by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.table import FORMULA_STARTS
from mcdesk.formats.tables.grid import ALIGNED, LINES_SAMPLED, MOST_CELLS, Row, Sheet, sheet_of
from mcdesk.formats.tables.header import header_in
from mcdesk.formats.tables.sheets import aligned, page
from mcdesk.wording import say

_BOLD = re.compile(r"\*\*([^*|]+)\*\*")  # in Markdown


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("'").startswith(FORMULA_STARTS) else cell


def text_sheet(text: str) -> Sheet:
    """Split by whichever separator gives a header, or else the most regular rows."""
    if page.is_page(text):
        return page.sheet(text)

    def merit(delimiter: str) -> tuple[int, bool]:
        rows = [row.cells for row in itertools.islice(_split(sample, delimiter), LINES_SAMPLED)]
        header = max((len(row) for row in rows if header_in([*map(tidy, row)])), default=0)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return header if header > 1 else 0, 2 * widths.total() >= sum(map(any, rows))

    sample = text[:100_000]
    delimiter = max(("\t", ";", "|", ALIGNED, ","), key=merit)
    return sheet_of("", _split(text, delimiter), delimiter)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    if delimiter in (ALIGNED, "|"):
        bare = (_BOLD.sub(r"\1", line) for line in itertools.islice(lines, MOST_CELLS + 1))
        rows = aligned.split(bare) if delimiter == ALIGNED else (b.strip().split("|") for b in bare)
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
