"""One look at what a source says now. All of it runs on a worker."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from mcdesk.engine.memory import release_freed_memory
from mcdesk.errors import InputError
from mcdesk.formats.feeds.feed import Feed, Reply
from mcdesk.formats.files import FileError
from mcdesk.formats.opening.source import Opening, opening
from mcdesk.formats.tables.guidance import Guidance
from mcdesk.formats.updating.from_source import updates
from mcdesk.formats.updating.update import Update
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


class Check(NamedTuple):
    """With neither an update nor a problem, the reply was known already."""

    reply: Path | Reply | None
    update: Update | None = None
    problem: InputError | None = None

    @property
    def trouble(self) -> str:
        """The problem, with the name of what has it."""
        if self.problem and self.reply and not isinstance(self.problem, FileError):
            return say("{name}: {cause}", name=self.reply.name, cause=self.problem)
        return str(self.problem or "")


def compare(
    tournament: Tournament, reply: Path | Reply, guidance: Guidance
) -> Generator[Opening, None, Check]:
    try:
        for step in opening(reply, guidance):
            yield step
        assert step.source
        for update in updates(tournament, step.source):  # noqa: B007
            yield step
    except InputError as error:
        return Check(reply, problem=error)
    return Check(reply, update)


def poll(
    tournament: Tournament, feed: Feed, guidance: Guidance, known: Check | None
) -> Generator[Opening, None, Check]:
    try:
        reply = feed.poll()
    except InputError as error:
        return Check(None, problem=error)
    if known and reply == known.reply:
        release_freed_memory()  # most of a day is spent waiting
        return Check(known.reply, problem=known.problem)
    return (yield from compare(tournament, reply, guidance))
