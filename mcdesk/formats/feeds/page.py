"""A PGN, a TRF or a results page at any address."""

import contextlib
from pathlib import Path

from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.endings import EndingCheck
from mcdesk.formats.feeds.feed import Feed
from mcdesk.formats.feeds.web import Download, download
from mcdesk.formats.opening.source import LoadedFile

FETCH_EVERY = 30.0  # seconds


class PageFeed(Feed):
    origin: Address

    def __init__(self, address: Address) -> None:
        self.origin, self.name = address, address.name
        self._ending = EndingCheck()

    def poll(self) -> LoadedFile:
        reply = download(self.origin)
        self._ending.check(self.name, reply.data)
        # An error page that is served as 'games.pgn' should not be taken for a broken PGN.
        name = Path(self.name).stem + ".html" if reply.is_html else self.name
        return LoadedFile(name, _in_utf_8(reply))

    @property
    def pause(self) -> float:
        return FETCH_EVERY


def _in_utf_8(reply: Download) -> bytes:
    """Servers often call UTF-8 and Windows-1252 'Latin-1', which the readers tell by themselves."""
    with contextlib.suppress(UnicodeError):
        reply.data.decode()
        return reply.data
    is_text = b"\0" not in reply.data
    if is_text and reply.charset and reply.charset.lower() not in ("iso-8859-1", "latin1"):
        with contextlib.suppress(UnicodeError, LookupError):
            return reply.data.decode(reply.charset).encode()
    return reply.data
