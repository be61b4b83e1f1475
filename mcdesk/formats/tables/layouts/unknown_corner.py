"""A crosstable with nothing above its names, or a word that is not known."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.layouts import proposals
from mcdesk.formats.tables.looks import has_words, is_diagonal
from mcdesk.formats.tables.table import Block, ProposedTable
from mcdesk.formats.words.columns import Column

LINES_ABOVE, COLUMNS_BEFORE, ROWS_SAMPLED = 20, 4, 40

_RATING_WITHIN = re.compile(r" \d{3,4} \d")


def tables(block: Block) -> Iterator[ProposedTable]:
    wide = [at for at, row in enumerate(block.rows) if len(row.filled) > 1]
    for count, at in enumerate([] if block.header.kind else wide[:LINES_ABOVE], start=1):
        top, below = block.rows[at], [block.rows[n] for n in wide[count : count + ROWS_SAMPLED]]
        below = [row for row in below if any(map(has_words, row.cells))]
        columns = range(min(COLUMNS_BEFORE, len(top.cells)) if below else 0)
        column = next((c for c in columns if all(has_words(row.cell(c)) for row in below)), None)
        if column is None or any(
            is_diagonal(cell) or "½" in cell for cell in top.cells[column + 1 :]
        ):
            continue
        if any(_RATING_WITHIN.search(row.cell(column)) for row in below):
            return  # the columns are not lined up
        header = Header([*top.cells[:column], Column.NAME.name, *top.cells[column + 1 :]])
        if len(header.numbered()) < 3 and len(header.titles) < min(len(below), ROWS_SAMPLED):
            continue
        titles = [*block.titles, *block.rows[:at]]
        headed = replace(block, header=header, titles=titles, rows=block.rows[at + 1 :])
        found = [each for each in proposals(headed) if each.is_crosstable] if header.kind else []
        if found and (len(header.numbered()) not in (1, 2) or len(below) == 2):
            for table in found:
                yield replace(table, corner=top.cell(column), merged=[top, *table.merged])
            return
