"""What the lines around a table say: the event's name, its date, its system and its tie-breaks."""

import itertools
import re

from mcdesk.formats.listing.clock import parse_date
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.statements import read_statement
from mcdesk.formats.listing.tiebreak_names import StatedTieBreak, tiebreak_described
from mcdesk.formats.tables.header import column_titled
from mcdesk.formats.tables.headings import round_heading
from mcdesk.formats.tables.looks import holds_result
from mcdesk.formats.tables.table import Block
from mcdesk.formats.words import headings as words
from mcdesk.formats.words.columns import Column
from mcdesk.tournament.models.settings import RatingList

TIEBREAK_NOTE = re.compile(words.TIEBREAK_NOTE, re.IGNORECASE)
_LAST_UPDATE = re.compile(words.LAST_UPDATE, re.IGNORECASE)
_EVENT = re.compile(rf"\b(?:{words.EVENT}|20\d\d)\b", re.IGNORECASE)
_NO_TITLE = re.compile(words.NO_TITLE, re.IGNORECASE)


def titled(block: Block) -> Listing:
    """An empty listing, with the name and statements that stand above the table."""
    listing, lines = Listing(notes=list(block.notes)), block.title_lines
    if updated := [at for at, line in enumerate(lines) if _LAST_UPDATE.match(line)]:
        listing.date = parse_date(lines[updated[0]])
        if ":" not in lines[updated[0] - 1]:
            lines = [lines[updated[0] - 1], *lines]  # on a whole page, menus stand above the title
    if block.header.has_national_ratings:
        listing.rating_list = RatingList.NATIONAL
    names = [line for line in lines if not read_statement(listing, line) and _could_be_name(line)]
    if (headings := block.sheet.headings) is not None:
        prose = {row.cells[0] for row in block.titles if row.is_prose}
        names = [
            *filter(headings.get, names),
            *(name for name in names if name in headings),
            *(name for name in names if name not in prose and _EVENT.search(name)),
            *(name for name in names if name not in prose),
        ]
    listing.name = re.sub(
        r"^(?:subject|onderwerp|betreff): |^[# ]+", "", "".join(names[:1]), flags=re.I
    )
    return listing


def _could_be_name(line: str) -> bool:
    return not (
        column_titled(line) is Column.NAME
        or round_heading(line)
        or _NO_TITLE.search(line)
        or holds_result(line)
    )


def annotated_tiebreaks(block: Block) -> list[StatedTieBreak] | None:
    """Chess-Results explains its columns below the table: 'Tie Break1: Direct Encounter'."""
    described: dict[int, str] = {}
    for row in (*block.rows, *block.below, *block.titles):
        parts = TIEBREAK_NOTE.split(block.sheet.line(row))
        described |= {
            int(n): text.strip(" ,;") for n, text in zip(parts[1::2], parts[2::2], strict=True)
        }
    numbers = itertools.takewhile(described.__contains__, itertools.count(1))
    return [tiebreak_described(described[number]) for number in numbers] or None
