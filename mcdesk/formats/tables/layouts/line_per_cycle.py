"""A crosstable with a line for each cycle, and the player's name on the first."""

from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Kind
from mcdesk.formats.tables.layouts import by_opponent
from mcdesk.formats.tables.shapes.crosstable import without_footer
from mcdesk.formats.tables.shapes.players import name_in
from mcdesk.formats.tables.shapes.score_cells import is_readable
from mcdesk.formats.tables.table import CERTAIN, STATED, Block, ProposedTable

MOST_CYCLES = 4


def tables(block: Block) -> Iterator[ProposedTable]:
    players = (
        _lines_by_player(block) if block.header.kind in (Kind.CROSSTABLE, Kind.PLAYERS) else []
    )
    cycles = max(map(len, players), default=0)
    if not 1 < cycles <= MOST_CYCLES or sum(len(lines) > 1 for lines in players) < 2:
        return
    for table in by_opponent.tables(replace(block, rows=[lines[0] for lines in players])):
        columns = [column for span in table.columns.values() for column in span]
        later = [(row, own) for own, lines in enumerate(players, 1) for row in lines[1:]]
        others = ((row, n, own) for row, own in later for n in table.columns)
        if all(n == own or is_readable(row.cell(table.columns[n][0])) for row, n, own in others):
            yield replace(
                table,
                block=replace(block, rows=[_merged(lines, columns, cycles) for lines in players]),
                sureness=table.sureness * CERTAIN / STATED,
                merged=[row for row, _ in later],
            )


def _lines_by_player(block: Block) -> list[list[Row]]:
    players: list[list[Row]] = []
    last = ""
    for row in without_footer(block).rows:
        name = name_in(row, block.header)
        if name and name != last:
            players.append([row])
            last = name
        elif players and len(row.cells) > 1:
            players[-1].append(row)
    return players


def _merged(lines: list[Row], columns: list[int], cycles: int) -> Row:
    """A dot keeps the place of a game that is still to come."""
    width = max(max(columns) + 1, *(len(row.cells) for row in lines))
    cells = [next(filter(None, (row.cell(at) for row in lines)), "") for at in range(width)]
    for at in columns:
        scores = [row.cell(at) or "." for row in lines] + ["."] * (cycles - len(lines))
        cells[at] = " | ".join(scores)
    return lines[0]._replace(cells=cells)
