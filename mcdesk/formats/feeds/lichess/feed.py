"""A Lichess broadcast, from the address of its tournament, group, round or game.

It polls. A stream would stay open for hours, and Lichess allows one request at a time.
"""

import re
from functools import partial
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.feed import Feed
from mcdesk.formats.feeds.lichess import api
from mcdesk.formats.feeds.lichess.listing import BOARDS, listing_of
from mcdesk.formats.feeds.lichess.relay import Relay
from mcdesk.formats.feeds.lichess.turns import TURNS
from mcdesk.formats.feeds.web import NotFoundError
from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.names import tidy
from mcdesk.formats.opening.source import Source
from mcdesk.wording import say

# In seconds. Two windows stay within the ten requests a minute that Lichess allows without a token.
DURING_PLAY, BETWEEN_ROUNDS, AFTERWARDS = 15.0, 60.0, 300.0

_ID = r"([A-Za-z0-9]{8})"
_ROUND = re.compile(
    rf"(?:api/)?broadcast/[^/]+/[^/]+/{_ID}(?:/\w{{8}}|\.pgn)?"
    rf"|api/(?:stream/)?broadcast/round/{_ID}\.pgn"
)
_TOUR_OR_GROUP = re.compile(
    rf"broadcast/(?!by/)[^/]+/{_ID}|broadcast/{_ID}/players(?:/.*)?"
    rf"|api/broadcast/{_ID}(?:\.pgn)?|api/stream/broadcast/(?:tour|group)/{_ID}\.pgn"
)


class Link(NamedTuple):
    id: str
    is_round: bool = False


def link_in(address: Address) -> Link | None:
    path = re.split("[?#]", address.lichess_path or "")[0].rstrip("/")
    if found := _TOUR_OR_GROUP.fullmatch(path) or _ROUND.fullmatch(path):
        return Link("".join(filter(None, found.groups())), found.re is _ROUND)
    if path.split("/")[0] == "broadcast":
        raise InputError(
            say("This page of Lichess is not one broadcast. Copy the address of a tournament.")
        )
    return None


class BroadcastFeed(Feed):
    origin: Address

    def __init__(self, address: Address, link: Link) -> None:
        self.origin, self.name, self._link = address, "Lichess", link
        self._events: dict[str, list[Relay]] = {}  # by name
        self._source: Source | None = None

    def poll(self) -> Source:
        """Of a group, only the events that someone has read are fetched."""
        about = None if self._events else self._find_events()
        for relays in self._events.values():
            for relay in relays if len(self._events) == 1 or relays[0].latest else ():
                old = relay.latest
                if relay.refresh(about if about and about.tour.id == relay.tour else None) != old:
                    self._source = None
        if not self._source:
            events = [Event(name, None, partial(_read, own)) for name, own in self._events.items()]
            self._source = Source(self.name, events, is_broadcast=True)
        return self._source

    @property
    def pause(self) -> float:
        seen = [relay.latest for own in self._events.values() for relay in own if relay.latest]
        rounds = [each for relayed in seen for each in relayed.about.rounds]
        if any(each.ongoing for each in rounds):
            return DURING_PLAY * TURNS.slowdown
        is_over = rounds and all(each.is_over for each in rounds)
        return (AFTERWARDS if is_over else BETWEEN_ROUNDS) * TURNS.slowdown

    def narrowed_to(self, event: str) -> Feed:
        if event in self._events:
            tour = self._events[event][0].tour
            self.origin, self._link = api.address_of(tour), Link(tour)
            self._events, self._source = {event: self._events[event]}, None
        return self

    def _find_events(self) -> api.Broadcast:
        wanted = api.tour_of_round(self._link.id) if self._link.is_round else self._link.id
        try:
            about = api.broadcast(wanted)
        except NotFoundError:
            about = api.broadcast(api.tour_of_group(wanted))
        group = about.group or api.Group()
        if about.tour.id not in {tour.id for tour in group.tours}:
            group = api.Group(tours=(about.tour,))
        stages: dict[str, list[api.Tour]] = {}
        for tour in sorted(group.tours, key=_first_board):
            stages.setdefault(BOARDS.sub("", tour.name), []).append(tour)
        for stage, tours in stages.items():
            if about.tour.id in {tour.id for tour in tours}:
                name = BOARDS.sub("", about.tour.name) if tours[1:] else about.tour.name
            elif about.tour.id == wanted:
                continue
            else:  # a group gives its tournaments short names, such as 'Women'
                name = stage if group.name in stage else f"{group.name} | {stage}"
            self._events[tidy(name)] = [Relay(tour.id) for tour in tours]
        return about


def _first_board(tour: api.Tour) -> int:
    return int(boards[1][:9]) if (boards := BOARDS.search(tour.name)) else 1


def _read(relays: list[Relay]) -> Listing:
    return listing_of([relay.latest or relay.refresh() for relay in relays])
