"""A web address, and whether it is Lichess's. Nothing here goes online."""

import os
import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from mcdesk.errors import InputError
from mcdesk.formats.listing.names import printable
from mcdesk.wording import say

SERVER_VARIABLE = "MCDESK_LICHESS"
TOKEN_VARIABLE = "LICHESS_TOKEN"

_ADDRESS = re.compile(r"https?://\S*|(?:www\.)?lichess\.org/broadcast/\S+", re.IGNORECASE)
_LICHESS = re.compile(r"(?:https?://)?(?:www\.)?lichess\.org(?::443)?(?=[/?#]|$)", re.IGNORECASE)


def lichess_server() -> str:
    return os.environ.get(SERVER_VARIABLE, "").rstrip("/") or "https://lichess.org"


@dataclass(frozen=True)
class Address:
    url: str

    @staticmethod
    def found_in(text: str) -> "Address | None":
        """If the text is one address and no more. Every spelling of Lichess's becomes the same."""
        if not _ADDRESS.fullmatch(text := text.strip()):
            return None
        lichess = _LICHESS.match(text)
        return Address(lichess_server() + text[lichess.end() :] if lichess else text)

    @property
    def lichess_path(self) -> str | None:
        """What follows the server's name, if that is Lichess."""
        server = lichess_server() + "/"
        return self.url[len(server) :] if self.url.startswith(server) else None

    @property
    def host(self) -> str:
        return self._parts[0]

    @property
    def name(self) -> str:
        """For messages, so without a password or a query, which may hold a key."""
        host, path = self._parts
        return printable(unquote(path).rstrip("/").rpartition("/")[2])[:100] or host

    @property
    def _parts(self) -> tuple[str, str]:
        try:
            parts = urlsplit(self.url)
            host, _ = parts.hostname, parts.port
        except ValueError:
            host = None
        if not host:
            raise InputError(say("This address has no valid server name."))
        return printable(host), parts.path
