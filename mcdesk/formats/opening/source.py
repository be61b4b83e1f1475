"""Opens a file or pasted text of any kind, and lists the events in it."""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.assembly.choices import Choices, with_choices
from mcdesk.formats.assembly.reading import Reading, as_listed, interpreted
from mcdesk.formats.files import decode, read_bytes
from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.opening.joined_events import with_joined_events
from mcdesk.formats.pgn import reader as pgn
from mcdesk.formats.pgn.scan import pieces
from mcdesk.formats.tables import player_list, sense
from mcdesk.formats.tables import reader as tables
from mcdesk.formats.tables.grid import LINES_SAMPLED, Sheet
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance, asking_for_columns
from mcdesk.formats.tables.sheets import workbook
from mcdesk.formats.tables.sheets.text import text_sheet
from mcdesk.formats.trf import reader as trf
from mcdesk.tournament.editing.merge import as_reported
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

PASTED = phrase("Pasted text")
STEPS = 1000
MOST_EVENTS_NAMED = 40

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


@dataclass(frozen=True)
class Source:
    name: str  # the file's
    events: Sequence[Event] = ()
    saved: Tournament | None = None  # an .mcdesk file has this in place of events
    grid: Sheet | None = None  # where no header was known, so that any columns are a guess
    is_broadcast: bool = False  # so a game that it lists without a result really has none

    def read(self, event: int = 0, choices: Choices = Choices()) -> Reading:  # noqa: B008
        if self.saved:
            notes: list[str] = []
            return Reading(with_choices(self.saved, choices, notes), tuple(notes))
        reading = interpreted(self._listing(event), choices)
        return replace(reading, tournament=as_reported(reading.tournament))

    def read_as_listed(self, event: int = 0, every_row: bool = False) -> Reading:
        return Reading(self.saved) if self.saved else as_listed(self._listing(event), every_row)

    def _listing(self, event: int) -> Listing:
        return replace(self.events[event].read(), name=self.events[event].name)

    def find(self, wanted: str | None) -> int:
        """The event with that name, or the only one with those words in its name."""
        if self.saved or (wanted is None and len(self.events) == 1):
            return 0
        names = [event.name for event in self.events]
        words = (wanted or "").casefold().split()
        exact = [i for i, name in enumerate(names) if name.casefold().split() == words]
        # 'Group B' is not in 'Club Group A'.
        spelled = [i for i, n in enumerate(names) if {*words} <= {*re.split(r"\W+", n.casefold())}]
        close = (
            exact
            or spelled
            or [i for i, n in enumerate(names) if all(w in n.casefold() for w in words)]
        )
        for whole in [self.events[index] for index in close if self.events[index].parts]:
            # Words that fit both stages mean the whole event, and others mean their stage.
            parts = [index for index in close if names[index] in whole.parts]
            dropped = parts if len(parts) != 1 else [names.index(whole.name)]
            close = [index for index in close if index not in dropped]
        if len(close) == 1:
            return close[0]
        if wanted is None:
            problem = say("There are {count:,} events. Choose one with --event:", count=len(names))
        elif close:
            problem = say("Several events match '{name}'. Choose one with --event:", name=wanted)
        else:
            problem = say("No event matches '{name}'. Choose one with --event:", name=wanted)
        shown = [names[index] for index in close] or names
        if (rest := len(shown) - MOST_EVENTS_NAMED) > 0:
            shown[MOST_EVENTS_NAMED:] = [say("and {count:,} more", count=rest)]
        raise InputError("\n  ".join([problem, *shown]))


@dataclass(frozen=True)
class Opening:
    """Progress, and in the last step the source."""

    done: int
    total: int = STEPS
    source: Source | None = None


class LoadedFile(NamedTuple):
    """A file that has been read or downloaded already."""

    name: str
    data: bytes


Origin = Path | str | LoadedFile | Source  # a str is text that was pasted


def opening(origin: Origin, guidance: Guidance = NO_GUIDANCE) -> Iterator[Opening]:
    yield Opening(0)
    if isinstance(origin, Source):
        yield Opening(STEPS, source=origin)
        return
    if isinstance(origin, str):
        name, title = say(PASTED), say("Pasted tournament")
        events, grid = yield from _text_events([origin], "", guidance)
    else:
        path, data = (
            Path(origin.name),
            read_bytes(origin) if isinstance(origin, Path) else origin.data,
        )
        name, title = tidy(path.name), tidy(path.stem)
        if path.suffix.lower() == saved.SUFFIX or saved.FORMAT.encode() in data[:60]:
            yield Opening(STEPS, source=Source(name, saved=saved.read(data)))
            return
        if workbook.is_workbook(data):
            events, grid = _table_events(workbook.sheets(data), guidance)
        else:
            _refuse_other_kinds(data)
            texts = []
            for piece in pieces(data):
                texts.append(decode(piece))
                yield Opening(0)
            del data  # a large file is not held twice
            events, grid = yield from _text_events(texts, path.suffix.lower(), guidance)
    yield Opening(STEPS, source=Source(name, with_joined_events(_named(events, title)), grid=grid))


def open_source(origin: Origin, guidance: Guidance = NO_GUIDANCE) -> Source:
    return next(step.source for step in opening(origin, guidance) if step.source)


def _refuse_other_kinds(data: bytes) -> None:
    for start, refusal in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(say(refusal))


def _text_events(
    texts: list[str], suffix: str, guidance: Guidance
) -> Generator[Opening, None, Found]:
    """Only a PGN comes in several pieces."""
    text = texts[0]
    if len(texts) == 1 and not re.search(r"[^\s\ufeff]", text):
        raise InputError(say("There is nothing to read: it is empty."))
    if len(texts) > 1 or pgn.is_pgn(text) or (suffix == ".pgn" and not trf.is_trf(text)):
        scan = pgn.events(texts)
        while True:
            try:
                yield Opening(int(STEPS * next(scan)))
            except StopIteration as end:
                return list(end.value), None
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


def _named(events: list[Event], title: str) -> list[Event]:
    uses: Counter[str] = Counter()
    named = []
    for event in events:
        name = event.name or title
        uses[name] += 1
        named.append(event._replace(name=f"{name} ({uses[name]})" if uses[name] > 1 else name))
    return named
