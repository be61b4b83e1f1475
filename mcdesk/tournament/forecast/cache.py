"""Finished forecasts, kept by their job, so that undo is instant and earlier rounds stay."""

import threading
from collections import OrderedDict
from collections.abc import Iterator

from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.tournament import Tournament

MOST_KEPT_BYTES = 100_000_000
MOST_KEPT = 350


class ForecastCache:
    """Any thread may call it. An entry depends on its job alone, so none is ever stale."""

    def __init__(self) -> None:
        self._kept: OrderedDict[ForecastJob, Forecast] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, job: ForecastJob) -> Forecast | None:
        with self._lock:
            if found := self._kept.get(job):
                self._kept.move_to_end(found.job)
            return found

    def forecasts(self, job: ForecastJob, threads: int | None = None) -> Iterator[Forecast]:
        if found := self.get(job):
            yield found
            return
        for forecast in forecasts(job, threads):
            yield forecast
        with self._lock:
            self._kept[job] = forecast
            while len(self._kept) > max(2, min(MOST_KEPT, MOST_KEPT_BYTES // _size(job))):
                self._kept.popitem(last=False)

    def forget(self, tournament: Tournament) -> None:
        """For a state that play has passed, and that nobody is likely to ask about again."""
        with self._lock:
            for job in [job for job in self._kept if job.tournament is tournament]:
                del self._kept[job]


def _size(job: ForecastJob) -> int:
    """Roughly, in bytes: its games, and a few tables of players by players."""
    return 1000 * len(job.tournament.games) + 40 * len(job.tournament.players) ** 2
