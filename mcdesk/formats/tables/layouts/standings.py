"""Standings without a header, as below the results in a mail: '1. Ada Aalto 2½'."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables import looks
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.headings import announces_standings
from mcdesk.formats.tables.table import POSSIBLE, Block, ProposedTable, Shape
from mcdesk.formats.words.columns import Column
from mcdesk.formats.words.headings import RANK
from mcdesk.tournament.tournament import PLAYERS

MOST_AFTER_THE_POINTS = 5  # words, such as tie-breaks; more make it a crosstable

_LINE = re.compile(
    rf"(?:{RANK},? ?)?(?P<name>[^\W\d][^\d½]*?)[ :,–-]+"
    r"(?:\(?(?P<rating>\d{3,4})\)?[ ,]+)?\(?(?P<points>\d{1,2}(?:[.,]\d\d?)?½?|½)(?![\w.,]\d|[\d-])"
    r"(?P<rest>.*)"
)


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind or len(block.rows) > 2 * PLAYERS.high:
        return
    rows, scores = [], 0
    for row in block.rows:
        if (
            looks.is_standing(row)
            and row.filled[-1][-1] != ":"
            and (match := _LINE.match(block.sheet.line(row)))
        ):
            cells = [match[part] or "" for part in ("rank", "name", "rating", "points")]
            rows.append(row._replace(cells=cells))
            scores = max(scores, len(re.findall(r"[^ ,]+", match["rest"])))
    if any(map(announces_standings, block.title_lines + [r.filled[0] for r in block.rows[:3]])):
        rows = [row for row in rows if not announces_standings(row.cells[1])]
    else:
        rows = [row for row in rows if row.cells[0]]
        figures = [row.cells[3] for row in rows]
        if block.is_alone and (all(map(str.isdigit, figures)) or not looks.are_totals(figures)):
            return  # they end names, such as 'Player 1' and 'Komodo 14.1'
    if len(rows) > 1 and scores <= MOST_AFTER_THE_POINTS:
        above = [row for row in block.rows if row.place < rows[0].place]
        header = Header.of(Column.RANK, Column.NAME, Column.RATING, Column.POINTS)
        yield ProposedTable(
            replace(block, header=header, rows=rows, titles=block.titles + above),
            Shape.PLAYERS,
            POSSIBLE,
        )
