"""Every event of a file with just its listed games, for backtests and head-to-head records."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.source import open_source
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import shortlist


class Archive(NamedTuple):
    events: list[Tournament]  # each with its games in the file's order
    order: list[tuple[int, int]]  # (event, game) for every game, in the file's order
    notes: list[str]


def read_archive(path: Path, every_row: bool = True) -> Archive:
    with about(path.name):
        source = open_source(path)
        readings = []
        for index in range(len(source.events) or 1):
            with about(source.events[index].name if len(source.events) > 1 else ""):
                readings.append(source.read_as_listed(index, every_row))
    placed = sorted(
        (reading.places[game][:2] if reading.places else (0, 0), event, game)
        for event, reading in enumerate(readings)
        for game in range(len(reading.tournament.games))
    )
    events = [each.tournament for each in readings]
    return Archive(events, [(event, game) for _, event, game in placed], _notes(readings))


def _notes(readings: list[Reading]) -> list[str]:
    """Each note once, after the events that it is about."""
    events = defaultdict(list)
    for reading in readings:
        for note in reading.notes:
            events[note].append(reading.tournament.name)
    return [
        note if len(names) == len(readings) else f"{shortlist(names, 2)}: {note}"
        for note, names in events.items()
    ]


def read_events(path: Path) -> list[Tournament]:
    return read_archive(path, every_row=False).events


@contextmanager
def about(name: str) -> Iterator[None]:
    """Puts a file's or event's name in front of an error's message, unless it starts so."""
    try:
        yield
    except InputError as error:
        is_named = name in str(error).partition(": ")[0]
        raise error if is_named else InputError(f"{name}: {error}") from None
