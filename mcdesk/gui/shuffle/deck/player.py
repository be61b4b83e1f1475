"""The deck with its controls: step, play, pause, rewind, speed and a slider through the history."""

import time
from collections.abc import Callable, Iterable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QSlider, QVBoxLayout, QWidget

from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.controls import button, described, row
from mcdesk.gui.shuffle.deck.scenes import DeckMoment, DeckScene, next_scene
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.shuffle.history import DeckHistory
from mcdesk.wording import number, say

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 32, 128)
FRAME_MS = 16
LONGEST_FRAME_SECONDS = 0.1  # after a stall, carry on rather than leap ahead


class DeckPlayer(QWidget):
    moved = Signal()  # `shuffles` or `history` changed

    def __init__(self, view: DeckView) -> None:
        super().__init__()
        self.view = view
        self.history = view.history
        self._scene, self._time = DeckScene(DeckMoment(0), DeckMoment(0)), 0.0
        self._goal = 0  # the shuffles that a step or Play is heading for
        self._opening: int | None = None  # where a deck that is still being dealt will open
        self._playing = False
        self._ticked = 0.0
        self._clock = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self.dealer = Runner[DeckHistory, None](self)
        self.dealer.progressed.connect(self._take)

        self.play_button = button(say("Play"), say("Keep shuffling, or pause"), self._play_or_pause)
        self.step_button = button(
            say("Shuffle once"), say("One more shuffle (Space, on the table)"), self.step
        )
        self.rewind_button = button(
            say("Rewind"), say("Back to the start, to see the same shuffles again"), self._rewind
        )
        self.slider = described(QSlider(Qt.Orientation.Horizontal), say("Shuffles so far"))
        self.slider.valueChanged.connect(self.seek)
        self.speed_box = described(QComboBox(), say("Speed of the animation"))
        self.speed_box.addItems([f"{number(speed, 'g')}×" for speed in SPEEDS])
        self.set_speed(1)
        self.controls = row(self.play_button, self.step_button, self.rewind_button)
        self.controls.addWidget(self.slider, 1)
        self.controls.addWidget(self.speed_box)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.view, 1)
        layout.addLayout(self.controls)

    @property
    def shuffles(self) -> int:
        return self._scene.before.shuffles

    @property
    def moving(self) -> bool:
        return self._clock.isActive()

    def load(self, deal: Callable[[], Iterable[DeckHistory]], shuffles: int = 0) -> None:
        """`deal` runs on a worker, and may give ever longer histories of the same deck."""
        self.pause()
        self._opening = shuffles
        self.dealer.start(deal)

    def set_speed(self, speed: float) -> None:
        self.speed_box.setCurrentIndex(SPEEDS.index(speed))

    def seek(self, shuffles: int) -> None:
        self.pause()
        moment = DeckMoment(max(0, min(shuffles, self.history.shuffles)))
        self._scene, self._time, self._goal = DeckScene(moment, moment), 0.0, moment.shuffles
        self._show(moved=True)

    def step(self) -> None:
        """Finishes a paused shuffle. Pressed again during a step, it skips on to the next."""
        stepping = self.moving and not self._playing
        if stepping:
            self._time = 1
        self._run((self._goal if stepping else self.shuffles) + 1, playing=False)

    def pause(self) -> None:
        self._clock.stop()
        self._set_playing(False)

    def advance(self, seconds: float) -> None:
        """Moves on by this long at normal speed, through several scenes if need be."""
        shuffles = self.shuffles
        self._time += seconds / self._scene.seconds(self.history)
        while self._time >= 1 or self._scene.before == self._scene.after:
            now = self._scene.after
            scene = next_scene(self.history, now, go_on=self._playing or now.shuffles < self._goal)
            self._scene, self._time = scene or DeckScene(now, now), max(self._time - 1, 0)
            if scene is None:
                self._time = 0
                self.pause()
                break
        self._show(moved=self.shuffles != shuffles)

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()

    def _rewind(self) -> None:
        self.seek(0)

    def _play_or_pause(self) -> None:
        if self._playing:
            self.pause()
            return
        if self.shuffles == self.history.shuffles:
            self.seek(0)
        self._run(self.history.shuffles, playing=True)

    def _run(self, goal: int, *, playing: bool) -> None:
        self._goal, self._ticked = goal, time.monotonic()
        self._set_playing(playing)
        self._clock.start()
        self.advance(0)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self.play_button.setText(say("Pause") if playing else say("Play"))

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        seconds = min(self._ticked - before, LONGEST_FRAME_SECONDS)
        self.advance(seconds * SPEEDS[self.speed_box.currentIndex()])

    def _take(self, history: DeckHistory) -> None:
        self.history, opening, self._opening = history, self._opening, None
        if opening is None:
            self._show(moved=True)
        else:
            self.seek(opening)

    def _show(self, *, moved: bool) -> None:
        self.view.show_scene(self.history, self._scene, self._time)
        self.rewind_button.setEnabled(self._scene.after != DeckMoment(0))
        if moved:
            last = self.history.shuffles
            with QSignalBlocker(self.slider):
                self.slider.setMaximum(last)
                self.slider.setPageStep(max(last // 10, 1))
                self.slider.setValue(self.shuffles)
            self.moved.emit()
