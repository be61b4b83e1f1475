"""Flags that several commands share."""

import argparse
from collections.abc import Callable

from mcdesk.engine.batches import THREADS
from mcdesk.engine.experiment import DEFAULT_SEED, SEED, TRIALS
from mcdesk.errors import InputError
from mcdesk.limits import Limit, Number


def within(limit: Limit[Number]) -> Callable[[str], Number]:
    """An argparse `type` for a number in range. A count may be written 1e6 or 1_000_000."""

    def parse(text: str) -> Number:
        try:
            number = float(text)
            value = type(limit.high)(number)
            if value != number:
                raise ValueError
            return limit.check(value)
        except (ValueError, OverflowError):
            kind = "a whole number" if isinstance(limit.high, int) else "a number"
            raise argparse.ArgumentTypeError(f"'{text}' is not {kind}") from None
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def add_simulation(
    parser: argparse.ArgumentParser,
    default_trials: int,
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
        help=f"default: {default_trials:,}",
    )
    parser.add_argument(
        "--seed",
        type=within(SEED),
        default=DEFAULT_SEED,
        metavar="S",
        help="the same seed gives the same numbers (default: %(default)s)",
    )
    parser.add_argument(
        "--threads", type=within(THREADS), metavar="T", help="changes the speed, never the numbers"
    )


def add_format(parser: argparse.ArgumentParser, *further: str) -> None:
    parser.add_argument("--format", choices=["table", "json", "csv", *further], default="table")
