"""Keeps the forecast in step with the tournament on screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.viewpoint import Viewpoint
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import DEFAULT_TRIALS, ForecastJob, obstacle
from mcdesk.tournament.forecast.timeline import (
    Point,
    cached_points,
    job_after,
    timeline_rounds,
    timelines,
)
from mcdesk.tournament.questions.briefing import Request
from mcdesk.tournament.questions.headline import basis
from mcdesk.tournament.questions.last_round import last_round_in_words

TRIAL_CHOICES = [10**power for power in range(4, 10)]
RESTART_DELAY_MS = 15
QUICK_TIMELINE_GAMES = (
    400  # with more, even looking its points up would hold back the first figures
)


@dataclass(frozen=True)
class Outlook:
    forecast: Forecast
    baseline: Forecast | None = None  # what the Change column compares with
    timeline: list[Point] = field(default_factory=list)
    last_round: list[str] = field(default_factory=list)


class Forecaster(QObject):
    """`outlook` may be of an earlier state only while `stale` is set, and is then shown dimmed."""

    updated = Signal()

    def __init__(self, viewpoint: Viewpoint, parent: QObject) -> None:
        super().__init__(parent)
        self._viewpoint = viewpoint
        self.cache = ForecastCache()
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, TRIAL_CHOICES, DEFAULT_TRIALS)
        self.outlook: Outlook | None = None
        self.stale = False
        self.obstacle: str | None = None
        self.compared_with = ""
        self._points_wanted = 0
        self.runner.result.connect(self._show)
        self.run_bar.changed.connect(self.restart)
        viewpoint.document.loaded.connect(self._forget)
        viewpoint.changed.connect(self.restart)

    @property
    def forecast(self) -> Forecast | None:
        return self.outlook.forecast if self.outlook else None

    def request(self) -> Request:
        """What is on screen."""
        job = ForecastJob(
            self._viewpoint.real, self.run_bar.trials, self.run_bar.seed, details=True
        )
        return Request(job, dict(self._viewpoint.pins))

    def restart(self) -> None:
        request = self.request()
        job = request.job.supposing(request.what_if)
        self.obstacle = obstacle(job.tournament)
        if self.obstacle:
            self.runner.cancel()
            self.outlook = None
            self.run_bar.show_progress(0, 1, "No forecast")
            self.updated.emit()
            return
        baseline = self._choose_baseline(request)
        present = replace(request.job, tournament=self._viewpoint.document.tournament)
        self._points_wanted = len(timeline_rounds(present))
        self.runner.start(partial(_outlooks, job, baseline, present, self.cache), RESTART_DELAY_MS)
        if self.outlook and len(self.outlook.forecast.win) != len(job.tournament.players):
            self.outlook = None
        self.stale = True
        self.run_bar.show_progress(0, 1, "Not up to date")
        self.updated.emit()

    def _choose_baseline(self, request: Request) -> ForecastJob | None:
        viewpoint, job = self._viewpoint, request.job
        if request.what_if:
            self.compared_with = "against the real forecast"
            return job
        before = viewpoint.before_edit
        if before and viewpoint.rewound_to is None and not obstacle(before):
            self.compared_with = "since the last edit"
            return replace(job, tournament=before)
        latest = job.tournament.latest_round
        self.compared_with = f"in round {latest}" if latest else "since the last edit"
        return job_after(job, latest - 1) if latest else None

    def _forget(self) -> None:
        self.outlook = None

    def _show(self, outlook: Outlook) -> None:
        if outlook == self.outlook and not self.stale:
            return
        self.outlook, self.stale = outlook, False
        forecast = outlook.forecast
        status, known = basis(forecast), len(outlook.timeline)
        if forecast.done == forecast.total and known < self._points_wanted:
            status += f"; the chart has {known} of {self._points_wanted} points"
        self.run_bar.show_progress(forecast.done, forecast.total, status)
        self.updated.emit()


def _outlooks(
    job: ForecastJob, baseline: ForecastJob | None, present: ForecastJob, cache: ForecastCache
) -> Iterator[Outlook]:
    """On the worker: the forecast first, then what it is compared with, then the timeline."""
    before = cache.get(baseline) if baseline else None
    timeline = None
    for forecast in cache.forecasts(job):
        if timeline is None:
            if len(job.tournament.games) > QUICK_TIMELINE_GAMES:
                yield Outlook(forecast, before)
            timeline = [point for _, point in sorted(cached_points(present, cache).items())]
        outlook = Outlook(forecast, before, timeline)
        yield outlook
    outlook = replace(outlook, last_round=last_round_in_words(forecast.prospects))
    if baseline and not before:
        for before in cache.forecasts(baseline):  # noqa: B007
            yield outlook
        outlook = replace(outlook, baseline=before)
    for timeline in timelines(present, cache):
        yield replace(outlook, timeline=timeline)
