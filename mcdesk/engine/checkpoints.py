"""Where work on a thread may end early, or rest while the window is busy."""

import time
from concurrent.futures import CancelledError
from contextvars import ContextVar
from threading import Event

STOP: ContextVar[Event] = ContextVar("stop")  # batches inherit it from the thread that asks


class Pulse:
    """The window beats it from a timer, so a late beat means that it is in a long turn.

    Each of its calls into Qt would then queue behind the workers for the interpreter lock.
    """

    SECONDS = 0.003
    LATE_SECONDS = 0.007
    GONE_SECONDS = 0.2  # it may be waiting for the worker, or have stopped beating

    def __init__(self) -> None:
        self._last = self._recovered_at = float("-inf")

    def begin(self) -> None:
        """Nothing beats while no work runs, so a turn that may be long is timed from here."""
        if time.monotonic() - self._last > self.GONE_SECONDS / 2:  # longer than a turn takes
            self._last = time.monotonic()

    def beat(self) -> None:
        """The first beat after a long turn does not count, since a repaint follows at once."""
        now = time.monotonic()
        if self.is_late and self._recovered_at <= self._last:
            self._recovered_at = now + self.SECONDS
        if now >= self._recovered_at:
            self._last = now

    @property
    def is_late(self) -> bool:
        return self.LATE_SECONDS < time.monotonic() - self._last < self.GONE_SECONDS


PULSE = Pulse()


def checkpoint() -> None:
    """Call it every few milliseconds of a long calculation. Outside a runner it does nothing."""
    rest()
    if (stop := STOP.get(None)) and stop.is_set():
        raise CancelledError


def rest() -> None:
    """A checkpoint for work that must be finished, such as a file that was asked for."""
    if stop := STOP.get(None):
        while PULSE.is_late and not stop.wait(Pulse.SECONDS):
            pass
