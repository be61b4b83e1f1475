"""A crosstable whose empty diagonal was lost in copying, so that later cells stand too early."""

from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.layouts import by_opponent
from mcdesk.formats.tables.table import POSSIBLE, Block, ProposedTable


def tables(block: Block) -> Iterator[ProposedTable]:
    plain = next(by_opponent.tables(block), None)
    if not plain or len(plain.columns) != len(block.rows):
        return
    rows = [
        row._replace(cells=[*row.cells[: span[0]], *[""] * len(span), *row.cells[span[0] :]])
        for row, span in zip(block.rows, plain.columns.values(), strict=True)
    ]
    if not any(any(row.cells[len(block.header.titles) :]) for row in rows):
        yield replace(
            plain, block=replace(block, rows=rows), sureness=min(POSSIBLE, plain.sureness / 2)
        )
