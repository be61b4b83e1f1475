"""Lets an address stand wherever a file is named."""

import argparse
from pathlib import Path
from typing import Any

from mcdesk.formats.feeds.address import TOKEN_VARIABLE, Address
from mcdesk.wording import say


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
