"""The steps from a listing to a tournament."""

import datetime
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly import checks, printed_ranks, stated_tiebreaks, swiss
from mcdesk.formats.assembly.entries import listed_byes, listed_entries
from mcdesk.formats.assembly.roster import NamePair, Roster
from mcdesk.formats.assembly.starting_order import in_order
from mcdesk.formats.assembly.system import doubt_about_the_end, guessed_system, is_paired_as_a_swiss
from mcdesk.formats.listing.clock import speed_named
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.place import Place
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import ModelSettings, RatingList, Speed
from mcdesk.tournament.rules import PlayOff, Rules, TieBreak
from mcdesk.tournament.systems.catalogue import AS_LISTED, SWISS, System
from mcdesk.tournament.tournament import GAMES, Tournament
from mcdesk.wording import say

FIDE_RAISED_RATINGS = datetime.date(2024, 3, 1)


@dataclass(frozen=True)
class Choices:
    """The user's word, which goes before the file's and before any guess."""

    system: System | None = None
    cycles: int | None = None
    planned_rounds: int | None = None
    same_people: tuple[NamePair, ...] = ()
    speed: Speed | None = None
    rating_list: RatingList | None = None
    rules: Rules | None = None
    tiebreaks: tuple[TieBreak, ...] | None = None  # in place of the rules' own, and their play-off
    tiebreak_edition: int | None = None


@dataclass(frozen=True)
class Reading:
    tournament: Tournament
    notes: tuple[str, ...] = ()  # every assumption
    similar: tuple[NamePair, ...] = ()  # names to ask about
    places: tuple[Place, ...] | None = None  # of the games that the file lists, which come first
    rules_are_stated: bool = True  # if not, the system's usual tie-breaks are assumed


def as_listed(listing: Listing, every_row: bool = False) -> Reading:
    """With the file's games and no others. With `every_row`, a table of games loses none."""
    roster = Roster(listing)
    reading = _as_it_stands(listing, roster, every_row)
    tournament = reading.tournament
    if not listing.system and is_paired_as_a_swiss(tournament):
        tournament = replace(tournament, system=SWISS)
    if tournament.system.pairs_by_round:
        tournament = swiss.with_setup(tournament, listing, roster)
    tournament = stated_tiebreaks.with_tiebreaks(tournament, listing, roster, [])
    tournament = _in_starting_order(tournament, listing, roster)
    return replace(reading, tournament=tournament)


def interpreted(listing: Listing, choices: Choices) -> Reading:
    roster = Roster(listing, choices.same_people)
    reading = _as_it_stands(listing, roster)
    tournament, notes = reading.tournament, list(reading.notes)
    tournament = replace(
        tournament, planned_rounds=choices.planned_rounds or tournament.planned_rounds
    )
    system = choices.system or listing.system or guessed_system(tournament, notes)
    tournament = _arranged(tournament, system, choices.cycles or listing.cycles, notes)
    if listing.verbatim and system == listing.system:
        tournament = replace(tournament, byes=reading.tournament.byes)
    if system.pairs_by_round:
        tournament = swiss.with_setup(tournament, listing, roster)
        tournament = swiss.with_withdrawals(tournament, listing, notes)
    about_order: list[str] = []
    tournament = stated_tiebreaks.with_tiebreaks(tournament, listing, roster, about_order)
    if choices.rules is None and choices.tiebreaks is None and not choices.tiebreak_edition:
        notes += [*about_order, *printed_ranks.differing_ranks(tournament, listing, roster)]
    if not (choices.cycles or listing.cycles or reading.tournament.planned_rounds):
        notes += (
            () if choices.planned_rounds or listing.verbatim else doubt_about_the_end(tournament)
        )
    if not (choices.speed or listing.speed or tournament.model.speed is Speed.CLASSICAL):
        speed = tournament.model.speed.label
        notes.append(say("The speed is taken from the event's name: {speed}.", speed=speed))
    return replace(
        reading,
        tournament=_with_settings(_in_starting_order(tournament, listing, roster), choices),
        notes=tuple(notes),
        rules_are_stated=listing.verbatim or stated_tiebreaks.are_stated(listing),
    )


def with_choices(tournament: Tournament, choices: Choices, notes: list[str]) -> Tournament:
    system = choices.system or tournament.system
    tournament = replace(
        tournament, planned_rounds=choices.planned_rounds or tournament.planned_rounds
    )
    if system.has_cycles and not (choices.system or choices.cycles):
        tournament = replace(tournament, planned_rounds=None)  # games that were taken out stay out
    else:
        tournament = _arranged(tournament, system, choices.cycles, notes)
    return _with_settings(tournament, choices)


def _as_it_stands(listing: Listing, roster: Roster, every_row: bool = False) -> Reading:
    GAMES.check(len(listing.games))
    notes = [*listing.notes, *roster.notes]
    entries, rules, winner = listed_entries(listing, roster, notes, every_row)
    planned = listing.planned_rounds
    tournament = Tournament(
        listing.name,
        roster.players,
        tuple(entry.game for entry in entries),
        listed_byes(listing, roster, notes),
        rules,
        _level(listing),
        system=listing.system or AS_LISTED,
        planned_rounds=planned if planned and planned <= ROUND.high else None,
        play_off_winner=winner,
    )
    printed = {
        roster.index(entrant.person): entrant.printed_points
        for entrant in listing.entrants
        if entrant.printed_points is not None and not listing.verbatim
    }
    notes += [*checks.wrong_totals(tournament, printed), *checks.remarks(tournament)]
    places = tuple(entry.place for entry in entries)
    return Reading(tournament, tuple(notes), tuple(roster.similar), places)


def _level(listing: Listing) -> ModelSettings:
    named = None if listing.verbatim else speed_named(listing.name)
    is_old = listing.date and listing.date < FIDE_RAISED_RATINGS
    return ModelSettings(
        speed=listing.speed or named or Speed.CLASSICAL,
        rating_list=listing.rating_list
        or (RatingList.FIDE_BEFORE_2024 if is_old else RatingList.FIDE),
    )


def _arranged(
    tournament: Tournament, system: System, cycles: int | None, notes: list[str]
) -> Tournament:
    try:
        return system.arranged(tournament, notes, cycles)
    except InputError as error:
        raise InputError(
            say(
                "This is too large for a round-robin. {cause} Open it as listed instead.",
                cause=error,
            )
        ) from None


def _in_starting_order(tournament: Tournament, listing: Listing, roster: Roster) -> Tournament:
    """Other events keep the order of the file, which its reader sees in the preview."""
    order = roster.starting_order
    matters = listing.verbatim or tournament.system.pairs_by_round
    return in_order(tournament, order) if order and matters else tournament


def _with_settings(tournament: Tournament, choices: Choices) -> Tournament:
    rules, model = choices.rules or tournament.rules, tournament.model
    if choices.tiebreaks is not None:
        rules = replace(
            rules, tiebreaks=choices.tiebreaks, play_off=PlayOff.NONE, unknown_tiebreak=""
        )
    edition = choices.tiebreak_edition or tournament.swiss.tiebreak_edition
    tournament = replace(tournament, swiss=replace(tournament.swiss, tiebreak_edition=edition))
    speed, rating_list = choices.speed or model.speed, choices.rating_list or model.rating_list
    return replace(
        tournament, rules=rules, model=replace(model, speed=speed, rating_list=rating_list)
    )
