"""What the user says about an event, which goes before the file's word and before any guess."""

from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly.roster import NamePair
from mcdesk.tournament.models.settings import RatingList, Speed
from mcdesk.tournament.rules import PlayOff, Rules
from mcdesk.tournament.systems.catalogue import System
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist


@dataclass(frozen=True)
class Choices:
    system: System | None = None
    cycles: int | None = None  # in a knockout or a match, the games before any tie-break
    planned_rounds: int | None = None
    same_people: tuple[NamePair, ...] = ()
    speed: Speed | None = None
    rating_list: RatingList | None = None
    rules: Rules | None = None
    tiebreaks: tuple[TieBreak, ...] | None = None  # in place of the rules' own, and their play-off
    tiebreak_edition: int | None = None
    asks_rounds: bool = False  # the user can be asked for them later, so they are not guessed


def with_choices(tournament: Tournament, choices: Choices, notes: list[str]) -> Tournament:
    """For a tournament that is whole already, such as a saved one."""
    system = choices.system or tournament.system
    planned = choices.planned_rounds or tournament.planned_rounds
    if system.has_bracket != tournament.system.has_bracket:
        tournament = replace(tournament, rules=system.usual_rules)
    tournament = with_settings(replace(tournament, planned_rounds=planned), choices)
    if system.pairs_by_round and choices.planned_rounds:
        tournament = ending_after(tournament, choices.planned_rounds, notes)
    has_new_stages = choices.rules and choices.rules.stages
    if system.has_cycles and not (choices.system or choices.cycles or has_new_stages):
        return replace(tournament, planned_rounds=None)  # games that were taken out stay out
    return arranged(tournament, system, choices.cycles, notes)


def ending_after(swiss: Tournament, rounds: int, notes: list[str]) -> Tournament:
    """A bye asked for in a later round does not make the event longer, but a game does."""
    last = max(rounds, swiss.paired_rounds)
    if last > rounds:
        notes.append(say("Round {round} is paired, so the event cannot end sooner.", round=last))
    if late := [swiss.players[bye.player].name for bye in swiss.byes if (bye.round or 0) > last]:
        names = shortlist(list(dict.fromkeys(late)))
        notes.append(
            say("Byes after round {round} are left out: {names}.", round=last, names=names)
        )
    byes = tuple(bye for bye in swiss.byes if (bye.round or 0) <= last)
    return replace(swiss, planned_rounds=last, byes=byes)


def with_settings(tournament: Tournament, choices: Choices) -> Tournament:
    rules, model = choices.rules or tournament.rules, tournament.model
    if choices.tiebreaks is not None:
        rules = replace(
            rules, tiebreaks=choices.tiebreaks, play_off=PlayOff.NONE, unknown_tiebreak=""
        )
    edition = choices.tiebreak_edition or tournament.swiss.tiebreak_edition
    speed, rating_list = choices.speed or model.speed, choices.rating_list or model.rating_list
    return replace(
        tournament,
        rules=rules,
        model=replace(model, speed=speed, rating_list=rating_list),
        swiss=replace(tournament.swiss, tiebreak_edition=edition),
    )


def arranged(
    tournament: Tournament, system: System, cycles: int | None, notes: list[str]
) -> Tournament:
    try:
        return system.arranged(tournament, notes, cycles)
    except InputError as error:
        if not system.has_cycles:
            raise
        raise InputError(
            say(
                "This is too large for a round-robin. {cause} Open it as listed instead.",
                cause=error,
            )
        ) from None
