"""US Chess's crosstable, which has two lines for the header and for each player."""

import itertools
import re

from mcdesk.formats.tables.grid import LINES_SAMPLED, Row, Sheet

_SECOND_HEADER = re.compile(r"(USCF|US Chess) ID ?/ ?Rtg", re.IGNORECASE)
_RATING = re.compile(r"/ ?[A-Z]{1,2}: ?(\d*)")  # in 12345678 / R: 1794 ->1817


def on_single_lines(sheet: Sheet) -> Sheet:
    """Any other sheet comes back as it is."""
    if not any(_SECOND_HEADER.match(row.cell(1)) for row in sheet.rows[:LINES_SAMPLED]):
        return sheet
    rows = sheet.rows[:1]
    for upper, lower in itertools.pairwise(sheet.rows):
        if _SECOND_HEADER.match(lower.cell(1)):
            rounds = [number and f"Round {number}" for number in lower.cells[3:]]
            rows[-1] = Row(upper.place, ["No", "Name", "Rating", "Total", *rounds])
        elif rating := _RATING.search(lower.cell(1)):
            games = [_coloured(upper.cell(at), lower.cell(at)) for at in range(3, len(upper.cells))]
            rows[-1] = Row(upper.place, [*upper.cells[:2], rating[1], upper.cell(2), *games])
        else:
            rows.append(lower)
    return sheet._replace(rows=rows)


def _coloured(game: str, colour: str) -> str:
    return f"{game} ({colour})" if colour and re.search(r"[1-9]", game) else game
