"""Flags that change a tournament's rules or model for one command."""

import argparse
from dataclasses import replace

from mcdesk.cli.options import within
from mcdesk.cli.output import warn
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import DRAW_RATE, WHITE_ADVANTAGE, Factor, ModelKind
from mcdesk.tournament.rules import PRESETS, PlayOff, TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import phrase

TIEBREAK_CODES = ",".join(tiebreak.value for tiebreak in TieBreak)


def add_preset(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=PRESETS, help="default: the file's, or club"
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--after-round",
        type=within(Limit(phrase("The round"), 0, ROUND.high)),
        metavar="N",
        help="ignore later results; 0 is before the first game",
    )
    add_preset(parser)
    parser.add_argument(
        "--tiebreaks",
        metavar="LIST",
        help=f"some of {TIEBREAK_CODES}, in order; replaces the rules' list and their play-off",
    )


def with_rules(tournament: Tournament, options: argparse.Namespace) -> Tournament:
    rules = PRESETS[options.rules] if options.rules else tournament.rules
    if options.tiebreaks is not None:
        codes = options.tiebreaks.lower().replace(",", " ").split()
        rules = replace(rules, tiebreaks=tuple(map(_tiebreak, codes)), play_off=PlayOff.NONE)
    if options.after_round is not None:
        if options.after_round and any(g.result and g.round is None for g in tournament.games):
            warn("Some results have no round, so --after-round keeps them.")
        tournament = tournament.after_round(options.after_round)
    return replace(tournament, rules=rules)


def add_model(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the model (default: the file's, or calibrated)")
    group.add_argument("--model", type=str.lower, choices=[kind.value for kind in ModelKind])
    group.add_argument("--draw-rate", type=within(DRAW_RATE), metavar="SHARE", help="such as 0.6")
    group.add_argument(
        "--white-advantage", type=within(WHITE_ADVANTAGE), metavar="POINTS", help="in rating points"
    )
    group.add_argument(
        "--without",
        action="append",
        default=[],
        choices=[factor.value for factor in Factor],
        metavar="FACTOR",
        help="switch off one of %(choices)s; may be repeated",
    )


def with_model(tournament: Tournament, options: argparse.Namespace) -> Tournament:
    chosen = {
        "kind": options.model and ModelKind(options.model),
        "draw_rate": options.draw_rate,
        "white_advantage": options.white_advantage,
        "switched_off": tournament.model.switched_off.union(map(Factor, options.without)),
    }
    changes = {field: value for field, value in chosen.items() if value is not None}
    return replace(tournament, model=replace(tournament.model, **changes))


def player_named(tournament: Tournament, text: str) -> int:
    """The whole name, or any part of it that fits only one player."""
    wanted, names = text.strip().casefold(), [p.name.casefold() for p in tournament.players]
    if wanted in names:
        return names.index(wanted)
    found = [player for player, name in enumerate(names) if wanted in name]
    if len(found) != 1:
        candidates = "; ".join(tournament.players[p].name for p in found or range(len(names)))
        raise InputError(
            f"'{text}' fits {'several players' if found else 'none of'}: {candidates}."
        )
    return found[0]


def _tiebreak(code: str) -> TieBreak:
    try:
        return TieBreak(code)
    except ValueError:
        raise InputError(f"'{code}' is not a tie-break. Choose from {TIEBREAK_CODES}.") from None
