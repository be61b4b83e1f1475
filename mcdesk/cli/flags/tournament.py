"""Flags that change a tournament's moment or model for one command, and names typed in flags."""

import argparse
import re
from dataclasses import replace

from mcdesk.cli.flags.common import within
from mcdesk.cli.output import warn
from mcdesk.errors import InputError
from mcdesk.formats.listing.spelling import quoted
from mcdesk.formats.listing.tiebreak_names import tiebreak_coded
from mcdesk.limits import Limit
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import (
    DRAW_RATE,
    WHITE_ADVANTAGE,
    Factor,
    ModelKind,
    RatingList,
    Speed,
)
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, phrase, say, shortlist

MOST_NAMES = 20  # in an error


def add_look_back(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--after-round",
        type=within(Limit(phrase("The round"), 0, ROUND.high)),
        metavar="N",
        help=say("ignore later results; 0 is before the first game"),
    )


def looked_back(tournament: Tournament, number: int | None) -> tuple[Tournament, int | None]:
    """The tournament as it stood, and the round if that hides a result."""
    if number is None:
        return tournament, None
    if number and any(game.result and game.round is None for game in tournament.games):
        warn(say("Some results have no round, so --after-round keeps them."))
    earlier = tournament.after_round(number)
    return earlier, number if earlier.games != tournament.games else None


def add_speed(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--speed",
        type=str.lower,
        choices=[speed.value for speed in Speed],
        help=say("default: the file's, or classical"),
    )
    group.add_argument(
        "--rating-list",
        type=str.lower,
        choices=[each.value for each in RatingList],
        help=say("where the ratings come from (default: by the event's date, or fide)"),
    )


def add_model(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(say("the model (default: the file's, or calibrated)"))
    group.add_argument("--model", type=str.lower, choices=[kind.value for kind in ModelKind])
    group.add_argument(
        "--draw-rate", type=within(DRAW_RATE), metavar="SHARE", help=say("such as 0.6")
    )
    group.add_argument(
        "--white-advantage",
        type=within(WHITE_ADVANTAGE),
        metavar="POINTS",
        help=say("in rating points"),
    )
    factors = [factor.value for factor in Factor]
    group.add_argument(
        "--without",
        action="append",
        default=[],
        choices=factors,
        metavar="FACTOR",
        help=say("switch off one of {factors}; may be repeated", factors=", ".join(factors)),
    )


def with_model(tournament: Tournament, options: argparse.Namespace) -> Tournament:
    """For the flags of `add_model` and `add_speed`."""
    chosen = {
        "kind": options.model and ModelKind(options.model),
        "draw_rate": options.draw_rate,
        "white_advantage": options.white_advantage,
        "switched_off": tournament.model.switched_off.union(map(Factor, options.without)),
        "speed": options.speed and Speed(options.speed),
        "rating_list": options.rating_list and RatingList(options.rating_list),
    }
    changes = {field: value for field, value in chosen.items() if value is not None}
    return replace(tournament, model=replace(tournament.model, **changes))


def player_named(tournament: Tournament, text: str) -> int:
    """The whole name, or any part of it that fits only one player."""
    wanted, names = text.strip().casefold(), [p.name.casefold() for p in tournament.players]
    if wanted in names:
        return names.index(wanted)
    found = [player for player, name in enumerate(names) if wanted in name]
    if len(found) == 1:
        return found[0]
    candidates = [tournament.players[player].name for player in found or range(len(names))]
    fields = {"text": quoted(text), "names": shortlist(candidates, MOST_NAMES)}
    if found:
        raise InputError(say("{text} fits several players: {names}.", **fields))
    raise InputError(say("{text} fits none of: {names}.", **fields))


def chosen_tiebreaks(text: str) -> tuple[TieBreak, ...]:
    tiebreaks = []
    for code in re.findall(r"[^\s,]+", text):
        if not (meanings := tiebreak_coded(code).meanings):
            codes = listed([tiebreak.value for tiebreak in TieBreak], "or")
            raise InputError(
                say(
                    "{code} is not a tie-break. Choose from {codes}.",
                    code=quoted(code),
                    codes=codes,
                )
            )
        tiebreaks.append(meanings[0])
    return tuple(tiebreaks)
