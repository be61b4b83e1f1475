"""Reads a file as far as the user's answers allow. All of it runs on a worker."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.opening.known_events import KnownEvent, known_event
from mcdesk.formats.opening.source import Opening, Origin, Source, opening
from mcdesk.formats.tables.grid import Sheet
from mcdesk.formats.tables.guidance import Guidance, UnknownColumnsError, UnknownSpellingError
from mcdesk.gui.tournament.state.scene import TournamentScene


class Finding(NamedTuple):
    """It has a reading and its scene, or else a problem."""

    source: Source | None
    reading: Reading | None = None
    scene: TournamentScene | None = None
    known: KnownEvent | None = None  # whose rules were applied
    problem: InputError | None = None

    @property
    def grid(self) -> Sheet | None:
        """The cells, where the user may point out the columns."""
        if isinstance(self.problem, UnknownColumnsError):
            return self.problem.grid
        return self.source.grid if self.source else None

    @property
    def is_hopeless(self) -> bool:
        """No answer or choice in the preview could make it readable."""
        has_others = self.source and len(self.source.events) > 1
        can_ask = self.grid or isinstance(self.problem, UnknownSpellingError)
        return not (self.reading or has_others or can_ask)


def find(
    origin: Origin, guidance: Guidance, event: int, choices: Choices
) -> Generator[Opening, None, Finding]:
    source, choices = None, replace(choices, asks_rounds=True)
    try:
        for step in opening(origin, guidance):
            source = step.source
            yield step
        assert source
        event = event if event < len(source.events) else 0
        reading = source.read(event, choices)
        if known := None if choices.rules else known_event(reading):
            reading = source.read(event, replace(choices, rules=known.rules))
        return Finding(source, reading, TournamentScene(reading.tournament).prepared(), known)
    except InputError as error:
        return Finding(source, problem=error)
