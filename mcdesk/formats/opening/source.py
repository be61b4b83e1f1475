"""Opens a file or pasted text of any kind, and lists the events in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.assembly.choices import Choices, with_choices
from mcdesk.formats.assembly.reading import Reading, as_listed, interpreted
from mcdesk.formats.files import read_bytes
from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.opening.joined_events import with_joined_events
from mcdesk.formats.tables.grid import Sheet
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.tournament.editing.merge import as_reported
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase, say

PASTED = phrase("Pasted text")
STEPS = 1000
MOST_EVENTS_NAMED = 40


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
    from mcdesk.formats.opening.readers import events_in  # which the window's start can do without

    if isinstance(origin, str):
        name, title = say(PASTED), say("Pasted tournament")
        reading = events_in(origin, "", guidance)
    else:
        path, data = (
            Path(origin.name),
            read_bytes(origin) if isinstance(origin, Path) else origin.data,
        )
        name, title = tidy(path.name), tidy(path.stem)
        if path.suffix.lower() == saved.SUFFIX or saved.FORMAT.encode() in data[:60]:
            yield Opening(STEPS, source=Source(name, saved=saved.read(data)))
            return
        reading = events_in(data, path.suffix.lower(), guidance)
        del data
    try:
        while True:
            yield Opening(int(STEPS * next(reading)))
    except StopIteration as end:
        events, grid = end.value
    yield Opening(STEPS, source=Source(name, with_joined_events(_named(events, title)), grid=grid))


def open_source(origin: Origin, guidance: Guidance = NO_GUIDANCE) -> Source:
    return next(step.source for step in opening(origin, guidance) if step.source)


def _named(events: list[Event], title: str) -> list[Event]:
    uses: Counter[str] = Counter()
    named = []
    for event in events:
        name = event.name or title
        uses[name] += 1
        named.append(event._replace(name=f"{name} ({uses[name]})" if uses[name] > 1 else name))
    return named
