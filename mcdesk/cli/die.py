"""`mcdesk die`: throws a fair or loaded die, and tests it."""

import argparse
import re

from mcdesk.basics import die
from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.engine.intervals import wilson
from mcdesk.formats.table import Table

KEYS = ("face", "count", "share", "share_low", "share_high", "chance")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--weights",
        type=_weights,
        default=die.FAIR,
        metavar="LIST",
        help="of the faces 1 to 6, such as 1,1,1,1,1,1.2 (default: a fair die)",
    )
    add_simulation(parser, die.DEFAULT_THROWS)
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    thrown = die.Die(options.weights)
    faces = finish(simulate(Job(thrown, options.trials, options.seed), options.threads)).tally
    test, throws = die.chi_square_test(thrown, faces), faces.throws
    rows = [
        (face, count, count / throws, *wilson(count / throws, throws), chance)
        for face, (count, chance) in enumerate(zip(faces.counts, thrown.chances, strict=True), 1)
    ]
    data = {
        "faces": [dict(zip(KEYS, row, strict=True)) for row in rows],
        "chi_square": test and test.chi_square,
        "p_value": test and test.p_value,
        "looks_fair": test and test.looks_fair,
        "power": test and test.power,
        **provenance(options.seed, throws),
    }
    readable = Table(
        ("Face", "Count", "Share", "95% interval", "Exact chance"),
        [
            (face, f"{count:,}", f"{share:.2%}", f"{low:.2%} to {high:.2%}", f"{chance:.2%}")
            for face, count, share, low, high, chance in rows
        ],
    )
    reasons = die.explanation(thrown, test) if test else []
    page: list[str | Table] = [f"{die.verdict(test)}.", *reasons, readable]
    show(Report(data, Table(KEYS, rows), page), options.format)


def _weights(text: str) -> tuple[float, ...]:
    return tuple(map(within(die.WEIGHT), re.findall(r"[^\s,;:]+", text)))
