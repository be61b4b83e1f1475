"""Collects reference cycles on the GUI thread. On a worker, that would destroy widgets there."""

import gc
import sys
import time

from PySide6.QtCore import QTimer

from mcdesk.engine.checkpoints import PULSE

LOOK_EVERY_MS = 50  # a worker that reads a file makes up to 20,000 objects in that time
MOST_NEW_OBJECTS = 2000
AWAY_SECONDS = 60
MODULES_OF_A_LIBRARY = 50


class User:
    def __init__(self) -> None:
        self.act()

    def act(self) -> None:
        self.last_seen = time.monotonic()


USER = User()


class Collector:
    """New objects are looked at once. All the others wait until the user has left for a minute.

    That takes longer with every undo step: 60 ms after a thousand results among 1,000 players.
    What waits for it is little, mostly the remains of closed dialogs.
    """

    def __init__(self) -> None:
        gc.disable()
        self._modules, self._swept_at = len(sys.modules), time.monotonic()
        self.timer = QTimer(interval=LOOK_EVERY_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        new, _, collections_since_sweep = gc.get_count()
        now = time.monotonic()
        if len(sys.modules) > self._modules + MODULES_OF_A_LIBRARY:
            self._modules = len(sys.modules)
            gc.freeze()  # it lives for good, and SciPy alone takes 40 ms to look through
        elif collections_since_sweep and now - max(USER.last_seen, self._swept_at) > AWAY_SECONDS:
            self._swept_at = now
            gc.collect()
        elif new > MOST_NEW_OBJECTS and not PULSE.is_late:
            gc.collect(1)
