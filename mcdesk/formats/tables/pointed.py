"""A table whose columns the user has pointed out."""

import itertools

from mcdesk.formats.tables.grid import Sheet
from mcdesk.formats.tables.guidance import Guidance, Role, UnknownColumnsError
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.sections import Section
from mcdesk.wording import say


def section_of(sheet: Sheet, guidance: Guidance) -> Section:
    count = itertools.count(1)
    header = Header(
        [
            str(next(count)) if role is Role.CROSSTABLE else role.name if role else ""
            for role in guidance.columns
        ]
    )
    if not (layout := header.layout()):
        raise UnknownColumnsError(
            say("Point out White and Black, or both players and the result, or the player."), sheet
        )
    start = next(
        (at for at, row in enumerate(sheet.rows) if any(map(str.isdigit, "".join(row.filled[1:])))),
        0,
    )
    titles = [" ".join(row.filled) for row in sheet.rows[:start] if len(row.filled) == 1]
    return Section(sheet._replace(delimiter=""), header, layout, titles, sheet.rows[start:])
