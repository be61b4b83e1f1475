"""A double round-robin copied from a page, such as Wikipedia's.

A title that spans an opponent's two columns is copied as one cell, so the rows are longer than
the header. The diagonal may be such a cell too, and one that spans rows is missing from them.
"""

from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.layouts import by_opponent
from mcdesk.formats.tables.looks import is_score
from mcdesk.formats.tables.shapes.crosstable import rows_of
from mcdesk.formats.tables.table import CERTAIN, STATED, Block, ProposedTable


def tables(block: Block) -> Iterator[ProposedTable]:
    header = block.header
    if header.kind not in (Kind.CROSSTABLE, Kind.PLAYERS) or header.names_rounds():
        return
    rows = rows_of(block)
    columns = sorted((by_opponent.named_columns(header, rows) or header.numbered()).values())
    count = len(columns)
    if not len(rows) == count > 2 or columns[-1] - columns[0] != count - 1:
        return
    used = max(at for at, title in enumerate(header.titles, start=1) if title)
    extra = max(at for row in rows for at, cell in enumerate(row.cells, start=1) if cell) - used
    if extra < 2:
        return
    first, after = columns[0], used - 1 - columns[-1]
    doubled = Header(
        [each for at, title in enumerate(header.titles) for each in [title] * (1 + (at in columns))]
    )
    longest = max(len(row.cells) for row in rows)
    # With a diagonal of two cells or of one, and with short rows filled in before the scores.
    for width, fills in ((2, False), (1, False), (2, True), (1, True)):
        restored = []
        for index, row in enumerate(rows):
            cells = list(row.cells)
            cells[first - 1 : first - 1] = [""] * (longest - len(cells)) * fills
            cells[first + 2 * index : first + 2 * index] = [""] * (2 - width)
            restored.append(row._replace(cells=cells))
        diagonal = (
            row.cell(first + 2 * index + step)
            for index, row in enumerate(restored)
            for step in (0, 1)
        )
        end = first + 2 * count + after
        if not any(map(is_score, diagonal)) and not any(any(r.cells[end:]) for r in restored):
            for table in by_opponent.tables(replace(block, header=doubled, rows=restored)):
                yield replace(table, sureness=table.sureness * CERTAIN / STATED)
