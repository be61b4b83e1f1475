"""Cuts a sheet into tables: each a header, the titles above it and the rows below."""

import itertools
import re
from dataclasses import dataclass, field

from mcdesk.formats.listing.clock import parse_date
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.spelling import ROUND_WORD
from mcdesk.formats.listing.statements import read_statement
from mcdesk.formats.listing.tiebreak_names import tiebreak_described
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.formats.tables.header import Header, Layout
from mcdesk.tournament.models.settings import RatingList
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.wording import say

_LIST_OF = (
    r"(?:pairings?|results?|paarung(?:en|sliste)|ergebnis(?:se|liste)|paringen|indeling"
    r"|uitslag(?:en)?)[ :,-]+(?:(?:of|for|der|für|van|voor|de|the|die) )*"
)
_ROUND_HEADING = re.compile(
    rf"[#* ]*(?:{_LIST_OF})?(?:{ROUND_WORD}\.? ?(\d{{1,4}})\b"
    rf"|(\d{{1,4}})(?:\.|e|ste|de|st|nd|rd|th)? ?{ROUND_WORD}\b)",
    re.IGNORECASE,
)
TIEBREAK_NOTE = re.compile(
    r"(?:tie[- ]?break|tb|wtg|(?:zweit|fein)?wertung) ?(\d) ?:", re.IGNORECASE
)
_LAST_UPDATE = re.compile(r"last update|(die seite wurde )?zuletzt akt|letzte akt", re.IGNORECASE)
_NO_TITLE = re.compile(
    r"chess-results|https?:|^sep=|^last update|^letzte akt|^laatste? |^(final |starting )?rank"
    r"|^startrang|^pairings|^paarungen|^\W*$| : ",
    re.IGNORECASE,
)


@dataclass
class Section:
    sheet: Sheet
    header: Header
    layout: Layout
    titles: list[str]
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    corner: str = ""  # what stood above a matrix's names
    guidance: Guidance = NO_GUIDANCE

    @property
    def is_own(self) -> bool:
        """Whether this is the games table as mcdesk writes it."""
        return self.layout is Layout.GAMES and self.header.filled[6:8] == ["event", "system"]

    def refuse_overflow(self, row: Row) -> None:
        """A stray comma would shift every later cell, or turn 0,5 into 0."""
        if self.sheet.delimiter == "," and any(row.cells[len(self.header.titles) :]):
            raise row.place.problem(
                say(
                    "There are more cells than the header has. Put a name or number that has a "
                    'comma in quotation marks: "Ding, Liren", "0,5".'
                )
            )


def round_heading(text: str) -> int | None:
    match = _ROUND_HEADING.match(text)
    return int(match[1] or match[2]) or None if match else None


def titled(section: Section) -> Listing:
    """An empty listing, with the name and statements that stand above the table."""
    listing = Listing(notes=list(section.notes))
    lines = section.titles
    updated = [at for at, line in enumerate(lines) if _LAST_UPDATE.match(line)]
    if updated and ":" not in lines[updated[0] - 1]:
        lines = [lines[updated[0] - 1], *lines]  # on a whole page, menus stand above the title
    listing.date = parse_date(section.titles[updated[0]]) if updated else None
    if section.header.has_national_ratings:
        listing.rating_list = RatingList.NATIONAL
    for line in lines:
        is_title = not (read_statement(listing, line) or round_heading(line))
        if is_title and not listing.name and not _NO_TITLE.search(line):
            listing.name = line.lstrip("# ")
    return listing


def annotated_tiebreaks(section: Section, listing: Listing) -> None:
    """Chess-Results explains its columns below the table: 'Tie Break1: Direct Encounter'."""
    described: dict[int, str] = {}
    glue = ", " if section.sheet.delimiter == "," else " "
    for text in [*(glue.join(row.filled) for row in section.rows), *section.titles]:
        parts = TIEBREAK_NOTE.split(text)
        described |= {
            int(n): words.strip(" ,;") for n, words in zip(parts[1::2], parts[2::2], strict=True)
        }
    numbers = itertools.takewhile(described.__contains__, itertools.count(1))
    listing.tiebreaks = [tiebreak_described(described[number]) for number in numbers] or None


def sections(sheet: Sheet) -> list[Section]:
    found: list[Section] = []
    above: list[Row] = []
    for row in sheet.rows:
        header = Header(row.cells)
        layout = header.layout()
        last = found[-1] if found else None
        if layout is None or (last and not _starts_table(header, layout, last)):
            (last.rows if last else above).append(row)
            continue
        if (
            last
            and last.layout is Layout.GAMES
            and not last.rows
            and header.kinds < last.header.kinds
        ):
            last.header = _stacked(last.header, header)
            continue
        titles = [] if last else above
        if last and (last.layout, layout) != (Layout.GAMES, Layout.GAMES):
            while last.rows and len(last.rows[-1].filled) == 1:
                titles.append(last.rows.pop())
            titles.reverse()
        lines = [" ".join(each.filled) for each in titles]
        if last and not last.rows:  # a title such as "Players" looks like a header
            lines = found.pop().titles + lines
        found.append(Section(sheet, header, layout, lines))
    return _joined_across_pages(found)


def _stacked(upper: Header, lower: Header) -> Header:
    """'White' above 'Name' and 'Rating' gives 'White Name' and 'White Rating'."""
    titles, spanning = [], ""
    for top, bottom in itertools.zip_longest(upper.titles, lower.titles, fillvalue=""):
        spanning = top or spanning
        titles.append(f"{spanning} {bottom}" if bottom else top)
    return Header(titles)


def _starts_table(header: Header, layout: Layout, last: Section) -> bool:
    """A row with 'Player 1' or 'White' in it may be a row of the table above."""
    if [*map(str.casefold, header.filled)] == [*map(str.casefold, last.header.filled)]:
        return True
    if last.is_own and set(header.titles) & SYSTEMS.keys():
        return False
    if layout is Layout.CROSSTABLE:
        return header.kinds > 1
    has_figures = any(re.fullmatch(r"[-+*\d½][-+–:/\d½ .,F()]*", cell) for cell in header.titles)
    is_poorer = last.layout is Layout.GAMES and header.kinds < last.header.kinds - 1
    return header.kinds > 1 and not has_figures and not (is_poorer and layout is Layout.GAMES)


def _joined_across_pages(found: list[Section]) -> list[Section]:
    """A header that comes again starts a new table only if the numbering starts again too."""
    joined: list[Section] = []
    for section in found:
        same = joined and joined[-1].header.titles == section.header.titles
        restarts = section.rows and section.rows[0].filled[0].rstrip(".") == "1"
        if same and section.layout is not Layout.GAMES and not restarts and not section.titles:
            joined[-1].rows += section.rows
        else:
            joined.append(section)
    return joined
