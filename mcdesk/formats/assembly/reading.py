"""The steps from a listing to a tournament."""

import datetime
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly import brackets, checks, printed_ranks, stated_tiebreaks, swiss
from mcdesk.formats.assembly.choices import Choices, arranged, ending_after, with_settings
from mcdesk.formats.assembly.entries import listed_byes, listed_entries
from mcdesk.formats.assembly.roster import NamePair, Roster
from mcdesk.formats.assembly.stages import in_stages
from mcdesk.formats.assembly.system import (
    doubt_about_a_cycle,
    doubt_about_the_end,
    guessed_system,
    is_paired_as_a_swiss,
    plays_in_teams,
    warning_of_added_games,
    with_announced_rounds,
)
from mcdesk.formats.assembly.top_boards import has_unseen_boards
from mcdesk.formats.listing.advice import Advice
from mcdesk.formats.listing.clock import speed_named
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.place import Place
from mcdesk.tournament.editing.edits import renumbered
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import ModelSettings, RatingList, Speed
from mcdesk.tournament.systems.catalogue import (
    AS_LISTED,
    SWISS,
    TEAMS,
    TOP_BOARDS,
    UNCONFIRMED,
    System,
)
from mcdesk.tournament.tournament import GAMES, Tournament
from mcdesk.wording import say

FIDE_RAISED_RATINGS = datetime.date(2024, 3, 1)


@dataclass(frozen=True)
class Reading:
    tournament: Tournament
    notes: tuple[str, ...] = ()  # every assumption
    similar: tuple[NamePair, ...] = ()  # names to ask about
    places: tuple[Place, ...] | None = None  # of the games that the file lists, which come first
    rules_are_stated: bool = True  # if not, the system's usual ones are assumed
    date: datetime.date | None = None  # of the start


def as_listed(listing: Listing, every_row: bool = False) -> Reading:
    """With the file's games and no others. With `every_row`, a table of games loses none."""
    roster = Roster(listing)
    system = listing.system or brackets.guessed_bracket(listing, roster, [])
    reading = _as_it_stands(listing, roster, None if every_row else system, every_row)
    tournament = reading.tournament
    if not listing.system or listing.system.has_bracket:
        is_swiss = not system and is_paired_as_a_swiss(tournament)
        tournament = replace(tournament, system=SWISS if is_swiss else AS_LISTED)
    if tournament.system.pairs_by_round:
        tournament = swiss.with_setup(tournament, listing, roster)
    tournament = stated_tiebreaks.with_tiebreaks(tournament, listing, roster, [])
    return replace(reading, tournament=_in_starting_order(tournament, listing, roster))


def interpreted(listing: Listing, choices: Choices) -> Reading:
    roster, notes = Roster(listing, choices.same_people), list[str]()
    if listing.guessed_rounds and not (choices.planned_rounds or choices.asks_rounds):
        listing = replace(listing, planned_rounds=listing.guessed_rounds)
        guess = say(
            "The file does not give the number of rounds. Round {round} is the last with a date, "
            "and is taken to be the last. If it is not, the chances are wrong.",
            round=listing.guessed_rounds,
        )
        notes.append(Advice(guess, "--planned-rounds N"))
    if not choices.system or choices.system.has_stages:
        listing = in_stages(listing, roster) or listing
    stated = choices.system or (TEAMS if plays_in_teams(listing) else listing.system)
    system = stated or (
        None if choices.cycles else brackets.guessed_bracket(listing, roster, notes)
    )
    cycles = choices.cycles or listing.cycles
    reading = _as_it_stands(replace(listing, cycles=cycles), roster, system)
    planned = choices.planned_rounds or reading.tournament.planned_rounds
    listed, notes = replace(reading.tournament, planned_rounds=planned), [*reading.notes, *notes]
    if not system and listing.is_relayed and has_unseen_boards(listed):
        system = TOP_BOARDS
    system = system or guessed_system(listed, notes)
    listed = with_announced_rounds(listed, system, listing.announced_rounds, notes)
    if system.has_bracket:
        tournament = _in_matches(listed, system, listing, roster, choices, notes)
    else:
        tournament = _on_points(listed, system, listing, roster, choices, notes)
    if not stated:
        notes[:0] = warning_of_added_games(listed, tournament)
    if not (choices.speed or listing.speed or tournament.model.speed is Speed.CLASSICAL):
        speed = tournament.model.speed.in_a_sentence
        notes.append(say("The speed is taken from the event's name: {speed}.", speed=speed))
    has_rules = listing.verbatim or listing.whole_rules or stated_tiebreaks.are_stated(listing)
    return replace(
        reading,
        tournament=_in_starting_order(tournament, listing, roster),
        notes=tuple(notes),
        rules_are_stated=bool(has_rules),
        date=listing.date,
    )


def _on_points(
    listed: Tournament,
    system: System,
    listing: Listing,
    roster: Roster,
    choices: Choices,
    notes: list[str],
) -> Tournament:
    cycles = choices.cycles or listing.cycles
    if system.pairs_by_round and choices.planned_rounds:
        listed = ending_after(listed, choices.planned_rounds, notes)
    rules = choices.rules or listed.rules  # whose stages may call for more games
    tournament = arranged(replace(listed, rules=rules), system, cycles, notes)
    if listing.verbatim and system == listing.system:
        tournament = replace(tournament, byes=listed.byes)
    if system.pairs_by_round:
        tournament = swiss.with_setup(tournament, listing, roster)
        tournament = swiss.with_withdrawals(tournament, listing, notes)
    about_order: list[str] = []
    if not listing.whole_rules:
        tournament = stated_tiebreaks.with_tiebreaks(tournament, listing, roster, about_order)
    if choices.rules is None and choices.tiebreaks is None and not choices.tiebreak_edition:
        notes += [*about_order, *printed_ranks.differing_ranks(tournament, listing, roster)]
    if not (cycles or listed.planned_rounds or listing.verbatim or rules.stages):
        notes += [*doubt_about_the_end(tournament), *doubt_about_a_cycle(listed, tournament)]
    return with_settings(tournament, choices)


def _in_matches(
    listed: Tournament,
    system: System,
    listing: Listing,
    roster: Roster,
    choices: Choices,
    notes: list[str],
) -> Tournament:
    usual = replace(system.usual_rules, scoring=listed.rules.scoring)
    tournament = replace(listed, rules=listing.whole_rules or usual)
    tournament = with_settings(brackets.with_stated_bracket(tournament, listing, roster), choices)
    if not (choices.rules or listing.whole_rules or choices.cycles):
        tournament = brackets.without_unasked_tiebreak(tournament, notes)
    try:
        return arranged(tournament, system, choices.cycles, notes)
    except InputError as error:
        if choices.system:
            raise
        notes.append(say("{cause} It is opened as listed.", cause=error))
        return replace(listed, system=UNCONFIRMED)


def _as_it_stands(
    listing: Listing, roster: Roster, system: System | None, every_row: bool = False
) -> Reading:
    GAMES.check(len(listing.games))
    notes, planned = [*listing.notes, *roster.notes], listing.planned_rounds
    in_matches = bool(system and system.has_bracket)
    if in_matches:
        entries, rules, winner = brackets.match_games(listing, roster, notes), listing.rules, None
        planned = brackets.match_length(entries) or planned
    else:
        entries, rules, winner = listed_entries(listing, roster, notes, every_row)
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
    notes += [*checks.wrong_totals(tournament, printed), *checks.remarks(tournament, in_matches)]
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


def _in_starting_order(tournament: Tournament, listing: Listing, roster: Roster) -> Tournament:
    """Other events keep the order of the file, which its reader sees in the preview."""
    order = roster.starting_order
    matters = listing.verbatim or tournament.system.pairs_by_round
    return renumbered(tournament, order) if order and matters else tournament
