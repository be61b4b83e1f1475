"""A block with the tables that it may be, and each kind of it read and accounted for."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.names import identity, is_bye
from mcdesk.formats.tables import account, layouts
from mcdesk.formats.tables.choice import best_reading
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.shapes import crosstable, games, players
from mcdesk.formats.tables.shapes.game_lines import Identity, Line
from mcdesk.formats.tables.table import Block, ProposedTable
from mcdesk.formats.words.columns import Column
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say


class FoundBlock(NamedTuple):
    block: Block  # as it was cut from the sheet
    rivals: list[ProposedTable]  # the surest first

    @property
    def table(self) -> ProposedTable:
        return self.rivals[0]

    @property
    def names(self) -> set[Identity]:
        """Of a table with a player to a row."""
        block = self.table.block
        names = (players.name_in(row, block.header) for row in players.player_rows(block))
        return {identity(players.person_in(name).name) for name in names if not is_bye(name)}

    def rows(self, table: ProposedTable) -> list[Row]:
        """All that must be accounted for, if it is read as that table."""
        merged = {row.place for row in table.merged}
        block = self.block
        return [
            row for row in (*block.titles, *block.rows, *block.below) if row.place not in merged
        ]


def tables_among(blocks: Sequence[Block]) -> list[FoundBlock]:
    """Rows that are no table become titles of the next one, or stand below the last."""
    found, loose = [], list[Row]()
    for block in blocks:
        if rivals := layouts.proposals(block):
            rivals = [_with(table, titles=loose + table.block.titles) for table in rivals]
            found.append(FoundBlock(replace(block, titles=loose + block.titles), rivals))
            loose = []
        else:
            loose += block.titles + block.rows
    if found and loose:
        block, rivals = found[-1]
        found[-1] = FoundBlock(replace(block, below=loose), [_with(t, below=loose) for t in rivals])
    return found


def read_games(name: str, lines: list[Line], around: Sequence[Row]) -> Listing:
    """`around` are the rows of its tables that are among no event's lines."""
    listing = games.read(name, lines)
    rows = account.unused_rows([*around, *(line.row for line in lines)], listing)
    listing.notes[:0] = account.notes(rows, () if listing.verbatim else _unused_columns(lines))
    if lines[0].columns.header.all(Column.OPPONENT):
        listing.games = games.each_once(listing.games)
    return listing


def read_crosstable(found: FoundBlock) -> Listing:
    table, listing = best_reading(found.rivals)
    if not all(bye.award for bye in listing.byes):
        listing.byes = [bye._replace(award=bye.award or Outcome.LOSS) for bye in listing.byes]
        listing.notes.append(say("A bye without a score is taken to score nothing."))
    rows, header = crosstable.rows_of(table.block), table.block.header
    used = {header.name_column, *(column for span in table.columns.values() for column in span)}
    listing.notes[:0] = account.notes(
        account.unused_rows(found.rows(table), listing, rows),
        account.unused_columns(header, rows, used),
    )
    return listing


def read_players(found: FoundBlock) -> Listing:
    block = found.table.block
    listing, rows = players.read(block), players.player_rows(block)
    listing.notes[:0] = account.notes(
        account.unused_rows(found.rows(found.table), listing, rows),
        account.unused_columns(block.header, rows, {block.header.name_column}),
    )
    return listing


def _with(table: ProposedTable, **changes: list[Row]) -> ProposedTable:
    return replace(table, block=replace(table.block, **changes))  # type: ignore[arg-type]


def _unused_columns(lines: list[Line]) -> Iterator[Row]:
    for columns, own in itertools.groupby(lines, key=lambda line: line.columns):
        rows = [line.row for line in own]
        used = {*columns.names, columns.result, columns.black_score, columns.round}
        yield from account.unused_columns(columns.header, rows, used)
