"""What Lichess says about its broadcasts. Fields that mcdesk has no use for are passed over."""

import re
from typing import Annotated, NamedTuple, TypeVar
from urllib.parse import urlencode

import msgspec

from mcdesk.formats.feeds.address import Address, lichess_server
from mcdesk.formats.feeds.endings import Ending
from mcdesk.formats.feeds.feed import FeedError
from mcdesk.formats.feeds.web import NotFoundError, download
from mcdesk.formats.files import decode
from mcdesk.formats.listing.names import tidy
from mcdesk.wording import say

Id = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9]{8}\Z")]
Record = TypeVar("Record")

_ROUND_ID = re.compile(rb"/broadcast/[^/\s]+/[^/\s]+/([A-Za-z0-9]{8})\b")


class _Reply(msgspec.Struct, rename="camel", frozen=True):
    pass


class Points(_Reply, frozen=True):
    win: float
    draw: float


class CustomScoring(_Reply, frozen=True):
    white: Points
    black: Points


class Round(_Reply, frozen=True):
    id: Id
    name: str = ""
    ongoing: bool = False
    finished: bool = False  # before there was `finishedAt`
    finished_at: int | None = None
    custom_scoring: CustomScoring | None = None

    @property
    def is_over(self) -> bool:
        return self.finished or self.finished_at is not None


class Info(_Reply, frozen=True):
    format: str = ""  # free text, such as '9-round Swiss'
    speed: str = msgspec.field(default="", name="fideTC")
    speed_in_2025: str = msgspec.field(default="", name="fideTc")


class Tour(_Reply, frozen=True):
    id: Id
    name: str = ""
    info: Info = Info()
    dates: tuple[int, ...] = ()  # in milliseconds since 1970


class Group(_Reply, frozen=True):
    name: str = ""
    tours: tuple[Tour, ...] = ()


class Broadcast(_Reply, frozen=True):
    tour: Tour
    rounds: tuple[Round, ...]
    group: Group | None = None


class _TourAndRound(_Reply, frozen=True):
    tour: Tour
    round: Round | None = None


class _SearchPage(_Reply, frozen=True):
    current_page_results: tuple[_TourAndRound, ...] = ()


class _Top(_Reply, frozen=True):
    active: tuple[_TourAndRound, ...] = ()


class FoundBroadcast(NamedTuple):
    name: str
    format: str
    round: str
    is_live: bool
    address: Address


def search(words: str) -> list[FoundBroadcast]:
    """Without words, the broadcasts that are under way."""
    if words.strip():
        query = urlencode({"q": words.strip(), "page": 1})
        entries = _json(f"broadcast/search?{query}", _SearchPage).current_page_results
    else:
        entries = _json("broadcast/top?page=1", _Top).active
    return [
        FoundBroadcast(
            tidy(entry.tour.name),
            tidy(entry.tour.info.format),
            tidy(entry.round.name if entry.round else ""),
            bool(entry.round and entry.round.ongoing),
            address_of(entry.tour.id),
        )
        for entry in entries
    ]


def address_of(tour: str) -> Address:
    return Address(f"{lichess_server()}/broadcast/-/{tour}")


def broadcast(tour: str) -> Broadcast:
    return _json(f"broadcast/{tour}", Broadcast)


def tour_of_round(round_id: str) -> str:
    return _json(f"broadcast/-/-/{round_id}", _TourAndRound).tour.id


def tour_of_group(group: str) -> str:
    """Any one. No request is documented for this, but a group's page leads to one of its own."""
    try:
        page = download(address_of(group)).address.url
    except NotFoundError:
        page = ""
    if found := _ROUND_ID.search(page.encode()):
        return tour_of_round(found[1].decode())
    if (tour := re.search(r"/broadcast/[^/]+/([A-Za-z0-9]{8})$", page)) and tour[1] != group:
        return tour[1]
    games = download(_at(f"stream/broadcast/group/{group}.pgn"), _ROUND_ID).data
    if not (found := _ROUND_ID.search(games)):
        raise FeedError(say("This group has no games now. Open one of its tournaments instead."))
    return tour_of_round(found[1].decode())


def games(tour: str, round_id: str | None = None) -> str:
    """As PGN: those of one round, or else all. It may be empty."""
    path = f"broadcast/round/{round_id}" if round_id else f"broadcast/{tour}"
    data = download(_at(f"{path}.pgn?clocks=false&comments=false")).data
    if data.strip() and not (data.lstrip().startswith(b"[") and Ending.RESULT.closes(data)):
        raise _unreadable()
    return decode(data) if data.strip() else ""


def _json(path: str, kind: type[Record]) -> Record:
    try:
        return msgspec.json.decode(download(_at(path)).data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise _unreadable() from None


def _at(path: str) -> Address:
    return Address(f"{lichess_server()}/api/{path}")


def _unreadable() -> FeedError:
    return FeedError(say("The reply from Lichess is incomplete or cannot be read."))
