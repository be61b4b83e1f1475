"""How a window or a dialog paints while workers run."""

import math
import time
from typing import TYPE_CHECKING

from propcache import cached_property
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QExposeEvent
from PySide6.QtWidgets import QApplication, QWidget

from mcdesk.engine.checkpoints import PULSE
from mcdesk.gui.shared.polite_timer import PoliteTimer

if TYPE_CHECKING:
    _Widget = QWidget
else:
    _Widget = object

Kind = QEvent.Type
INPUT = (Kind.KeyPress, Kind.MouseButtonPress, Kind.MouseMove, Kind.Wheel, Kind.TouchBegin)


class Paced(_Widget):
    """A mixin for a top-level widget. After a slow change, waiting keys go before the repaint."""

    refresh_began = math.inf  # on screen, where a widget may leave some of its painting for later

    @cached_property
    def _pacer(self) -> "_Pacer":
        return _Pacer(self)

    def event(self, event: QEvent) -> bool:
        """By way of Python, a whole repaint also keeps the interpreter lock.

        Otherwise each of Qt's hundreds of questions to a model would queue behind the workers.
        """
        kind = event.type()
        if kind is Kind.Show:
            self.windowHandle().installEventFilter(self._pacer)
            PULSE.begin()
        if kind is not Kind.UpdateRequest:
            return super().event(event)
        if not self._pacer.puts_off():
            self.refresh_began = time.monotonic()
            super().event(event)
            self.refresh_began = math.inf
        return True


class _Pacer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._is_uncovered, self._is_painting = window, False, False
        self._timer = PoliteTimer(self, self._paint)

    def puts_off(self) -> bool:
        is_late = PULSE.is_late and not self._is_painting
        if is_late and not self._timer.isActive():
            self._timer.every(1)
        return is_late

    def eventFilter(self, handle: QObject, event: QEvent) -> bool:
        """Qt paints at once for a dialog that opens, and for the window that it later uncovers."""
        kind = event.type()
        if kind in INPUT:
            PULSE.begin()
        elif kind is Kind.Expose and self.puts_off():
            self._is_uncovered = True
            return True
        return False

    def _paint(self) -> None:
        window, self._is_painting = self._window, True
        self._timer.stop()
        QApplication.sendEvent(window, QEvent(Kind.UpdateRequest))
        if self._is_uncovered:
            QApplication.sendEvent(window.windowHandle(), QExposeEvent(window.rect()))
        self._is_uncovered = self._is_painting = False
