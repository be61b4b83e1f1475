"""The flags that say which tournament a command is about, and how to read it."""

import argparse

from mcdesk.cli.flags.addresses import FileOrAddress, explain_addresses
from mcdesk.cli.flags.common import within
from mcdesk.cli.flags.tournament import add_speed, chosen_tiebreaks
from mcdesk.cli.origin import read_origin
from mcdesk.cli.output import finish, warn
from mcdesk.errors import InputError
from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.listing.advice import Advice
from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.known_events import known_event
from mcdesk.formats.opening.source import Source, opening
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.swiss_setup import EDITIONS
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.systems.round_robin import CYCLES
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def add_source(parser: argparse.ArgumentParser) -> None:
    origin = parser.add_mutually_exclusive_group(required=True)
    origin.add_argument(
        "file",
        nargs="?",
        action=FileOrAddress,
        metavar="FILE",
        help=say(".mcdesk, PGN, TRF, CSV, a workbook or an address"),
    )
    origin.add_argument("--example", metavar="NAME", help=say("such as candidates-2026"))
    explain_addresses(parser)
    _add_reading(parser.add_argument_group(say("reading the file")))
    _add_rules(parser.add_argument_group(say("the rules")))


def _add_reading(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--event", metavar="NAME", help=say("one event of a file that holds several")
    )
    group.add_argument(
        "--system",
        type=str.lower,
        choices=[key for key, system in SYSTEMS.items() if system.is_confirmed],
        help=say("what kind of event it is, whatever the file says or suggests"),
    )
    group.add_argument(
        "--cycles",
        type=within(CYCLES),
        metavar="N",
        help=say("how often a round-robin's players meet, or the games in a match"),
    )
    group.add_argument(
        "--planned-rounds", type=within(ROUND), metavar="N", help=say("how many rounds a Swiss has")
    )
    add_speed(group)
    group.add_argument(
        "--same-player",
        nargs=2,
        action="append",
        default=[],
        metavar="NAME",
        help=say("two names that are one person; may be repeated"),
    )


def _add_rules(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--rules",
        type=str.lower,
        choices=PRESETS,
        help=say("default: the file's, or else the usual ones for its system"),
    )
    group.add_argument(
        "--tiebreaks",
        metavar="LIST",
        help=say(
            "some of {codes}, in order; replaces the rules' list and their play-off",
            codes=", ".join(tiebreak.value for tiebreak in TieBreak),
        ),
    )
    group.add_argument(
        "--tiebreak-edition",
        choices=[str(year) for year in EDITIONS],
        help=say("FIDE's rules for a Swiss's unplayed rounds (default: by the event's date)"),
    )


def load(options: argparse.Namespace) -> Tournament:
    """Prints every assumption as a warning."""
    choices = Choices(
        SYSTEMS.get(options.system),
        options.cycles,
        options.planned_rounds,
        tuple((first, second) for first, second in options.same_player),
        options.speed and Speed(options.speed),
        options.rating_list and RatingList(options.rating_list),
        PRESETS.get(options.rules),
        None if options.tiebreaks is None else chosen_tiebreaks(options.tiebreaks),
        options.tiebreak_edition and int(options.tiebreak_edition),
    )
    if options.example is not None:
        reading = Source(options.example, saved=example(options.example)).read(0, choices)
    else:
        origin = read_origin(options)
        with errors_naming(origin.name):
            source = finish(opening(origin)).source
            assert source
            reading = source.read(source.find(options.event), choices)
    paired = reading.tournament.paired_rounds
    if reading.tournament.system.pairs_by_round and (choices.planned_rounds or paired) < paired:
        raise InputError(
            say("--planned-rounds must be at least {paired}: so many are paired.", paired=paired)
        )
    notes = list(reading.notes)
    if not choices.rules and choices.tiebreaks is None and (known := known_event(reading)):
        notes.append(Advice(say(known.note), known.flag))
    for note in notes:
        warn(
            say("{note} Use {flag}.", note=note, flag=note.flag)
            if isinstance(note, Advice)
            else note
        )
    for first, second in reading.similar:
        if {(first, second), (second, first)}.isdisjoint(choices.same_people):
            warn(
                say(
                    "'{first}' and '{second}' look alike, and are kept as two players. "
                    'If they are one, add --same-player "{first}" "{second}".',
                    first=first,
                    second=second,
                )
            )
    return reading.tournament


def require_rounds(tournament: Tournament) -> None:
    if tournament.system.pairs_by_round and tournament.planned_rounds is None:
        raise InputError(say("Say how many rounds this Swiss has, with --planned-rounds N."))
