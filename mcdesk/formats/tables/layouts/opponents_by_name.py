"""A club's own sheet: a row for each player, and for each round the opponent's name and a score."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, Kind, number_titled
from mcdesk.formats.tables.layouts import by_round
from mcdesk.formats.tables.shapes.crosstable import rows_of
from mcdesk.formats.tables.shapes.players import name_in
from mcdesk.formats.tables.table import CERTAIN, Block, ProposedTable
from mcdesk.formats.words.columns import Column

_COLOUR = re.compile(r"[wbsz]|white|black|wit|zwart|wei(?:ß|ss)|schwarz", re.IGNORECASE)


def tables(block: Block) -> Iterator[ProposedTable]:
    header = block.header
    if header.name_column is None or (
        header.kind is Kind.GAMES and len(header.all(Column.OPPONENT)) < 2
    ):
        return
    rows = rows_of(block)
    numbers = {name_in(row, header).casefold(): number for number, row in enumerate(rows, start=1)}
    columns = [
        at
        for at in range(header.name_column + 1, len(header.titles))
        if _holds_opponents([row.cell(at) for row in rows], numbers)
    ]
    steps = {later - earlier for earlier, later in itertools.pairwise(columns)}
    if len(numbers) < len(rows) or steps not in ({2}, {3}):
        return
    (width,) = steps
    spanned = range(columns[0], columns[-1] + width)
    titles = [
        f"Round {columns.index(at) + 1}" if at in columns else "-" if at in spanned else title
        for at, title in enumerate(header.titles)
    ]
    titles = ["-" if at not in columns and number_titled(t) else t for at, t in enumerate(titles)]
    for at in header.all(Column.NUMBER) + header.all(Column.RANK):
        titles[at] = "-"  # the opponents now go by their rows
    numbered = [_by_number(row, columns, width, numbers) for row in rows]
    for table in by_round.tables(replace(block, header=Header(titles), rows=numbered)):
        yield replace(table, sureness=CERTAIN)


def _holds_opponents(cells: list[str], numbers: dict[str, int]) -> bool:
    others = (numbers.get(cell.casefold(), own) != own for own, cell in enumerate(cells, start=1))
    return 2 * sum(others) > sum(map(bool, cells))


def _by_number(row: Row, columns: list[int], width: int, numbers: dict[str, int]) -> Row:
    cells = [*row.cells, *[""] * (columns[-1] + width - len(row.cells))]
    for at in columns:
        name, *rest = cells[at : at + width]
        colour = next((cell[0] for cell in rest if _COLOUR.fullmatch(cell) and width > 2), "")
        score = "".join(cell for cell in rest if not (colour and _COLOUR.fullmatch(cell)))
        if number := numbers.get(name.casefold()):
            text = f"{number}{colour}{score}" if colour else f"{number}:{score}"
        else:
            text = f"{'bye' if is_bye(name) else name} {score}".strip()
        cells[at : at + width] = [text, *[""] * (width - 1)]
    return row._replace(cells=cells)
