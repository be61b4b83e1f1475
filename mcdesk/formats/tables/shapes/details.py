"""The columns that hold a player's FIDE id, title, federation, year of birth, sex and K factor."""

import re
from collections.abc import Mapping

from mcdesk.formats.listing.details import TITLE, Details, parse_details
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.words.columns import Column


def detail_columns(header: Header, name: int | None, side: int | None = None) -> dict[str, int]:
    """For the player whose name is in that column. In a row of games, `side` 0 is the first."""
    found = {}
    is_mirrored = (header.first(Column.WHITE) or 0) > (header.first(Column.BLACK) or 0)
    for key, columns in header.details.items():
        own = [column for column, whose in columns if whose == side]
        unsaid = [column for column, whose in columns if whose is None]
        if own or (side is not None and len(unsaid) == 2):
            found[key] = own[0] if own else unsaid[(side or 0) != is_mirrored]
    if name and not header.titles[name - 1]:  # Chess-Results gives titles no heading
        found.setdefault("untitled", name - 1)
    return found


def details_in(row: Row, columns: Mapping[str, int]) -> Details:
    texts = {
        key: row.cell(column) for key, column in columns.items() if key not in ("number", "team")
    }
    if re.fullmatch(TITLE, untitled := texts.pop("untitled", ""), re.IGNORECASE):
        texts.setdefault("title", untitled)
    return parse_details(**texts) if texts else Details()


def whole_in(row: Row, column: int | None) -> int | None:
    match = re.fullmatch(r"=?(\d{1,4})(?:[.,]0+|[.=]|\.? ?[-–] ?\d+\.?)?", row.cell(column))
    return int(match[1]) if match else None
