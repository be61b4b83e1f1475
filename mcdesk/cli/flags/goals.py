"""Flags for what players are playing for: prizes, places that matter, rating and norms."""

import argparse
import re
from dataclasses import replace

from mcdesk.cli.flags.common import within
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.typed_amounts import read_amounts
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.player import K_FACTOR
from mcdesk.tournament.prizes import Sharing
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def add_goals(parser: argparse.ArgumentParser, *, with_chances: bool) -> None:
    group = parser.add_argument_group(say("what players are playing for (default: the file's)"))
    group.add_argument(
        "--prizes", metavar="LIST", help=say("the main prize list, such as 500,300,100")
    )
    group.add_argument(
        "--sharing",
        type=str.lower,
        choices=[sharing.value for sharing in Sharing],
        help=say("what those get who are level on points (default: equal)"),
    )
    group.add_argument(
        "--rating", action="store_true", help=say("columns for performance and rating change")
    )
    group.add_argument(
        "--k",
        type=within(K_FACTOR),
        metavar="K",
        help=say("the K factor of every player who has none of their own; implies --rating"),
    )
    if not with_chances:
        parser.set_defaults(norms=False, places=[])
        return
    group.add_argument("--norms", action="store_true", help=say("the chance of each title norm"))
    group.add_argument(
        "--places",
        action="append",
        default=[],
        metavar="NAME=FIRST-LAST",
        help=say("a column for a range of places, such as Qualifies=1-2; may be repeated"),
    )


def with_goals(tournament: Tournament, options: argparse.Namespace) -> Tournament:
    prizes = tournament.prizes
    if options.prizes is not None:
        prizes = replace(prizes, amounts=read_amounts(options.prizes))
    if options.sharing and not prizes.are_offered:
        raise InputError(say("--sharing needs prizes. Give them with --prizes."))
    return replace(
        tournament,
        prizes=replace(prizes, sharing=Sharing(options.sharing or prizes.sharing.value)),
        ranges=tuple(map(_place_range, options.places)) or tournament.ranges,
        k_factor=options.k or tournament.k_factor,
        shows_rating=tournament.shows_rating or options.rating or bool(options.k),
        shows_norms=tournament.shows_norms or options.norms,
    )


def _place_range(text: str) -> PlaceRange:
    if not (match := re.fullmatch(r"(.+)=\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9}))?", text)):
        raise InputError(
            say("--places takes NAME=FIRST-LAST or NAME=PLACE, not {text}.", text=quoted(text))
        )
    return PlaceRange(match[1].strip(), int(match[2]), int(match[3] or match[2]))
