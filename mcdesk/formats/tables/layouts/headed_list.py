"""A list of games or of players under a header that says so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.place import column_letters
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.looks import is_result
from mcdesk.formats.tables.shapes.game_columns import Columns
from mcdesk.formats.tables.table import GUESSED, STATED, Block, ProposedTable, Shape
from mcdesk.formats.words.columns import Column
from mcdesk.wording import say


def tables(block: Block) -> Iterator[ProposedTable]:
    header = block.header
    if header.kind is Kind.GAMES:
        has_results = Columns(block).result is not None
        yield ProposedTable(block if has_results else _with_results(block), Shape.GAMES, STATED)
    elif header.kind is Kind.PLAYERS:
        if len(header.name_columns()) > 1 and (games := _with_results(block)) is not block:
            yield ProposedTable(games, Shape.GAMES, STATED)
        # Its other columns may yet be those of a crosstable.
        yield ProposedTable(block, Shape.PLAYERS, GUESSED)


def _with_results(block: Block) -> Block:
    """A column that is full of results needs no title that is known."""
    counts = Counter(at for row in block.rows for at, c in enumerate(row.cells) if is_result(c))
    if not counts:
        return block
    [(column, _)] = counts.most_common(1)
    titles = [*block.header.titles, *[""] * (column + 1 - len(block.header.titles))]
    titles[column] = Column.RESULT.name
    letters = column_letters(block.rows[0].at(column).column or 0)
    note = say("Column {column} is read as the results.", column=letters)
    return replace(block, header=Header(titles), notes=(*block.notes, note))
