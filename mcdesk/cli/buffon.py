"""`mcdesk buffon`: throws needles, or judges the counts of real ones."""

import argparse
from collections.abc import Mapping
from typing import cast

from mcdesk.buffon import theory
from mcdesk.buffon.estimate import CROSSINGS, NO_ESTIMATE, Estimate, from_counts, from_totals
from mcdesk.buffon.needles import DEFAULT_THROWS, Throwing
from mcdesk.buffon.setup import DEFAULT_LENGTH, LENGTH, Setup, Variant
from mcdesk.cli.options import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import TRIALS, Job
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.limits import Limit
from mcdesk.wording import counted, phrase

THROWS = Limit(phrase("The number of throws"), TRIALS.low, TRIALS.high)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_simulation(parser, DEFAULT_THROWS, "--throws", THROWS)
    parser.set_defaults(trials=None)  # real crossings must not be set against a default
    parser.add_argument(
        "--length",
        type=within(LENGTH),
        default=DEFAULT_LENGTH,
        metavar="L",
        help="of the needle, in line spacings (default: %(default)g)",
    )
    parser.add_argument(
        "--variant",
        choices=[variant.value for variant in Variant],
        default=Variant.LINES.value,
        help="parallel lines (the default), a square grid, or bent needles on parallel lines",
    )
    parser.add_argument(
        "--crossings",
        type=within(CROSSINGS),
        metavar="C",
        help="simulate nothing, and judge C crossings in N real throws",
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    setup = Setup(Variant(options.variant), options.length)
    report = _simulated(setup, options) if options.crossings is None else _real(setup, options)
    show(report, options.format)


def _simulated(setup: Setup, options: argparse.Namespace) -> Report:
    job = Job(Throwing(setup), options.trials or DEFAULT_THROWS, options.seed)
    counts = finish(simulate(job, options.threads)).tally
    facts = {"crossings": counts.crossings, "hits": counts.hits, **provenance(job.seed, job.trials)}
    return _report(setup, counts.throws, counts.score(setup), from_counts(setup, counts), facts)


def _real(setup: Setup, options: argparse.Namespace) -> Report:
    if options.trials is None:
        raise InputError("--crossings needs --throws, the number of needles that were thrown.")
    if setup.variant is not Variant.LINES:
        raise InputError("--crossings is for straight needles on parallel lines: drop --variant.")
    estimate = from_totals(setup.length, options.trials, options.crossings)
    facts = {"crossings": options.crossings}
    return _report(setup, options.trials, options.crossings, estimate, facts)


def _report(
    setup: Setup, throws: int, score: int, found: Estimate | None, facts: Mapping[str, object]
) -> Report:
    data = {
        "pi": found and found.pi,
        "pi_low": found and found.low,
        "pi_high": found and found.high,
        "interval": found and found.method.value,
        "length": setup.length,
        "variant": setup.variant.value,
        "throws": throws,
        **facts,
    }
    counts = f"{counted(score, setup.score_name)} in {counted(throws, 'throw')}"
    page = [f"{counts}: {NO_ESTIMATE}."]
    if found:
        page = [
            f"{counts} put pi at {found.text} "
            f"({found.method} 95% interval: {found.interval_text}).",
            f"pi ≈ {setup.factor:g} × {throws:,} / {score:,}",
        ]
    place = theory.next_decimal(setup, throws)
    page += [
        f"{setup.score_name.capitalize()}s a throw: {score / throws:.5f} observed, "
        f"{theory.mean_score(setup):.5f} in theory.",
        f"The next digit (±{0.5 * 10**-place:.{place + 1}f}) takes about "
        f"{theory.throws_for_decimals(setup, place):,} throws in all.",
    ]
    return Report(data, Table(list(data), [cast(list[Cell], list(data.values()))]), page)
