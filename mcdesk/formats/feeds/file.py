"""A file that another program keeps writing."""

import random
from pathlib import Path

from mcdesk.formats.feeds.endings import EndingCheck
from mcdesk.formats.feeds.feed import Feed, FeedError
from mcdesk.formats.files import FileError, file_state, read_bytes
from mcdesk.formats.opening.source import LoadedFile

LOOK_EVERY = 0.5  # seconds
QUICK_RETRIES = 40


class FileFeed(Feed):
    """It never waits for the file to come to rest, which a busy one never does."""

    origin: Path

    def __init__(self, path: Path) -> None:
        self.origin, self.name = path, path.name
        self._ending = EndingCheck()
        self._last: tuple[tuple[int, ...] | None, LoadedFile] | None = None

    def poll(self) -> LoadedFile:
        state = file_state(self.origin)
        if not (self._last and state and state == self._last[0]):
            try:
                data = read_bytes(self.origin)
            except FileError as error:
                raise FeedError(str(error)) from error
            self._ending.check(self.name, data)
            self._last = state, LoadedFile(self.name, data)
        return self._last[1]

    @property
    def pause(self) -> float:
        return LOOK_EVERY

    def pause_after(self, failures: int) -> float:
        """At random, so as not to fall into step with the writer and meet only its halves."""
        return random.uniform(0.1, 0.5) * LOOK_EVERY * (1 if failures <= QUICK_RETRIES else 8)
