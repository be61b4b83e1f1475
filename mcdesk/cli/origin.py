"""Lets an address stand wherever a command reads a file."""

import argparse
from pathlib import Path
from time import sleep
from typing import Any

from mcdesk.cli.output import warn
from mcdesk.formats.feeds.address import TOKEN_VARIABLE, Address
from mcdesk.formats.feeds.catalogue import feed_of
from mcdesk.formats.feeds.feed import FeedError, Reply
from mcdesk.wording import say

LONGEST_WAIT = 120  # seconds


class FileOrAddress(argparse.Action):
    """Sets `file` or else `address`."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        options: argparse.Namespace,
        text: Any,
        _: object = None,
    ) -> None:
        options.address = Address.found_in(text or "")
        options.file = None if options.address or text is None else Path(text)


def explain_addresses(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(address=None)
    parser.epilog = say(
        "An http or https address may stand for the file, also that of a Lichess broadcast. If "
        "Lichess asks for a token, put it in the variable {variable}.",
        variable=TOKEN_VARIABLE,
    )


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
