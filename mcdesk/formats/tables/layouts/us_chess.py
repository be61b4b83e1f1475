"""US Chess's crosstable, which has two lines for the header and for each player."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.layouts import by_round
from mcdesk.formats.tables.table import Block, ProposedTable

_SECOND_HEADER = re.compile(r"(USCF|US Chess) ID ?/ ?Rtg", re.IGNORECASE)
_RATING = re.compile(r"/ ?[A-Z]{1,2}: ?(\d*)")  # in 12345678 / R: 1794 ->1817


def tables(block: Block) -> Iterator[ProposedTable]:
    second = block.rows[0]
    if not _SECOND_HEADER.match(second.cell(1)):
        return
    rounds = [number and f"Round {number}" for number in second.cells[3:]]
    rows, merged = [], [second]
    for upper, lower in itertools.pairwise(block.rows):
        if rating := _RATING.search(lower.cell(1)):
            games = [_coloured(upper.cell(at), lower.cell(at)) for at in range(3, len(upper.cells))]
            rows.append(upper._replace(cells=[*upper.cells[:2], rating[1], upper.cell(2), *games]))
            merged.append(lower)
    header = Header(["No", "Name", "Rating", "Total", *rounds])
    for table in by_round.tables(replace(block, header=header, rows=rows)):
        yield replace(table, merged=merged)


def _coloured(game: str, colour: str) -> str:
    return f"{game} ({colour})" if colour and re.search(r"[1-9]", game) else game
