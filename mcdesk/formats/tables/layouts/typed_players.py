"""The players above or below typed games: a line 'Players', and then 'Ada 1900' on each."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.header import Header, column_titled
from mcdesk.formats.tables.table import POSSIBLE, Block, ProposedTable, Shape
from mcdesk.formats.words.columns import Column
from mcdesk.formats.words.headings import RANK

_LINE = re.compile(rf"(?:{RANK} )?(?P<name>[^\W\d]\D*?),? \(?(?P<rating>\d{{3,4}})\)?")


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind or block.is_alone:
        return
    rows = [*block.titles, *block.rows]
    tops = (at for at, row in enumerate(rows) if column_titled(row.text) is Column.NAME)
    start = next(tops, len(rows)) + 1
    players = [
        row._replace(cells=[match["name"], match["rating"]])
        for row in rows[start:]
        if (match := _LINE.fullmatch(block.sheet.line(row)))
    ]
    listed = replace(block, header=Header.of(Column.NAME, Column.RATING), rows=players)
    yield ProposedTable(replace(listed, titles=rows[:start]), Shape.PLAYERS, POSSIBLE)
