"""Chooses the feed for a file or an address."""

from pathlib import Path

from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.feed import Feed
from mcdesk.formats.feeds.file import FileFeed


def feed_of(origin: Path | Address) -> Feed:
    """Nothing is read until it is polled."""
    if isinstance(origin, Path):
        return FileFeed(origin)
    # These are slow to load, and most starts need neither.
    from mcdesk.formats.feeds.lichess.feed import BroadcastFeed, link_in
    from mcdesk.formats.feeds.page import PageFeed

    link = link_in(origin)
    return BroadcastFeed(origin, link) if link else PageFeed(origin)
