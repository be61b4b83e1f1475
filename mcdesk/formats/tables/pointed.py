"""A table whose columns the user has pointed out."""

import itertools
import re
from collections.abc import Sequence

from mcdesk.formats.listing.spelling import spells_a_result
from mcdesk.formats.tables.grid import LINES_SAMPLED, Row, Sheet
from mcdesk.formats.tables.guidance import Guidance, Role, UnknownColumnsError
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.table import Block
from mcdesk.wording import say

_NAMES = (Role.WHITE, Role.BLACK, Role.PAIRING, Role.NAME)


def block_of(sheet: Sheet, guidance: Guidance) -> Block:
    roles, count = guidance.columns, itertools.count(1)
    header = Header(
        [str(next(count)) if r is Role.CROSSTABLE else r.name if r else "-" for r in roles]
    )
    is_list_of_games = header.kind is Kind.PLAYERS and {Role.WHITE, Role.BLACK} & set(roles)
    if not header.kind or is_list_of_games:
        raise UnknownColumnsError(
            say("Point out White and Black, or both players and the result, or the player."), sheet
        )
    rows = sheet.rows
    start = next((at for at, row in enumerate(rows[:LINES_SAMPLED]) if _is_data(row, roles)), 0)
    return Block(sheet, header, rows[start:], rows[:start], guidance=guidance)


def _is_data(row: Row, roles: Sequence[Role | None]) -> bool:
    """And no title, or header in a language that is not known."""
    cells = [(role, row.cell(at)) for at, role in enumerate(roles) if role]
    crossed = [cell for role, cell in cells if role is Role.CROSSTABLE]
    numbers = [re.sub(r"\D", "", cell) for cell in crossed]
    counts_up = len(numbers) > 1 and numbers == [str(at + 1) for at in range(len(numbers))]
    if len(row.filled) < 2 or counts_up or not all(c for role, c in cells if role in _NAMES):
        return False
    figures = [cell for role, cell in cells if role not in _NAMES and cell]
    return not figures or any(map(_is_figure, figures))


def _is_figure(cell: str) -> bool:
    """A letter alone may be a result, but in a first row it is more likely a title."""
    is_letter = len(cell) == 1 and cell.isalpha()
    return any(map(str.isnumeric, cell)) or (spells_a_result(cell) and not is_letter)
