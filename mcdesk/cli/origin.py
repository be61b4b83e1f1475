"""Fetches the address that a command was given in place of a file."""

import argparse
from pathlib import Path
from time import sleep

from mcdesk.cli.output import warn
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.feed import FeedError, Reply
from mcdesk.wording import say

LONGEST_WAIT = 120  # seconds


def read_origin(options: argparse.Namespace) -> Path | Reply:
    """A server that asks for a rest gets it here, so that a script in a loop keeps to it too."""
    if options.address is None:
        return Path(options.file)
    feed = feed_of(options.address)
    try:
        return feed.poll()
    except FeedError as error:
        if not 0 < error.wait <= LONGEST_WAIT:
            raise
        warn(say("{problem} Trying again in {wait:.0f} seconds.", problem=error, wait=error.wait))
        sleep(error.wait)
    return feed.poll()
