"""A Swiss's crosstable: a column for each round, in the notation of any program."""

from collections import Counter
from collections.abc import Iterator

from mcdesk.formats.tables.header import Kind
from mcdesk.formats.tables.looks import is_round_column, is_score
from mcdesk.formats.tables.round_cells import cell_in
from mcdesk.formats.tables.shapes.by_round import text_in
from mcdesk.formats.tables.shapes.crosstable import rows_of, spans
from mcdesk.formats.tables.table import GUESSED, LIKELY, Block, ProposedTable, Shape, fitting
from mcdesk.formats.words.notations import NOTATIONS


def tables(block: Block) -> Iterator[ProposedTable]:
    header = block.header
    if header.kind is not Kind.CROSSTABLE:
        return
    columns = spans(header, header.numbered())
    rows = rows_of(block)
    texts = Counter(text_in(row, span) for row in rows for span in columns.values())
    del texts[""]
    readings = {each: tuple(cell_in(text, each) for text in texts) for each in NOTATIONS}
    counts = {
        notation: sum(count for count, cell in zip(texts.values(), cells, strict=True) if cell)
        for notation, cells in readings.items()
    }
    # The header may be shifted against its rows.
    beside = (columns[1][0] - 1, columns[len(columns)][-1] + 1)
    misses_a_round = any(is_round_column({row.cell(at) for row in rows}) for at in beside)
    seen = set()
    for notation, cells in readings.items():
        if counts[notation] < max(counts.values()) or cells in seen:
            continue
        seen.add(cells)
        met = (text for text, cell in zip(texts, cells, strict=True) if cell and cell.opponent)
        if header.names_rounds() or not all(map(is_score, met)):
            sureness = fitting(0 if misses_a_round else counts[notation] / (texts.total() or 1))
        else:
            sureness = (GUESSED + LIKELY) / 2
        yield ProposedTable(block, Shape.BY_ROUND, sureness, columns, notation)
