"""The work of publishing, for a runner's thread."""

from collections.abc import Generator
from pathlib import Path

from mcdesk.formats.files import write_atomically
from mcdesk.formats.publications import Edition, Publication
from mcdesk.gui.tournament.publishing.painting import WITH_QT
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.questions.briefing import Briefing, Request, briefings


def finished_edition(
    publication: Publication, request: Request, cache: ForecastCache, refresh: int = 0
) -> Generator[Briefing | None, None, Edition]:
    briefing = None
    if question := publication.question(request):
        for briefing in briefings(question, cache):
            yield briefing
    return publication.edition(request, briefing, refresh)


def saving(
    publication: Publication, request: Request, cache: ForecastCache, path: Path, refresh: int = 0
) -> Generator[Briefing | None, None, None]:
    edition = yield from finished_edition(publication, request, cache, refresh)
    data = edition.file(publication.suffix_of(path), WITH_QT)
    yield None  # a last moment to stop, before the file is replaced
    write_atomically(path, data)
