"""Keeps the forecast in step with the scene."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Outlook, Scene, Snapshot
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import DEFAULT_TRIALS, ForecastJob
from mcdesk.tournament.forecast.timeline import cached_points, job_after, timeline_rounds, timelines
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Request
from mcdesk.tournament.questions.headline import basis
from mcdesk.tournament.questions.last_round import last_round_in_words
from mcdesk.wording import say

TRIAL_CHOICES = [10**power for power in range(4, 10)]
RESTART_DELAY_MS = 15


class Forecaster(QObject):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._scene: Scene | None = None  # the one that is being worked on
        self._points_wanted = 0
        self.cache = ForecastCache()
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, TRIAL_CHOICES, DEFAULT_TRIALS)
        self.runner.progressed.connect(document.show_briefing)
        self.run_bar.changed.connect(self.restart)
        document.follow(self._follow)

    def request(self) -> Request:
        """What is on screen."""
        scene = self._document.snapshot.scene
        job = ForecastJob(
            scene.real, self.run_bar.trials, self.run_bar.seed, questions=EVERY_QUESTION
        )
        return Request(job, scene.supposed)

    def restart(self) -> None:
        self._scene = None
        self._document.mark_stale()

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.scene is not self._scene:
            self._start(self._document.snapshot)
        if snapshot.scene.obstacle:
            self.run_bar.show_progress(0, 1, say("No forecast"))
        elif snapshot.stale or not snapshot.briefing:
            self.run_bar.show_progress(0, 1, say("Not up to date"))
        else:
            self._show_progress(snapshot.briefing)

    def _start(self, snapshot: Snapshot) -> None:
        self._scene = scene = snapshot.scene
        if scene.obstacle:
            self.runner.cancel()
            return
        request = self.request()
        baseline = _baseline(snapshot, request.job)
        present = replace(request.job, tournament=scene.present)
        self._points_wanted = len(timeline_rounds(present))
        job = request.job.supposing(request.what_if)
        work = partial(_outlooks, job, baseline, present, self.cache)
        self.runner.start(work, RESTART_DELAY_MS)

    def _show_progress(self, briefing: Outlook) -> None:
        forecast, known = briefing.forecast, len(briefing.timeline)
        status = basis(forecast)
        if forecast.done == forecast.total and known < self._points_wanted:
            status = say(
                "{basis}; the chart has {known} of {wanted} rounds",
                basis=status,
                known=known,
                wanted=self._points_wanted,
            )
        self.run_bar.show_progress(forecast.done, forecast.total, status)


def _baseline(snapshot: Snapshot, job: ForecastJob) -> ForecastJob | None:
    before, latest = snapshot.comparison[0], job.tournament.latest_round
    if before:
        return None if before.obstacle else replace(job, tournament=before)
    return job_after(job, latest - 1) if latest else None


def _outlooks(
    job: ForecastJob,
    baseline: ForecastJob | None,
    present: ForecastJob,
    cache: ForecastCache,
) -> Iterator[Outlook]:
    """On the worker: the forecast first, then what it is compared with, then the timeline."""
    before = cache.get(baseline) if baseline else None
    timeline = None
    for forecast in cache.forecasts(job):
        if timeline is None:
            if len(job.tournament.games) > 400:
                yield Outlook(forecast, before)
            timeline = [point for _, point in sorted(cached_points(present, cache).items())]
        outlook = Outlook(forecast, before, timeline)
        yield outlook
    outlook = replace(outlook, last_round=last_round_in_words(forecast))
    if baseline and not before:
        for before in cache.forecasts(baseline):  # noqa: B007
            yield outlook
        outlook = replace(outlook, baseline=before)
    for timeline in timelines(present, cache):
        yield replace(outlook, timeline=timeline)
