"""Numbers in flags, and the flags of every simulation."""

import argparse
import re
from collections.abc import Callable
from decimal import Decimal

from mcdesk.engine.batches import THREADS
from mcdesk.engine.experiment import DEFAULT_SEED, SEED, TRIALS
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.typed_numbers import read_decimal, read_whole
from mcdesk.limits import Limit, Number
from mcdesk.wording import say

LONGEST_NUMBER = 60  # characters

_AS_PROGRAMS_WRITE = re.compile(r"[-+]?(?:\d+(?:_\d+)+|(?:\d+\.?\d*|\.\d+)[eE][-+]?\d\d?)")


def within(limit: Limit[Number]) -> Callable[[str], Number]:
    """An argparse `type` for a number in range: as the window reads one, or as 1e6 or 1_000_000."""

    def parse(text: str) -> Number:
        if len(text) > LONGEST_NUMBER:
            raise argparse.ArgumentTypeError(
                say("{text} is too long for a number.", text=quoted(text))
            )
        if _AS_PROGRAMS_WRITE.fullmatch(text):
            text = f"{Decimal(text).normalize():f}"
            text += "0000" if "." in text else ""  # so that no three digits read as thousands
        try:
            if isinstance(limit.high, int):
                return read_whole(text, Limit(limit.name, int(limit.low), limit.high))
            return read_decimal(text, limit)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def list_within(limit: Limit[Number]) -> Callable[[str], tuple[Number, ...]]:
    """An argparse `type`. Where the list has other separators, a comma is part of a number."""

    def parse(text: str) -> tuple[Number, ...]:
        items = re.split(r"\s*[;:,]\s+|\s+,\s*|\s*[;:]|\s+", text.strip(" ,;"))
        return tuple(map(within(limit), items if len(items) > 1 else items[0].split(",")))

    return parse


def add_simulation(
    parser: argparse.ArgumentParser,
    default_trials: int | None,
    flag: str = "--trials",
    limit: Limit[int] = TRIALS,
) -> None:
    """Adds `trials` (under the name `flag`), `seed` and `threads`."""
    parser.add_argument(
        flag,
        dest="trials",
        type=within(limit),
        default=default_trials,
        metavar="N",
        help=say("default: {trials:,}", trials=default_trials)
        if default_trials
        else say("default: by the size of the event"),
    )
    parser.add_argument(
        "--seed",
        type=within(SEED),
        default=DEFAULT_SEED,
        metavar="S",
        help=say("the same seed gives the same numbers (default: {seed})", seed=DEFAULT_SEED),
    )
    parser.add_argument(
        "--threads",
        type=within(THREADS),
        metavar="T",
        help=say("changes the speed, never the numbers"),
    )


def add_format(parser: argparse.ArgumentParser, *further: str) -> None:
    parser.add_argument("--format", choices=["table", "json", "csv", *further], default="table")
