"""A new text size has Qt lay a window out five times over, which is spread over several turns."""

import time
from functools import cache

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from mcdesk.gui.shared.polite_timer import PoliteTimer

Kind = QEvent.Type
STAGES = (Kind.ApplicationFontChange, Kind.LayoutRequest, Kind.UpdateRequest)
SECONDS_A_TURN = 0.005


class Relayout(PoliteTimer):
    """It only holds Qt's events back, so the window ends up as it would have at once."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert app
        super().__init__(app, self._take_a_turn)
        self._app, self._waiting = app, {kind: list[QWidget]() for kind in STAGES}

    def follow_the_font(self) -> None:
        widgets = QApplication.allWidgets()  # Qt tells only the windows
        self._waiting[Kind.ApplicationFontChange] = [w for w in widgets if not w.isWindow()]
        self._hold_events()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        waiting = self._waiting.get(event.type())
        if waiting is None or not isinstance(watched, QWidget):
            return False
        if watched not in waiting:
            waiting.append(watched)
        return True

    def _hold_events(self) -> None:
        self._app.installEventFilter(self)
        self.every(0)

    def _take_a_turn(self) -> None:
        self.stop()
        self._app.removeEventFilter(self)
        kind = next(filter(self._waiting.get, STAGES), STAGES[-1])
        waiting, deadline = self._waiting[kind], time.monotonic() + SECONDS_A_TURN
        while waiting and (kind is STAGES[-1] or time.monotonic() < deadline):
            if isValid(widget := waiting.pop(0)):
                QApplication.sendEvent(widget, QEvent(kind))
        if kind is not STAGES[-1]:
            self._hold_events()


relayout = cache(Relayout)  # two would hold back each other's events for ever
