"""Lichess asks for one request at a time, and after a 429 for a minute's rest and a slower pace."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.feeds.feed import FeedError
from mcdesk.wording import say

WAIT_AFTER_429 = 60.0  # seconds
SLOWER_FOR = 1800.0
SLOWEST = 8


class Turns:
    """Any thread may call it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._not_before = -math.inf
        self._slowdown = 1

    @property
    def slowdown(self) -> int:
        """How many times as long as usual to pause between polls."""
        return self._slowdown if monotonic() < self._not_before + SLOWER_FOR else 1

    @contextmanager
    def taken(self) -> Iterator[None]:
        while not self._lock.acquire(timeout=0.05):
            checkpoint()
        try:
            if monotonic() < self._not_before:
                raise self._rest()
            yield
        finally:
            self._lock.release()

    def hold_back(self, seconds: float) -> FeedError:
        self._slowdown = min(2 * self.slowdown, SLOWEST)
        self._not_before = monotonic() + seconds
        return self._rest()

    def _rest(self) -> FeedError:
        problem = say("Lichess has had too many requests, and asks for a minute's rest.")
        return FeedError(problem, math.ceil(self._not_before - monotonic()))


TURNS = Turns()  # of every window together
