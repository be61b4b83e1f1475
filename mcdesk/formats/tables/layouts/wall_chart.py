"""An American wall chart: colour and opponent on a player's first line, the score so far below."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.spelling import parse_points
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Kind
from mcdesk.formats.tables.layouts import by_round
from mcdesk.formats.tables.table import CERTAIN, Block, ProposedTable
from mcdesk.formats.words.columns import Column

_PAIRED = re.compile(r"([wb]) ?(\d{1,4})", re.IGNORECASE)
_TOTAL = re.compile(r"([xf]?) ?(\d.*)", re.IGNORECASE)  # X and F mark forfeits
_SCORES = {1.0: "1", 0.5: "½", 0.0: "0"}
_FORFEITS = {"x": "+", "f": "-"}


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind is not Kind.CROSSTABLE:
        return
    columns = list(block.header.numbered().values())
    number = block.header.first(Column.NUMBER, Column.RANK)
    pairs = [
        (upper, lower)
        for upper, lower in itertools.pairwise(row for row in block.rows if row.filled[1:])
        if upper.cell(number)
        and not lower.cell(number)
        and _TOTAL.fullmatch(lower.cell(columns[0]))
    ]
    if not any(_PAIRED.fullmatch(upper.cell(columns[0])) for upper, _ in pairs):
        return
    totals = block.header.first(Column.POINTS)
    rows = [_on_one_line(upper, lower, columns, totals) for upper, lower in pairs]
    for table in by_round.tables(replace(block, rows=rows)):
        yield replace(table, sureness=CERTAIN, merged=[lower for _, lower in pairs])


def _on_one_line(upper: Row, lower: Row, columns: list[int], totals: int | None) -> Row:
    cells, before = [*upper.cells, *[""] * (columns[-1] + len(lower.cells))], 0.0
    for at in columns:
        total, score = _TOTAL.fullmatch(lower.cell(at)), ""
        if total and (points := parse_points(total[2])) is not None:
            score = _FORFEITS.get(total[1].lower()) or _SCORES.get(points - before, lower.cell(at))
            before = points
        paired = _PAIRED.fullmatch(upper.cell(at))
        cells[at] = f"{paired[2]}{paired[1]}{score}" if paired else score and f"bye {score}"
    if totals is not None:
        cells[totals] = upper.cell(totals) or lower.cell(totals)
    return upper._replace(cells=cells)
