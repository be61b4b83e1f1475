"""Games in columns without a known header, where the cells leave no doubt what they are."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.spelling import parse_result, spells_a_result
from mcdesk.formats.tables.grid import ALIGNED, Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.headings import round_heading, round_in
from mcdesk.formats.tables.looks import BETWEEN_NAMES, holds_result
from mcdesk.formats.tables.table import GUESSED, LIKELY, POSSIBLE, Block, ProposedTable, Shape
from mcdesk.formats.words.columns import SHORT_TITLE, Column
from mcdesk.wording import phrase, say

ROWS_SAMPLED, COLUMNS_SAMPLED = 200, 30
MOST_BESIDE_LONE_SCORES = 6  # columns

_FEDERATION = re.compile(rf"(?:\(?[A-Z]{{3}}\)?|{SHORT_TITLE})?")
_LABELS = {
    Column.ROUND: phrase("Round"),
    Column.WHITE: phrase("White"),
    Column.BLACK: phrase("Black"),
    Column.RATING: phrase("Rating"),
    Column.RESULT: phrase("Result"),
}


def tables(block: Block) -> Iterator[ProposedTable]:
    rows = [] if block.header.kind else [r for r in block.rows[:ROWS_SAMPLED] if r.filled[1:]]
    width = min(COLUMNS_SAMPLED, max((len(row.cells) for row in rows), default=0))
    kinds = [_kind_of([row.cell(column) for row in rows]) for column in range(width)]
    names = [column for column, kind in enumerate(kinds) if kind is Column.NAME]
    if len(names) > 2:  # three capitals are then a federation
        names = [at for at in names if not all(_FEDERATION.fullmatch(r.cell(at)) for r in rows)]
    if len(names) == 3 and Column.RESULT in kinds[names[0] : names[1]]:
        del names[2]  # a remark, such as the opening
    if (len(names), kinds.count(Column.RESULT)) != (2, 1):
        return
    if (
        not any(holds_result(row.cell(kinds.index(Column.RESULT))) for row in rows)
        and width > MOST_BESIDE_LONE_SCORES
    ):
        return  # a word such as 'white' among many columns says too little
    kinds[names[0]], kinds[names[1]] = Column.WHITE, Column.BLACK
    start = block.rows.index(rows[0])
    titles = [*block.titles, *block.rows[:start]]
    is_foreign = _kind(rows[0].cell(kinds.index(Column.RESULT))) is Column.NAME
    if kinds[0] is Column.NUMBER and _counts_rounds(block, rows[is_foreign:], names):
        kinds[0] = Column.ROUND
    kinds = [kind if kind in _LABELS else None for kind in kinds]
    note = say(
        "The table has no known header. Its columns are read as: {columns}.",
        columns=", ".join(say(_LABELS[kind]) for kind in kinds if kind),
    )
    # Typed lines that are only partly lined up fall into columns too.
    cells = [row.cell(column) for row in rows for column in names]
    is_ragged = any(BETWEEN_NAMES.search(cell) or holds_result(cell) for cell in cells) or (
        block.sheet.delimiter == ALIGNED and not all(_kind(cell) is Column.NAME for cell in cells)
    )
    is_ragged |= any(holds_result(row.filled[0]) for row in block.rows if not row.filled[1:])
    games = block.rows[start + is_foreign :]
    yield ProposedTable(
        replace(block, header=Header.of(*kinds), titles=titles, rows=games, notes=(note,)),
        Shape.GAMES,
        POSSIBLE if is_ragged else (GUESSED + LIKELY) / 2,
    )


def _kind_of(cells: list[str]) -> Column | None:
    found = Counter(filter(None, map(_kind, cells)))
    is_result = found[Column.RESULT] and found[Column.RESULT] >= found[Column.NAME]
    if is_result and not any(map(holds_result, cells)):
        scores = {cell.replace(",", ".") for cell in cells if re.search(r"\d", cell)}
        is_result = not any(re.match(r"[2-9]|1[^-.:fF]|1\.5", cell) for cell in scores)
        if not is_result:
            return None  # the points so far
    return Column.RESULT if is_result else max(found, key=found.__getitem__, default=None)


def _kind(cell: str) -> Column | None:
    if re.fullmatch(r"\d{3,4}", cell):
        return Column.RATING
    if re.fullmatch(r"\d{1,2}\.?", cell):
        return Column.NUMBER
    if spells_a_result(cell):
        return Column.RESULT if parse_result(cell) and (len(cell) > 1 or cell == "½") else None
    if round_heading(cell):
        return Column.ROUND
    is_name = re.search(r"[^\W\d½]", cell) and not re.fullmatch(TITLE, cell, re.IGNORECASE)
    return Column.NAME if is_name else None


def _counts_rounds(block: Block, rows: list[Row], names: list[int]) -> bool:
    """Whether the first column has the rounds, and not the boards."""
    if any(round_in(row.filled[0]) for row in (*block.titles, *block.rows) if not row.filled[1:]):
        return False
    numbers = [row.cell(0).rstrip(".").zfill(2) for row in rows]
    seats = [(row.cell(0), row.cell(column)) for row in rows for column in names]
    if len(set(numbers)) == len(numbers):
        return len({name for _, name in seats}) <= 3
    return numbers == sorted(numbers) or len(set(seats)) == len(seats)
