"""The one place that goes online. It runs on a worker, and ends as soon as that is cancelled."""

import asyncio
import contextlib
import re
import ssl
from collections.abc import Coroutine
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple

import httpx

from mcdesk import __version__
from mcdesk.engine.checkpoints import checkpoint
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.feed import FeedError
from mcdesk.formats.feeds.lichess import token
from mcdesk.formats.feeds.lichess.turns import TURNS, WAIT_AFTER_429
from mcdesk.wording import say

USER_AGENT = f"mcdesk/{__version__} (a desktop app that forecasts chess tournaments)"
MOST_BYTES = 50_000_000
MOST_REDIRECTS = 5
LONGEST_SILENCE = 20.0  # seconds
LONGEST_REPLY = 300.0  # Lichess exports about 20 games a second
LONGEST_WAIT = 3600.0  # whatever a server asks for


class NotFoundError(FeedError):
    pass


class Download(NamedTuple):
    address: Address  # after any redirects
    response: httpx.Response
    data: bytes

    @property
    def charset(self) -> str | None:
        return self.response.charset_encoding

    @property
    def is_html(self) -> bool:
        return self.data[:1000].lstrip().lower().startswith((b"<!doctype html", b"<html"))


def download(address: Address, enough: re.Pattern[bytes] | None = None) -> Download:
    """`enough` is for a stream, which is left as soon as that has come.

    Redirects are followed here, so that every step is judged anew: is this Lichess or not?
    """
    for _ in range(MOST_REDIRECTS + 1):
        is_lichess = address.lichess_path is not None
        secret = token.current() if is_lichess else None
        with TURNS.taken() if is_lichess else contextlib.nullcontext():
            reply = asyncio.run(_until_unwanted(_fetch(address, secret, enough)))
            if reply.response.is_success:
                return reply
            if not (onward := reply.response.next_request):
                raise _refusal(reply, has_token=bool(secret))
        if not (target := Address.found_in(str(onward.url))):
            break
        address = target
    raise FeedError(say("{host} redirects to nothing that can be read.", host=address.host))


async def _until_unwanted(fetching: Coroutine[Any, Any, Download]) -> Download:
    """A plain socket could not be woken, and would keep the window from closing."""
    task = asyncio.create_task(fetching)
    while not (await asyncio.wait([task], timeout=0.05))[0]:
        checkpoint()
    return task.result()


async def _fetch(
    address: Address, secret: str | None, enough: re.Pattern[bytes] | None
) -> Download:
    host, data = address.host, bytearray()
    headers = {"User-Agent": USER_AGENT, "Cache-Control": "no-cache"}
    headers |= {"Authorization": f"Bearer {secret}"} if secret else {}
    try:
        async with (
            asyncio.timeout(LONGEST_REPLY),
            httpx.AsyncClient(verify=_certificates(), timeout=LONGEST_SILENCE) as client,
            client.stream("GET", address.url, headers=headers) as response,
        ):
            if response.is_success:
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > MOST_BYTES or (enough and enough.search(data)):
                        break
    except (httpx.TimeoutException, TimeoutError):
        raise FeedError(say("{host} did not answer in time.", host=host)) from None
    except (httpx.ConnectError, httpx.ProxyError) as error:
        raise FeedError(_unreachable(host, error)) from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
        raise FeedError(say("The address at {host} is not valid.", host=host)) from None
    except (httpx.HTTPError, OSError):  # their own words might quote the request
        raise FeedError(say("The connection to {host} was cut.", host=host)) from None
    if len(data) > MOST_BYTES:
        most = MOST_BYTES // 10**6
        raise FeedError(
            say("The reply from {host} is over the limit of {most} MB.", host=host, most=most)
        )
    return Download(address, response, bytes(data))


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _unreachable(host: str, error: BaseException | None) -> str:
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            return say("The certificate of {host} cannot be trusted.", host=host)
        error = error.__cause__ or error.__context__
    return say("{host} cannot be reached. Check the address and your connection.", host=host)


def _refusal(reply: Download, *, has_token: bool) -> FeedError:
    """It never quotes the server, which might echo the token."""
    status, host = reply.response.status_code, reply.address.host
    is_lichess = reply.address.lichess_path is not None
    asked = reply.response.headers.get("Retry-After", "")
    wait = min(float(asked), LONGEST_WAIT) if asked.isdecimal() else 0.0
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = max(wait, WAIT_AFTER_429)
        if is_lichess:
            return TURNS.hold_back(wait)
        return FeedError(say("{host} has had too many requests.", host=host), wait)
    if is_lichess and status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return token.refusal(has_token=has_token)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return NotFoundError(say("{host} has nothing at this address.", host=host))
    if reply.response.is_server_error:
        return FeedError(
            say("{host} is out of order (error {code}).", host=host, code=status), wait
        )
    return FeedError(say("{host} refuses the request (error {code}).", host=host, code=status))
