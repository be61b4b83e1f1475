"""`mcdesk coin`: tosses a fair coin, and says how unusual a short set of tosses is."""

import argparse

from mcdesk.basics import coin
from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.engine.intervals import wilson
from mcdesk.formats.table import Table

KEYS = ("tosses", "heads", "share", "lead", "mean_gap")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_simulation(parser, coin.DEFAULT_TOSSES)
    parser.add_argument(
        "--heads",
        type=within(coin.HEADS),
        default=coin.DEFAULT_HEADS,
        metavar="K",
        help="give the exact odds of K heads in M tosses (default: %(default)s)",
    )
    parser.add_argument(
        "--of",
        type=within(coin.SET_SIZE),
        default=coin.DEFAULT_SET_SIZE,
        metavar="M",
        help="default: %(default)s",
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    odds = coin.set_odds(options.heads, options.of)
    job = Job(coin.Tossing(), options.trials, options.seed)
    tossed = finish(simulate(job, options.threads)).tally
    rows = [
        (tosses, heads, heads / tosses, 2 * heads - tosses, coin.mean_gap(tosses))
        for tosses, heads in coin.milestones(tossed)
    ]
    tosses, heads, share, lead, _ = rows[-1]
    low, high = wilson(share, tosses)
    data = {
        "heads": heads,
        "tails": tosses - heads,
        "share": share,
        "share_low": low,
        "share_high": high,
        "lead": lead,
        "steps": [dict(zip(KEYS, row, strict=True)) for row in rows],
        "set": {
            "heads": odds.heads,
            "tosses": odds.size,
            "exactly": odds.exactly,
            "as_lopsided": odds.as_lopsided,
        },
        **provenance(job.seed, tosses),
    }
    readable = Table(
        ("Tosses", "Heads", "Share", "Heads − tails", "Expected gap"),
        [(f"{n:,}", f"{k:,}", f"{s:.3%}", f"{d:+,}", f"{gap:,.1f}") for n, k, s, d, gap in rows],
    )
    page: list[str | Table] = [f"{coin.run_summary(tossed)}.", readable, coin.set_summary(odds)]
    show(Report(data, Table(KEYS, rows), page), options.format)
