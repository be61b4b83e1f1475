"""Writes the app's own small files in order on a thread, since a disk can be slow to confirm."""

import logging
from collections.abc import Callable
from concurrent import futures

log = logging.getLogger(__name__)


class Disk:
    """A write is never dropped: at exit, Python waits for those that are left."""

    def __init__(self) -> None:
        self._thread = futures.ThreadPoolExecutor(1, "disk")
        self._last: futures.Future[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._last and not self._last.done())

    def queue(self, write: Callable[[], None]) -> None:
        self._last = self._thread.submit(_logging_failure, write)

    def wait(self) -> None:
        if self._last:
            self._last.result()


def _logging_failure(write: Callable[[], None]) -> None:
    try:
        write()
    except Exception:
        log.exception("A write failed")


DISK = Disk()
