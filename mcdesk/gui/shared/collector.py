"""Collects reference cycles on the GUI thread. On a worker, that would destroy widgets there."""

import gc
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from mcdesk.engine.checkpoints import PULSE

LOOK_EVERY_MS = 50  # often, since a worker that reads a file makes objects fast
MOST_NEW_OBJECTS = 2000
MODULES_OF_A_LIBRARY = 50


class Collector:
    """New objects are looked at once. All are swept as the user turns to another program.

    No key can wait for it then, and a sweep gets slower with every undo step of a large event.
    What is left for it is little, mostly the remains of closed dialogs.
    """

    def __init__(self) -> None:
        gc.disable()
        self._modules, self._was_in_front = len(sys.modules), False
        self.timer = QTimer(interval=LOOK_EVERY_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        was_in_front, self._was_in_front = self._was_in_front, _is_in_front()
        if len(sys.modules) > self._modules + MODULES_OF_A_LIBRARY:
            self._modules = len(sys.modules)
            gc.freeze()  # it lives for good, and SciPy alone takes 40 ms to look through
        if was_in_front and not self._was_in_front:
            gc.collect()
        elif gc.get_count()[0] > MOST_NEW_OBJECTS and not PULSE.is_late:
            gc.collect(1)


def _is_in_front() -> bool:
    return QGuiApplication.applicationState() is Qt.ApplicationState.ApplicationActive
