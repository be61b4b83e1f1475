"""What both kinds of crosstable share: a row for each player, and a span of columns for a cell."""

from dataclasses import replace

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.looks import is_diagonal, is_round_cell, is_score, rank_of
from mcdesk.formats.tables.shapes import by_opponent, by_round, players
from mcdesk.formats.tables.table import Block, ProposedTable, Shape


def read(table: ProposedTable) -> Listing:
    rows = rows_of(table.block)
    listing = players.with_entrants(table.block, rows)
    listing.entrants = with_own_names(listing.entrants, listing.notes)
    (by_round if table.shape is Shape.BY_ROUND else by_opponent).add_games(listing, table, rows)
    return listing


def rows_of(block: Block) -> list[Row]:
    rows, columns = players.player_rows(without_footer(block)), len(block.header.numbered())
    while len(rows) > max(2, columns) and len(rows[-1].filled) == 1:
        del rows[-1]  # a remark below the table
    return rows


def without_footer(block: Block) -> Block:
    """That is what follows a gap below the last score, unless it goes on with the numbering."""
    rows = block.rows
    for at in reversed(range(len(rows))):
        row = rows[at]
        if rank_of(row) or any(
            is_score(c) or is_round_cell(c) or is_diagonal(c) for c in row.cells
        ):
            end = next((n for n in range(at + 1, len(rows)) if rows[n].after_gap), len(rows))
            return replace(block, rows=rows[:end])
    return block


def spans(header: Header, starts: dict[int, int]) -> dict[int, range]:
    """A title may stand over several columns, one for each cycle or each part of a cell."""
    columns = sorted(starts.values())
    width = columns[1] - columns[0] if len(columns) > 1 else 1
    return {
        number: range(start, start + _untitled_run(header, start, width))
        for number, start in starts.items()
    }


def _untitled_run(header: Header, start: int, width: int) -> int:
    following = header.titles[start + 1 : start + width]
    others = (
        at for at, title in enumerate(following, 1) if title not in ("", header.titles[start])
    )
    return next(others, width)
