"""A timer for refreshing the screen, which lets the user's keys go first."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

LATE_SECONDS = 0.006


class PoliteTimer(QTimer):
    """If it is late, the window has just been busy. It then waits again, but not twice in a row."""

    def __init__(self, parent: QObject, refresh: Callable[[], None]) -> None:
        super().__init__(parent, timerType=Qt.TimerType.PreciseTimer)
        self._refresh, self._due, self._gave_way = refresh, 0.0, False
        self.timeout.connect(self._fire)

    def every(self, milliseconds: int) -> None:
        self._due = time.monotonic() + milliseconds / 1000
        self.start(milliseconds)

    def _fire(self) -> None:
        self._gave_way = not self._gave_way and time.monotonic() > self._due + LATE_SECONDS
        self.every(self.interval())
        if not self._gave_way:
            self._refresh()
