"""The user's token: in the system's keyring, or else in memory. Call this on a worker.

A keyring may stop to ask for its password. Tokens are kept by server, so that a stand-in for
Lichess never gets the real one.
"""

import contextlib
import os
import re

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import TOKEN_VARIABLE, lichess_server
from mcdesk.formats.feeds.feed import TokenError
from mcdesk.wording import say

PAGE_TO_MAKE = "account/oauth/token/create?scopes[]=study:read"

_SERVICE = "mcdesk"
_TOKEN = re.compile(r"[A-Za-z0-9_.~+/=-]{1,500}")
_in_memory: dict[str, str | None] = {}


def current() -> str | None:
    """One that was entered since the start goes first, then the variable, then the keyring."""
    server = lichess_server()
    if entered := _in_memory.get(server):
        return entered
    if given := os.environ.get(TOKEN_VARIABLE, "").strip():
        return checked(given)
    if server not in _in_memory:
        import keyring

        _in_memory[server] = None
        with contextlib.suppress(Exception):  # each system's keyring fails in its own way
            _in_memory[server] = keyring.get_password(_SERVICE, server)
    return _in_memory[server]


def keep(token: str) -> bool:
    """Whether it will still be there after a restart. An empty one is forgotten."""
    import keyring

    server = lichess_server()
    _in_memory[server] = checked(token) if token else None
    with contextlib.suppress(Exception):
        if token:
            keyring.set_password(_SERVICE, server, token)
            return keyring.get_password(_SERVICE, server) == token
        keyring.delete_password(_SERVICE, server)
    return False


def checked(token: str) -> str:
    if not _TOKEN.fullmatch(token):
        raise InputError(say("That is no Lichess token, which is one word that starts with lip_."))
    return token


def refusal(*, has_token: bool) -> TokenError:
    cause = (
        say("Lichess refuses your token. It may have expired, or lack the right to read studies.")
        if has_token
        else say("Lichess shows this broadcast only to someone with a token.")
    )
    cure = say(
        "Make one for free at {page} and enter it under File, Open an Address, Token. On the "
        "command line, put it in {variable}.",
        page=f"https://lichess.org/{PAGE_TO_MAKE}",
        variable=TOKEN_VARIABLE,
    )
    return TokenError(cause, cure)
