"""Keeps the forecast, and a large event's standings, in step with the scene."""

from dataclasses import replace
from functools import partial
from typing import Never

from PySide6.QtCore import QObject, QSignalBlocker

from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.forecast.cache import ForecastCache
from mcdesk.tournament.forecast.job import (
    DEFAULT_STEPS,
    DEFAULT_TRIALS,
    ForecastJob,
    default_trials,
)
from mcdesk.tournament.forecast.timeline import SKETCH_TRIALS, fewest_trials, timeline_rounds
from mcdesk.tournament.questions.briefing import EVERY_QUESTION, Briefing, Request, briefings
from mcdesk.tournament.questions.headline import basis
from mcdesk.wording import say

TRIAL_CHOICES = sorted({*DEFAULT_STEPS, *(10**power for power in range(4, 10))})
RESTART_DELAY_MS = 15


class Forecaster(QObject):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._begun: tuple[TournamentScene, TournamentScene] | None = (
            None  # the snapshot's `scene` and `ranked`
        )
        self._default_trials, self._most_trials = DEFAULT_TRIALS, TRIAL_CHOICES[-1]
        self.cache = ForecastCache()
        self.runner = Runner[Briefing, None](self)
        self._ranking = Runner[Never, TournamentScene](self)
        self._ranking.succeeded.connect(document.show_ranked)
        self._ranking.failed.connect(self.runner.failed)
        self.run_bar = RunBar(self.runner, TRIAL_CHOICES, DEFAULT_TRIALS)
        self.runner.progressed.connect(document.show_briefing)
        self.run_bar.changed.connect(self.restart)
        self.run_bar.trials_box.currentIndexChanged.connect(self._note_trials)
        document.follow(self._follow)

    def request(self) -> Request:
        """What is on screen."""
        scene, bar = self._document.snapshot.scene, self.run_bar
        job = ForecastJob(scene.present, bar.trials, bar.seed, EVERY_QUESTION)
        return Request(job, scene.supposed, scene.looking_back_to)

    def restart(self) -> None:
        self._begun = None
        self._document.mark_stale()

    def _follow(self, snapshot: Snapshot) -> None:
        newest = self._document.snapshot
        if (newest.scene, newest.ranked) != self._begun:
            self._start(newest)
        if snapshot.obstacle:
            self.run_bar.show_progress(0, 1, say("No forecast"))
        elif snapshot.stale or not (briefing := snapshot.briefing):
            self.run_bar.show_progress(0, 1, say("Not up to date"))
        else:
            self.run_bar.show_progress(briefing.done, briefing.total, _status(briefing))

    def _start(self, snapshot: Snapshot) -> None:
        self._begun = (snapshot.scene, snapshot.ranked)
        if snapshot.ranked is not snapshot.scene:
            self._ranking.call(snapshot.scene.prepared, RESTART_DELAY_MS)
        if snapshot.ranked is not snapshot.scene or snapshot.obstacle:
            self.runner.cancel()
            return
        self._fit_trials(default_trials(snapshot.scene.present))
        request = replace(self.request(), with_change=True, timeline=True)
        self.runner.start(partial(briefings, request, self.cache), RESTART_DELAY_MS)

    def _fit_trials(self, default: int) -> None:
        """An event of another size gets its own number, but never more than the user last chose."""
        if default != self._default_trials:
            self._default_trials, box = default, self.run_bar.trials_box
            with QSignalBlocker(box):
                box.setCurrentIndex(TRIAL_CHOICES.index(min(default, self._most_trials)))

    def _note_trials(self) -> None:
        self._most_trials = self.run_bar.trials


def _status(briefing: Briefing) -> str:
    status, points = basis(briefing.forecast), briefing.timeline
    if briefing.done < briefing.total:
        return status
    if (share := len(points) / len(timeline_rounds(briefing.request.job))) < 1:
        return say("{basis}; the chart is {share:.0%} done", basis=status, share=share)
    least = fewest_trials(points)
    if 0 < least < min(SKETCH_TRIALS, briefing.total):  # few enough to show in the chart
        return say("{basis}; earlier rounds from {trials:,}", basis=status, trials=least)
    return status
