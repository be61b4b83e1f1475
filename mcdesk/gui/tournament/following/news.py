"""Names an update's results in the banner, and adds their effect once the forecast is in."""

from collections import deque
from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from mcdesk.formats.report.knockouts import through_in_words
from mcdesk.formats.report.swings import swings_in_words
from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.forecaster import Forecaster
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.tournament import Tournament

PASSED_STATES_KEPT = 3  # with their forecasts; those of a whole day would fill the cache


class Bulletin(NamedTuple):
    update: Update
    lead: str
    remarks: list[str]

    def text(self, effect: str = "") -> str:
        update = self.update
        through = through_in_words(update.before, update.merge.tournament)
        lines = [self.lead, *update.results(), through, effect, " ".join(self.remarks)]
        return "\n".join(filter(None, lines))


class Newscaster(QObject):
    def __init__(self, document: Document, banner: Banner, forecaster: Forecaster) -> None:
        super().__init__(forecaster)
        self._document, self._banner, self._forecaster = document, banner, forecaster
        self._waiting: Bulletin | None = None  # for its effect on the chances
        self._after, self._opening = document.tournament, document.snapshot.opening
        self._passed: deque[Tournament] = deque()
        self._runner = Runner[None, str](self)
        self._runner.succeeded.connect(self._add_effect)
        document.changed.connect(self._follow)

    def tell(self, bulletin: Bulletin) -> None:
        """Results that come in before the last ones have had their effect are told with those."""
        update, earlier = bulletin.update, self._waiting
        if (
            earlier
            and update.before == self._after
            and update.before.players == update.merge.tournament.players
        ):
            changes = earlier.update.merge.changes + update.merge.changes
            merge = replace(update.merge, changes=changes)
            bulletin = bulletin._replace(update=Update(earlier.update.before, merge, ()))
        self._runner.cancel()
        self._note_passed(update)
        self._after = self._document.tournament
        self._waiting = bulletin if bulletin.update.merge.changes else None
        self._banner.show_note(bulletin.text())
        self._follow(self._document.snapshot)

    def _note_passed(self, update: Update) -> None:
        if update.merge.changes:
            self._passed.append(update.before)
        if len(self._passed) > PASSED_STATES_KEPT:
            self._forecaster.cache.forget(self._passed.popleft())

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.opening != self._opening:  # two events that were read apart are slow to compare
            self._waiting, self._opening = None, snapshot.opening
        if not self._waiting or snapshot.edits.present != self._after:
            self._runner.cancel()  # its banner has gone
            return
        if self._runner.busy:
            return
        forecast = snapshot.forecast
        if snapshot.ranked is snapshot.scene and snapshot.obstacle:
            self._waiting = None
        elif forecast and not snapshot.stale and forecast.done == forecast.total:
            job, cache = self._forecaster.request().job, self._forecaster.cache
            self._runner.start(partial(_effect, self._waiting.update.before, job, cache))

    def _add_effect(self, effect: str) -> None:
        bulletin, self._waiting = self._waiting, None
        if bulletin and self._banner.text() == bulletin.text():
            self._banner.show_note(bulletin.text(effect))


def _effect(
    before: Tournament, job: ForecastJob, cache: ForecastCache
) -> Generator[None, None, str]:
    """On a worker. Most often, both forecasts are in the cache."""
    if before.obstacle or job.tournament.obstacle:
        return ""
    finished = []
    for each in (replace(job, tournament=before), job):
        for forecast in cache.forecasts(each):  # noqa: B007
            yield None
        finished.append(forecast)
    return swings_in_words(*finished)
