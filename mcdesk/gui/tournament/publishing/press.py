"""The work of publishing, for a runner's thread."""

from collections.abc import Generator
from pathlib import Path

from mcdesk.formats.files import write_atomically
from mcdesk.formats.pictures.shapes import Picture
from mcdesk.formats.publications import Edition, Publication
from mcdesk.gui.tournament.publishing.painting import WITH_QT
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.questions.briefing import Briefing, Request, briefings


class Press:
    """Publishes one moment of an event. It keeps its answers, which the cache may have let go."""

    def __init__(self, request: Request, cache: ForecastCache, refresh: int = 0) -> None:
        self.request, self._cache, self._refresh = request, cache, refresh
        self._finished: list[tuple[Request, Briefing | None]] = []

    def edition(self, publication: Publication) -> Generator[Briefing | None, None, Edition]:
        question = publication.question(self.request)
        briefing = next((answer for asked, answer in self._finished if asked == question), None)
        if question and not briefing:
            for briefing in briefings(question, self._cache):
                yield briefing
            self._finished.append((question, briefing))
        return publication.edition(self.request, briefing, self._refresh)

    def pages(self, publication: Publication) -> Generator[Briefing | None, None, list[Picture]]:
        return (yield from self.edition(publication)).pages()

    def saving(
        self, publication: Publication, path: Path
    ) -> Generator[Briefing | None, None, None]:
        edition = yield from self.edition(publication)
        data = edition.file(publication.suffix_of(path), WITH_QT)
        yield None  # a last moment to stop, before the file is replaced
        write_atomically(path, data)
