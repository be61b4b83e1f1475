"""The flags that say which tournament a command is about."""

import argparse
from pathlib import Path

from mcdesk.cli.options import within
from mcdesk.cli.output import finish, warn
from mcdesk.formats.assembly.reading import Choices
from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.source import Source, opening
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.systems.round_robin import CYCLES
from mcdesk.tournament.tournament import Tournament


def add_source(parser: argparse.ArgumentParser) -> None:
    origin = parser.add_mutually_exclusive_group(required=True)
    origin.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=".mcdesk, PGN, TRF, CSV or a workbook"
    )
    origin.add_argument("--example", metavar="NAME", help="such as candidates-2026")
    add_choices(parser)


def add_choices(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file")
    group.add_argument("--event", metavar="NAME", help="one event of a file that holds several")
    group.add_argument(
        "--system",
        type=str.lower,
        choices=[key for key, system in SYSTEMS.items() if system.is_confirmed],
        help="what kind of event it is, whatever the file says or suggests",
    )
    group.add_argument(
        "--cycles", type=within(CYCLES), metavar="N", help="how often a round-robin's players meet"
    )
    group.add_argument(
        "--planned-rounds", type=within(ROUND), metavar="N", help="how many rounds a Swiss has"
    )
    group.add_argument(
        "--same-player",
        nargs=2,
        action="append",
        default=[],
        metavar="NAME",
        help="two names that are one person; may be repeated",
    )


def load(options: argparse.Namespace) -> Tournament:
    """Prints every assumption as a warning."""
    system = SYSTEMS.get(options.system)
    same = tuple((first, second) for first, second in options.same_player)
    choices = Choices(system, options.cycles, options.planned_rounds, same)
    if options.file is None:
        reading = Source(options.example, saved=example(options.example)).read(0, choices)
    else:
        with errors_naming(options.file.name):
            source = finish(opening(options.file)).source
            assert source
            reading = source.read(source.find(options.event), choices)
    for note in reading.notes:
        warn(note)
    for first, second in reading.similar:
        if (first, second) not in same and (second, first) not in same:
            warn(
                f"'{first}' and '{second}' look alike, and are kept as two players. "
                f'If they are one, add --same-player "{first}" "{second}".'
            )
    return reading.tournament
