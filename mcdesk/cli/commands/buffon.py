"""`mcdesk buffon`: throws needles, or judges the counts of real ones."""

import argparse
from collections.abc import Mapping

from mcdesk.buffon import words
from mcdesk.buffon.classroom import PupilGroup, judge_group
from mcdesk.buffon.estimate import CROSSINGS, IntervalKind, PiEstimate, from_counts
from mcdesk.buffon.needles import DEFAULT_THROWS, Throwing
from mcdesk.buffon.setup import DEFAULT_LENGTH, LENGTH, NeedleSetup, Variant
from mcdesk.cli.flags.common import add_format, add_simulation, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import TRIALS, Job
from mcdesk.errors import InputError
from mcdesk.formats.table import Cell, Table
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

THROWS = Limit(phrase("The number of throws"), TRIALS.low, TRIALS.high)
FINDINGS = {
    IntervalKind.EXACT: phrase(
        "{score} in {throws} put pi at {estimate} (exact 95% interval: {interval})."
    ),
    IntervalKind.APPROXIMATE: phrase(
        "{score} in {throws} put pi at {estimate} (approximate 95% interval: {interval})."
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_simulation(parser, DEFAULT_THROWS, "--throws", THROWS)
    parser.set_defaults(trials=None)  # real crossings must not be set against a default
    parser.add_argument(
        "--length",
        type=within(LENGTH),
        default=DEFAULT_LENGTH,
        metavar="L",
        help=say("of the needle, in line spacings (default: {length:g})", length=DEFAULT_LENGTH),
    )
    parser.add_argument(
        "--variant",
        choices=[variant.value for variant in Variant],
        default=Variant.LINES.value,
        help=say("parallel lines (the default), a square grid, or bent needles on parallel lines"),
    )
    parser.add_argument(
        "--crossings",
        type=within(CROSSINGS),
        metavar="C",
        help=say("simulate nothing, and judge C crossings in N real throws"),
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    setup = NeedleSetup(Variant(options.variant), options.length)
    report = _simulated(setup, options) if options.crossings is None else _real(setup, options)
    show(report, options.format)


def _simulated(setup: NeedleSetup, options: argparse.Namespace) -> Report:
    job = Job(Throwing(setup), options.trials or DEFAULT_THROWS, options.seed)
    counts = finish(simulate(job, options.threads)).tally
    facts = {"crossings": counts.crossings, "hits": counts.hits, **provenance(job.seed, job.trials)}
    remarks = [words.decimals_sentence(setup, counts.throws)]
    found = from_counts(setup, counts)
    return _report(setup, counts.throws, counts.score(setup), found, facts, remarks)


def _real(setup: NeedleSetup, options: argparse.Namespace) -> Report:
    throws, crossings = options.trials, options.crossings
    if throws is None:
        raise InputError(say("--crossings needs --throws, the number of needles that were thrown."))
    if setup.variant is not Variant.LINES:
        raise InputError(
            say("--crossings is for straight needles on parallel lines: drop --variant.")
        )
    finding = judge_group(PupilGroup("", throws, crossings), setup.length)
    if finding.problem:
        raise InputError(finding.problem)
    facts = {
        "crossings": crossings,
        "chance_this_far_off": finding.chance,
        "too_far_off": finding.too_far_off,
    }
    remarks = [words.luck_sentence(finding, setup.length)]
    if not finding.too_far_off:
        remarks.append(words.decimals_sentence(setup, throws))
    return _report(setup, throws, crossings, finding.estimate, facts, remarks)


def _report(
    setup: NeedleSetup,
    throws: int,
    score: int,
    found: PiEstimate | None,
    facts: Mapping[str, Cell],
    remarks: list[str],
) -> Report:
    data: dict[str, Cell] = {
        "pi": found.pi if found else None,
        "pi_low": found.low if found else None,
        "pi_high": found.high if found else None,
        "interval": found.interval_kind.value if found else None,
        "length": setup.length,
        "variant": setup.variant.value,
        "throws": throws,
        **facts,
    }
    counts = {"score": words.score_text(setup, score), "throws": words.throws_text(throws)}
    page = [say("{score} in {throws}: no estimate yet.", **counts)]
    if found:
        estimate, interval = words.estimate_text(found), words.interval_text(found)
        page = [
            say(FINDINGS[found.interval_kind], estimate=estimate, interval=interval, **counts),
            say("pi ≈ {factor:g} × {throws} / {score}", factor=setup.factor, **counts),
        ]
    page += [words.rate_sentence(setup, throws, score), *filter(None, remarks)]
    return Report(data, Table.of_one_row(data), page)
