"""`mcdesk die`: throws a fair or loaded die, or takes a real one's counts, and tests it."""

import argparse
from collections.abc import Mapping

from mcdesk.basics import die, die_words
from mcdesk.cli.flags.common import add_format, add_simulation, list_within
from mcdesk.cli.output import Report, finish, provenance, show
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError
from mcdesk.formats.table import Table
from mcdesk.wording import number, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--weights",
        type=list_within(die.WEIGHT),
        default=die.FAIR,
        metavar="LIST",
        help=say("of the faces 1 to 6, such as 1,1,1,1,1,1.2 (default: a fair die)"),
    )
    source.add_argument(
        "--counts",
        type=list_within(die.COUNT),
        metavar="LIST",
        help=say("simulate nothing, and judge a real die's counts, such as 8,12,9,11,5,15"),
    )
    add_simulation(parser, die.DEFAULT_THROWS)
    add_format(parser)


def run(options: argparse.Namespace) -> None:
    if options.counts is None:
        built = die.Die(options.weights)
        faces = finish(simulate(Job(built, options.trials, options.seed), options.threads)).tally
        report = _report(faces, built, provenance(options.seed, faces.throws))
    else:
        faces = die.real_counts(options.counts)
        if not faces.throws:
            raise InputError(say("The counts add up to no throws."))
        report = _report(faces, None, {})
    show(report, options.format)


def _report(faces: die.FaceCounts, built: die.Die | None, facts: Mapping[str, object]) -> Report:
    test, rows = die.chi_square_test(faces, built), die.face_rows(faces, built)
    data = {
        "faces": [row._asdict() for row in rows],
        "chi_square": test and test.chi_square,
        "p_value": test and test.p_value,
        "looks_fair": test and test.looks_fair,
        "power": test and test.power,
        "throws": faces.throws,
        **facts,
    }
    page: list[str | Table] = [f"{die_words.verdict(faces.throws, test)}."]
    if test:
        page += [die_words.evidence(test), die_words.method(test)]
    titles = [say("Face"), say("Throws"), say("Share"), say("95% interval")]
    if built:
        page.append(die_words.how_built(built, test))
        titles.append(say("Chance as built"))
    page.append(Table(titles, list(map(_cells, rows))))
    return Report(data, Table(die.FaceRow._fields, rows), page)


def _cells(row: die.FaceRow) -> list[str]:
    interval = say("{low:.2%} to {high:.2%}", low=row.share_low, high=row.share_high)
    chance = [] if row.chance is None else [number(row.chance, ".2%")]
    return [str(row.face), number(row.throws), number(row.share, ".2%"), interval, *chance]
