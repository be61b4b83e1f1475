"""`mcdesk coin`: tosses a fair coin, and says how unusual a set of tosses is."""

import argparse

from mcdesk.basics import coin, coin_words
from mcdesk.cli.flags.common import add_format, add_simulation, list_within, within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.engine.intervals import wilson
from mcdesk.errors import InputError
from mcdesk.formats.table import Table
from mcdesk.wording import number, say

KEYS = ("tosses", "heads", "share", "lead", "mean_gap")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_simulation(parser, coin.DEFAULT_TOSSES)
    question = parser.add_mutually_exclusive_group()
    question.add_argument(
        "--counts",
        type=list_within(coin.COUNT),
        metavar="HEADS,TAILS",
        help=say("simulate nothing, and judge a real coin's counts, such as 58,42"),
    )
    question.add_argument(
        "--heads",
        type=within(coin.HEADS),
        default=coin.DEFAULT_HEADS,
        metavar="K",
        help=say("give the exact odds of K heads in M tosses (default: {k})", k=coin.DEFAULT_HEADS),
    )
    parser.add_argument(
        "--of",
        type=within(coin.SET_SIZE),
        default=coin.DEFAULT_SET_SIZE,
        metavar="M",
        help=say("the tosses for --heads (default: {m})", m=coin.DEFAULT_SET_SIZE),
    )
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    show(_simulated(options) if options.counts is None else _real(options.counts), options.format)


def _simulated(options: argparse.Namespace) -> Report:
    odds = coin.split_odds(options.heads, options.of)
    job = Job(coin.Tossing(), options.trials, options.seed)
    tossed = finish(simulate(job, options.threads)).tally
    rows = [
        (tosses, heads, heads / tosses, 2 * heads - tosses, coin.mean_gap(tosses))
        for tosses, heads in coin.milestones(tossed)
    ]
    tosses, heads, *_ = rows[-1]
    data = {
        **_totals(heads, tosses),
        "steps": [dict(zip(KEYS, row, strict=True)) for row in rows],
        "set": _set(odds),
        **provenance(job.seed, tosses),
    }
    readable = Table(
        (say("Tosses"), say("Heads"), say("Share"), say("Heads − tails"), say("Average gap")),
        [list(map(number, row, (",", ",", ".3%", "+,", ",.1f"))) for row in rows],
    )
    page: list[str | Table] = [f"{coin_words.run_summary(tossed)}.", readable, *_judgement(odds)]
    return Report(data, Table(KEYS, rows), page)


def _real(counts: tuple[int, ...]) -> Report:
    if len(counts) != 2:
        raise InputError(
            say("A coin needs 2 counts, heads and tails, not {given}.", given=len(counts))
        )
    if not sum(counts):
        raise InputError(say("The counts add up to no tosses."))
    odds = coin.split_odds(counts[0], sum(counts))
    record = {
        **_totals(odds.heads, odds.size),
        "tosses": odds.size,
        "p_value": odds.as_lopsided,
        "looks_fair": odds.as_lopsided >= coin_words.UNUSUAL,
    }
    table = Table.of_one_row(record)
    page = [*_judgement(odds), coin_words.real_coin_caution(odds)]
    return Report({**record, "set": _set(odds)}, table, page)


def _totals(heads: int, tosses: int) -> dict[str, float]:
    low, high = wilson(heads / tosses, tosses)
    return {
        "heads": heads,
        "tails": tosses - heads,
        "share": heads / tosses,
        "share_low": low,
        "share_high": high,
        "lead": 2 * heads - tosses,
    }


def _set(odds: coin.SplitOdds) -> dict[str, float]:
    return {
        "heads": odds.heads,
        "tosses": odds.size,
        "exactly": odds.exactly,
        "as_lopsided": odds.as_lopsided,
    }


def _judgement(odds: coin.SplitOdds) -> list[str]:
    return [f"{coin_words.split_verdict(odds)}.", coin_words.split_chances(odds)]
