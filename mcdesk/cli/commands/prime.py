"""`mcdesk prime`: the Miller-Rabin test."""

import argparse

from mcdesk.basics import prime, prime_words
from mcdesk.basics.integers import MOST_DIGITS, read_integer
from mcdesk.cli.flags.common import add_format, add_simulation
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.formats.table import Table
from mcdesk.wording import say

KEYS = ("base", "random", "verdict")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "number",
        metavar="N",
        help=say("up to {most:,} digits, or a power such as 2^127-1", most=MOST_DIGITS),
    )
    parser.add_argument(
        "--bases",
        default="",
        metavar="LIST",
        help=say("to try before the random ones, such as 2,3,5"),
    )
    add_simulation(parser, prime.DEFAULT_BASES, limit=prime.BASES)
    add_format(parser)
    parser.epilog = say("A trial is one random base.")


def run(options: argparse.Namespace) -> None:
    number, chosen = read_integer(options.number), prime.read_bases(options.bases)
    evidence = finish(prime.examine(number, chosen, options.trials, options.seed, options.threads))
    # Large integers go out as text, because many readers of JSON would round them.
    rows = [
        (str(one.base), one.is_random, prime_words.base_verdict(evidence, one).value)
        for one in evidence.rounds
    ]
    data = {
        "number": str(number),
        "verdict": evidence.verdict.value,
        "witness": evidence.witness and str(evidence.witness),
        "error_bound": evidence.error_bound,
        "bases": [dict(zip(KEYS, row, strict=True)) for row in rows],
        **provenance(options.seed, evidence.random_bases),
    }
    page: list[str | Table] = [
        f"{prime_words.headline(evidence)}.",
        prime_words.certainty(evidence),
    ]
    if evidence.rounds:
        cells = [prime_words.base_cells(evidence, row)[:-1] for row in range(evidence.done)]
        page.append(Table([say(title) for title in prime_words.COLUMN_TITLES[:-1]], cells))
    verdict = evidence.verdict.value
    records = Table(
        (*KEYS, "number_is"), [(*row, verdict) for row in rows] or [("", "", "", verdict)]
    )
    show(Report(data, records, page), options.format)
