"""Chooses the reader for a file or a text. Each step yields the share that has been read."""

import re
from collections.abc import Generator

from mcdesk.errors import InputError
from mcdesk.formats.files import decode
from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.pgn import reader as pgn
from mcdesk.formats.pgn.scan import pieces
from mcdesk.formats.tables import player_list, sense
from mcdesk.formats.tables import reader as tables
from mcdesk.formats.tables.grid import LINES_SAMPLED, Sheet
from mcdesk.formats.tables.guidance import Guidance, asking_for_columns
from mcdesk.formats.tables.sheets import workbook
from mcdesk.formats.tables.sheets.text import text_sheet
from mcdesk.formats.trf import reader as trf
from mcdesk.wording import phrase, say

_PICTURE = phrase("mcdesk cannot read this: it is a picture.")
_COMPRESSED = phrase("mcdesk cannot read this: it is a compressed file. Unpack it first.")
_OTHER_KINDS = {
    b"%PDF": phrase("mcdesk cannot read this: it is a PDF file. Copy its table and paste that."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"\x1f\x8b": _COMPRESSED,
    b"\x28\xb5\x2f\xfd": _COMPRESSED,
    b"7z\xbc\xaf": _COMPRESSED,
    b"\x93\xff\x89\x44": phrase(
        "mcdesk cannot read this: it is Swiss-Manager's own file. Export it as TRF or Excel."
    ),
}
_READABLE = phrase(
    "mcdesk reads PGN, TRF, and tables: games under a header such as Round, White, Black, Result; "
    "a crosstable; or a list of players."
)

Found = tuple[list[Event], Sheet | None]  # as `Source` holds them


def events_in(
    content: bytes | str, suffix: str, guidance: Guidance
) -> Generator[float, None, Found]:
    if isinstance(content, str):
        return (yield from _text_events([content], suffix, guidance))
    if workbook.is_workbook(content):
        return _table_events(workbook.sheets(content), guidance)
    _refuse_other_kinds(content)
    texts = []
    for piece in pieces(content):
        texts.append(decode(piece))
        yield 0
    del content  # a large file is not held twice
    return (yield from _text_events(texts, suffix, guidance))


def _refuse_other_kinds(data: bytes) -> None:
    for start, refusal in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(say(refusal))


def _text_events(
    texts: list[str], suffix: str, guidance: Guidance
) -> Generator[float, None, Found]:
    """Only a PGN comes in several pieces."""
    text = texts[0]
    if len(texts) == 1 and not re.search(r"[^\s\ufeff]", text):
        raise InputError(say("There is nothing to read: it is empty."))
    if len(texts) > 1 or pgn.is_pgn(text) or (suffix == ".pgn" and not trf.is_trf(text)):
        return list((yield from pgn.events(texts))), None
    if trf.is_trf(text) or suffix == ".trf":
        return [Event.of(trf.read(text))], None
    if "\0" in text:
        place = Place(0, text.count("\n", 0, text.index("\0")) + 1)
        raise place.problem(say("There is a zero byte, so the file is damaged or is not text."))
    if re.match(r'\s*(\{|\[\s*[\[{"])', text):
        raise _unreadable(say("This looks like JSON, but is no .mcdesk file."))
    return _table_events([text_sheet(text)], guidance, text)


def _table_events(sheets: list[Sheet], guidance: Guidance, text: str | None = None) -> Found:
    events, grid = tables.events(sheets, guidance)
    if events:
        return events, grid
    with asking_for_columns(grid):
        return _lines_as_players(sheets, text), grid


def _lines_as_players(sheets: list[Sheet], text: str | None) -> list[Event]:
    rows = next((sheet.rows for sheet in sheets if sheet.rows), [])
    sense.refuse_incomplete(rows)
    sense.refuse_results_without_games(Listing(), rows[:LINES_SAMPLED])
    if not player_list.could_be_players(rows):
        raise _unreadable(say("No tournament was found."))
    listing = player_list.typed(text or "\n".join("\t".join(row.cells) for row in rows))
    if any(entrant.person.name.count(",") > 3 for entrant in listing.entrants):
        raise _unreadable(say("The columns of this table are not known."))
    sense.refuse_odd_names(listing)
    listing.notes.append(say("There is no header, so each line is read as a player."))
    listing.entrants = with_own_names(listing.entrants, listing.notes)
    return [Event.of(listing)]


def _unreadable(cause: str) -> InputError:
    return InputError(f"{cause} {say(_READABLE)}")
