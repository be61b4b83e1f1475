"""Tells a file that is still being written from a whole one, by how it ends."""

import re
from enum import Enum, auto
from time import monotonic

from mcdesk.formats.feeds.feed import FeedError
from mcdesk.wording import say

AT_REST = 3.0  # seconds without a change, after which an unusual ending may be meant

_RESULT = rb"\s(?:[01]-[01]|1/2-1/2|1/2-0|0-1/2|\*)\s*"
_GAME_BEFORE_ANOTHER = re.compile(_RESULT + rb"\n\[")


class Ending(Enum):
    """How a whole file of its kind ends."""

    RESULT = auto()
    PAGE = auto()
    LINE = auto()

    @staticmethod
    def due_in(data: bytes) -> "Ending":
        head = _plain(data[:4000])
        return (
            Ending.PAGE
            if b"<html" in head
            else Ending.RESULT
            if b'[event "' in head
            else Ending.LINE
        )

    def closes(self, data: bytes) -> bool:
        patterns = {
            Ending.RESULT: _RESULT + rb"\Z",
            Ending.PAGE: rb"</html>",
            Ending.LINE: rb"[\r\n]\Z",
        }
        return bool(re.search(patterns[self], _plain(data[-4000:])))


class EndingCheck:
    """A program ends its file the same way each time, so another ending means an unfinished one.

    That matters because a cut can leave something readable: '1/2-1/2' becomes '1'.
    """

    def __init__(self) -> None:
        self._whole: dict[Ending, bytes] = {}  # by kind, since an error page may come in between
        self._doubted: tuple[bytes, float] | None = None  # and since when

    def check(self, name: str, data: bytes) -> None:
        if not data or data.isspace():
            raise FeedError(say("{name} is empty.", name=name))
        due = Ending.due_in(data)
        if not due.closes(data) and self._is_unfinished(data, due):
            raise FeedError(say("{name} stops half-way.", name=name))
        self._whole[due], self._doubted = data, None

    def _is_unfinished(self, data: bytes, due: Ending) -> bool:
        is_mid_line = due is Ending.RESULT and not Ending.LINE.closes(data)
        if not (whole := self._whole.get(due)):
            return is_mid_line and bool(_GAME_BEFORE_ANOTHER.search(data))
        if not due.closes(whole):
            return False
        if not self._doubted or self._doubted[0] != data:
            self._doubted = data, monotonic()
        has_lost_its_end = len(data) < len(whole.rstrip()) and (
            due is not Ending.LINE or whole.startswith(data)
        )
        return is_mid_line or has_lost_its_end or monotonic() - self._doubted[1] < AT_REST


def _plain(data: bytes) -> bytes:
    return data.replace(b"\0", b"").lower()  # UTF-16 has a zero beside each letter
