"""Cuts a sheet into blocks: at each header, and where games give way to players or back."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.tables import looks
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.guidance import Guidance
from mcdesk.formats.tables.header import Header, Kind, header_in
from mcdesk.formats.tables.headings import announces_games, announces_standings
from mcdesk.formats.tables.side_by_side import one_below_another
from mcdesk.formats.tables.table import NO_HEADER, Block
from mcdesk.formats.tables.titles import TIEBREAK_NOTE
from mcdesk.tournament.systems.catalogue import SYSTEMS

_FIGURE = re.compile(r"[-+*\d½][-+–:/\d½ .,F()]*")


def blocks_by_sheet(sheets: Sequence[Sheet], guidance: Guidance) -> list[list[Block]]:
    """What mcdesk wrote needs no cutting, and its players may be called White or Round 1."""
    headed = [
        Block(sheet, Header(sheet.rows[0].cells), sheet.rows[1:], guidance=guidance)
        for sheet in sheets
    ]
    if not any(block.is_own for block in headed):
        return [blocks(sheet, guidance) for sheet in sheets]
    return [
        _at_own_headers(block) if block.header.kind else blocks(block.sheet, guidance)
        for block in headed
        if block.header.kind is not Kind.CROSSTABLE  # which is only for the eye
    ]


def _at_own_headers(whole: Block) -> list[Block]:
    """Exports may have been joined into one file."""
    found = [replace(whole, rows=[])]
    for row in whole.rows:
        if row.cells[:8] == whole.header.titles[:8] and whole.is_own:
            found.append(replace(whole, header=Header(row.cells), rows=[]))
        else:
            found[-1].rows.append(row)
    return found


def blocks(sheet: Sheet, guidance: Guidance) -> list[Block]:
    """Every row ends up in one, or is its header."""
    cutter = _Cutter(Block(sheet, guidance=guidance))
    rows = one_below_another(sheet.rows)
    for row, following in itertools.zip_longest(rows, rows[1:]):
        cutter.add(row, following)
    found = _joined_across_pages([each for each in cutter.blocks if each.rows or each.titles])
    return [replace(block, is_alone=len(found) == 1) for block in found]


class _Cutter:
    def __init__(self, first: Block) -> None:
        self.blocks = [first]
        self._has_games = False
        self._standings = 0  # rows of the last block that look like a player's
        self._width = 0  # of its last row with several cells

    def add(self, row: Row, following: Row | None) -> None:
        last, is_line = self.blocks[-1], len(row.filled) == 1
        header = None if is_line else header_in(row.cells)
        if header and _is_lower_half(header, last):
            self.blocks[-1] = replace(last, header=_stacked(last.header, header))
            return
        if header and _starts_table(header, last):
            self._cut(header, has_games=header.kind is Kind.GAMES)
            return
        is_new_table = last.sheet.headings is not None and row.after_gap and not is_line
        if is_new_table and self._width not in (0, len(row.cells)):
            self._cut(NO_HEADER, has_games=False)
        if self._has_games:
            if self._starts_standings(row, following):
                self._cut(NO_HEADER, has_games=False)
        elif self._starts_games(row):
            if self.blocks[-1].header.kind or self._standings > 1:
                self._cut(NO_HEADER, has_games=True)
            self._has_games = True
        elif self._standings > 1 and row.after_gap and not looks.is_standing(row):
            self._cut(NO_HEADER, has_games=False)
        if not (self._has_games or self.blocks[-1].header.kind) and self._standings < 2:
            self._standings += looks.is_standing(row)
        self._width = self._width if is_line else len(row.cells)
        self.blocks[-1].rows.append(row)

    def _starts_standings(self, row: Row, following: Row | None) -> bool:
        if len(row.filled) == 1 and announces_standings(row.filled[0]):
            return bool(following and not looks.is_game(row) and looks.is_standing(following))
        return bool(
            (row.after_gap or not self.blocks[-1].header.kind)
            and following
            and (looks.rank_of(row), looks.rank_of(following)) in ((1, 1), (1, 2))
            and looks.is_standing(row)
            and looks.is_standing(following)
        )

    def _starts_games(self, row: Row) -> bool:
        last, filled = self.blocks[-1], row.filled
        if last.header.kind and not last.rows:
            return False
        if len(filled) == 1 and announces_games(filled[0]):
            return True
        stands_apart = row.after_gap or len(filled) == 1 or not last.header.kind
        return stands_apart and looks.is_game(row)

    def _cut(self, header: Header, has_games: bool) -> None:
        """The single lines that end the last block are the new one's titles."""
        last, titles = self.blocks[-1], list[Row]()
        while last.rows and self._is_title(last.rows[-1], header):
            titles.append(last.rows.pop())
        titles.reverse()
        if not last.rows:
            titles[:0] = self.blocks.pop().titles
        self.blocks.append(replace(last, header=header, rows=[], titles=titles, below=[]))
        self._has_games, self._standings, self._width = has_games, 0, 0

    def _is_title(self, row: Row, header: Header) -> bool:
        if len(row.filled) > 1 or TIEBREAK_NOTE.search(row.text):
            return False
        if self.blocks[-1].header.kind:
            return True
        if self._has_games:
            return not (looks.is_game(row) or _continues_pairings(row))
        is_ranked = looks.rank_of(row) or not header.kind
        return not (self._standings > 1 and is_ranked and looks.is_standing(row))


def _continues_pairings(row: Row) -> bool:
    """Or is a bye. A title stands apart from the games above it."""
    line = row.filled[0]
    if announces_games(line) or announces_standings(line):
        return False
    return (
        looks.is_pairing(row)
        or any(map(is_bye, line.split()))
        or not (row.after_gap or row.is_prose)
    )


def _is_lower_half(header: Header, last: Block) -> bool:
    """And not a first game, between 'Player 1' and 'Player 2'."""
    if last.header.kind is not Kind.GAMES or last.rows or header.known >= last.header.known:
        return False
    whole = _stacked(last.header, header)
    return whole.kind is Kind.GAMES and whole.known >= last.header.known


def _stacked(upper: Header, lower: Header) -> Header:
    """'White' above 'Name' and 'Rating' gives 'White Name' and 'White Rating'."""
    titles, spanning = [], ""
    for top, bottom in itertools.zip_longest(upper.titles, lower.titles, fillvalue=""):
        spanning = top or spanning
        titles.append(f"{spanning} {bottom}" if bottom and bottom != top else top)
    return Header(titles)


def _starts_table(header: Header, last: Block) -> bool:
    """A row with 'Player 1' or 'White' in it may be a row of the table above."""
    if [*map(str.casefold, header.filled)] == [*map(str.casefold, last.header.filled)]:
        return True
    if not last.header.kind:
        return True
    if last.is_own and set(header.titles) & SYSTEMS.keys():
        return False
    if header.kind is Kind.CROSSTABLE:
        return header.known > 1 or len(header.numbered()) > 2
    is_poorer = last.header.kind is header.kind is Kind.GAMES and (
        header.known < last.header.known - 1
    )
    return header.known > 1 and not is_poorer and not any(map(_FIGURE.fullmatch, header.titles))


def _joined_across_pages(found: list[Block]) -> list[Block]:
    """A header that comes again starts a new table only if the numbering starts again too."""
    joined: list[Block] = []
    for block in found:
        is_same = joined and joined[-1].header.titles == block.header.titles
        restarts = block.titles or (block.rows and looks.rank_of(block.rows[0]) == 1)
        if is_same and block.header.kind in (Kind.CROSSTABLE, Kind.PLAYERS) and not restarts:
            joined[-1].rows.extend(block.rows)
        else:
            joined.append(block)
    return joined
