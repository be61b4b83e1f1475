"""Which of an event's tie-breaks can be applied, and what to say of the others."""

from dataclasses import replace
from typing import NamedTuple

from mcdesk.tournament.rules import PlayOff, Rules
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

BY_RATING = (TieBreak.OPPONENTS_RATING, TieBreak.OPPONENTS_RATING_CUT_1, TieBreak.PERFORMANCE)
BY_BUCHHOLZ = (
    TieBreak.BUCHHOLZ,
    TieBreak.BUCHHOLZ_CUT_1,
    TieBreak.BUCHHOLZ_CUT_2,
    TieBreak.BUCHHOLZ_MEDIAN,
    TieBreak.FORE_BUCHHOLZ,
    TieBreak.OPPONENTS_BUCHHOLZ,
)


class AppliedRules(NamedTuple):
    rules: Rules  # `unknown_tiebreak` names the one at which the list had to stop
    notes: list[str]


def applied_rules(tournament: Tournament) -> AppliedRules:
    """One that FIDE rules out is skipped. One that is lacking may decide, so it ends the list."""
    rules, system = tournament.rules, tournament.system
    if system.has_bracket:  # where a match has tie-breaks of its own
        return AppliedRules(
            replace(rules, tiebreaks=(), play_off=PlayOff.NONE, unknown_tiebreak=""), []
        )
    kept, notes, lacking = [], [], rules.unknown_tiebreak
    if rules.stages and not system.has_stages:
        notes.append(say("The stages are left aside: only a fixed schedule can have them."))
    for tiebreak in rules.tiebreaks:
        if tiebreak in BY_BUCHHOLZ and system.has_cycles:
            notes.append(
                say(
                    "{tiebreak} is skipped: FIDE rules it out in a round-robin.",
                    tiebreak=tiebreak.title,
                )
            )
        elif tiebreak in BY_RATING and any(player.rating is None for player in tournament.players):
            notes.append(
                say(
                    "{tiebreak} is skipped, as FIDE rules when a player is unrated.",
                    tiebreak=tiebreak.title,
                )
            )
        elif tiebreak in system.tiebreaks:
            kept.append(tiebreak)
        else:
            lacking = tiebreak.title
            break
    if lacking:
        notes.append(
            say(
                "The tie-break “{tiebreak}” cannot be applied here. Players whom it would "
                "separate share a rank, and a forecast draws lots between them.",
                tiebreak=lacking,
            )
        )
    return AppliedRules(replace(rules, tiebreaks=tuple(kept), unknown_tiebreak=lacking), notes)
