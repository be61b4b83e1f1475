"""Tells a file that is still being written from a whole one, by how it ends."""

import re
from enum import IntEnum
from time import monotonic

from mcdesk.formats.feeds.feed import FeedError
from mcdesk.wording import say

AT_REST = 3.0  # seconds without a change, after which a last line needs no line end

_CLOSED = re.compile(rb"(?:(?:[\n}]|[^\s,;] ) *(?:[01]-[01]|1/2-1/2|1/2-0|0-1/2|\*)|</html>)\s*\Z")
_PGN_OR_PAGE = re.compile(rb'\[event +"|<html')


class Ending(IntEnum):
    OPEN = 0
    LINE = 1
    CLOSED = 2  # by a game's result, or by a page's last tag


def ending_of(data: bytes) -> Ending:
    # UTF-16 has a zero beside each letter.
    head, tail = (part.replace(b"\0", b"").lower() for part in (data[:4000], data[-400:]))
    if _PGN_OR_PAGE.search(head) and _CLOSED.search(tail):
        return Ending.CLOSED
    return Ending.LINE if tail.endswith((b"\n", b"\r")) else Ending.OPEN


class EndingCheck:
    """A program ends its file the same way each time, so a lesser ending means an unfinished one.

    That matters because a cut can leave something readable: '1/2-1/2' becomes '1'.
    """

    def __init__(self) -> None:
        self._usual = Ending.OPEN
        self._doubted: tuple[int, float] | None = None  # a hash, and since when

    def check(self, name: str, data: bytes) -> None:
        if not data.strip():
            raise FeedError(say("{name} is empty.", name=name))
        ending = ending_of(data)
        if ending < self._usual:
            if not self._doubted or self._doubted[0] != hash(data):
                self._doubted = hash(data), monotonic()
            if self._usual is Ending.CLOSED or monotonic() - self._doubted[1] < AT_REST:
                raise FeedError(say("{name} stops half-way.", name=name))
        self._usual, self._doubted = ending, None
