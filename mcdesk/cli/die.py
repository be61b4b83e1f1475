"""`mcdesk die`: throws a fair or loaded die, and tests it."""

import argparse
import re

from mcdesk.basics import die
from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.formats.table import Table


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
    rows = die.face_rows(thrown, faces)
    data = {
        "faces": [row._asdict() for row in rows],
        "chi_square": test and test.chi_square,
        "p_value": test and test.p_value,
        "looks_fair": test and test.looks_fair,
        "power": test and test.power,
        **provenance(options.seed, throws),
    }
    readable = Table(
        ("Face", "Throws", "Share", "95% interval", "Exact chance"),
        [
            (face, f"{count:,}", f"{share:.2%}", f"{low:.2%} to {high:.2%}", f"{chance:.2%}")
            for face, count, share, low, high, chance in rows
        ],
    )
    page: list[str | Table] = [f"{die.verdict(test)}.", *die.explanation(thrown, test), readable]
    show(Report(data, Table(die.FaceRow._fields, rows), page), options.format)


def _weights(text: str) -> tuple[float, ...]:
    return tuple(map(within(die.WEIGHT), re.findall(r"[^\s,;:]+", text)))
