"""What every feed answers, and how long to wait when it fails."""

from abc import ABC, abstractmethod
from pathlib import Path

from mcdesk.formats.feeds.address import Address
from mcdesk.formats.files import FileError
from mcdesk.formats.opening.source import LoadedFile, Source

FIRST_RETRY, LONGEST_RETRY = 5.0, 300.0  # seconds

Reply = LoadedFile | Source


class FeedError(FileError):
    """Nothing could be read this time."""

    def __init__(self, message: str, wait: float = 0.0) -> None:
        super().__init__(message)
        self.wait = wait  # the least number of seconds before another try


class TokenError(FeedError):
    """Lichess wants a token, or a better one."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(f"{cause} {cure}")
        self.cause = cause


class Feed(ABC):
    """One worker at a time may poll it."""

    origin: Path | Address
    name: str

    @abstractmethod
    def poll(self) -> Reply:
        """All that it says now, or FeedError. It equals the last reply while nothing is new."""

    @property
    @abstractmethod
    def pause(self) -> float:
        """The seconds until the next poll."""

    def pause_after(self, failures: int) -> float:
        """After so many in a row."""
        return min(FIRST_RETRY * 2.0 ** min(failures - 1, 10), LONGEST_RETRY)

    def narrowed_to(self, event: str) -> "Feed":
        """Once one of its events is chosen, it need not fetch the others."""
        return self
