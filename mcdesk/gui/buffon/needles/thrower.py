"""Decides how many needles the runner throws, and how fast."""

import math
from functools import partial

from PySide6.QtCore import QObject, Signal

from mcdesk.buffon.series import NeedleSeries, carry_on
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.engine.experiment import TRIALS
from mcdesk.gui.shared.runner import Runner

SECONDS_FOR_DROP = 1.2
SLIDER_DELAY_MS = 80


class Thrower(QObject):
    """Every change restarts the runner from the series last received, which loses no needle:
    the seed fixes each one, so any that were thrown but not yet reported are thrown again.
    """

    thrown = Signal(object)
    playing_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runner = Runner[NeedleSeries, None](self)
        self.series = NeedleSeries(NeedleSetup())
        self.playing = False
        self.limit = 0  # where play stops
        self._per_second = math.inf
        self._dropped = 0  # the throws there will be when every drop asked for is done
        self._watched = True
        self.runner.progressed.connect(self._receive)
        self.runner.succeeded.connect(self._carry_on)
        self.runner.failed.connect(self.pause)

    @property
    def next_needle(self) -> int:
        """The number, from 0, of the first needle of the next drop."""
        return max(self._dropped, self.series.throws)

    @property
    def goal(self) -> int:
        return max(self.next_needle, self.limit if self.playing else 0)

    def drop(self, count: int) -> None:
        self._dropped = min(self.next_needle + count, TRIALS.high)
        self._carry_on()

    def play(self) -> None:
        self._set_playing(True)
        self._carry_on()

    def pause(self) -> None:
        self._dropped = 0
        self.runner.cancel()
        self._set_playing(False)

    def start_over(self, setup: NeedleSetup, seed: int) -> None:
        """Play, if it is on, goes on with the new series."""
        self.series, self._dropped = NeedleSeries(setup, seed), 0
        self._carry_on()

    def set_speed(self, per_second: float) -> None:
        self._per_second = per_second
        self._restart(SLIDER_DELAY_MS)

    def set_limit(self, throws: int) -> None:
        self.limit = throws
        self._carry_on()

    def set_watched(self, watched: bool) -> None:
        """Unwatched, a drop is done at once, and play waits unless it is at full speed."""
        self._watched = watched
        if watched or self.runner.busy:  # closing hides the tab after its runner has been shut down
            self._carry_on()

    def _carry_on(self) -> None:
        self._restart(delay_ms=0)

    def _restart(self, delay_ms: int) -> None:
        waiting = self._dropped - self.series.throws
        if waiting > 0:
            pace = max(waiting, 10) / SECONDS_FOR_DROP if self._watched else math.inf
            self.runner.start(partial(carry_on, self.series, self._dropped, pace))
        elif not self.playing or self.series.throws >= self.limit:
            self.pause()
        elif self._watched or math.isinf(self._per_second):
            work = partial(carry_on, self.series, self.limit, self._per_second)
            self.runner.start(work, delay_ms)
        else:
            self.runner.cancel()

    def _receive(self, series: NeedleSeries) -> None:
        if series.throws > self.series.throws:
            self.series = series
            self.thrown.emit(series)

    def _set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self.playing = playing
            self.playing_changed.emit(playing)
