"""The steps from a listing to a tournament."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly import checks
from mcdesk.formats.assembly.play_off import without_play_off
from mcdesk.formats.assembly.repeats import Entry, with_armageddons, without_repeats
from mcdesk.formats.assembly.roster import NamePair, Roster
from mcdesk.formats.assembly.system import (
    doubt_about_the_end,
    guessed_system,
)
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.place import Place
from mcdesk.tournament.game import ROUND, Bye, Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import AS_LISTED, System
from mcdesk.tournament.tournament import GAMES, Tournament
from mcdesk.wording import shortlist


@dataclass(frozen=True)
class Choices:
    """The user's word, which goes before the file's and before any guess."""

    system: System | None = None
    cycles: int | None = None
    planned_rounds: int | None = None
    same_people: tuple[NamePair, ...] = ()


@dataclass(frozen=True)
class Reading:
    tournament: Tournament
    notes: tuple[str, ...] = ()  # every assumption
    similar: tuple[NamePair, ...] = ()  # names to ask about
    places: tuple[Place, ...] | None = None  # of the games that the file lists, which come first


def as_listed(
    listing: Listing, same_people: tuple[NamePair, ...] = (), every_row: bool = False
) -> Reading:
    """With the file's games and no others. With `every_row`, a table of games loses none."""
    GAMES.check(len(listing.games))
    roster = Roster(listing, same_people)
    notes = [*listing.notes, *roster.notes]
    entries = _entries(listing, roster, notes)
    rules, winner = listing.rules, None
    if every_row and listing.is_games_table:
        notes += _doubtful_rows(entries, roster.players, listing)
    elif not listing.verbatim:
        entries, rules, winner = _main_games(entries, roster.players, rules, notes)
    byes = _byes(listing, roster, notes)
    tournament = Tournament(
        listing.name,
        roster.players,
        tuple(entry.game for entry in entries),
        tuple(byes if listing.verbatim else dict.fromkeys(byes)),
        rules,
        system=listing.system or AS_LISTED,
        planned_rounds=_within_limit(listing.planned_rounds),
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


def interpreted(listing: Listing, choices: Choices) -> Reading:
    reading = as_listed(listing, choices.same_people)
    notes = list(reading.notes)
    system = choices.system or listing.system or guessed_system(reading.tournament, notes)
    choices = replace(choices, system=system, cycles=choices.cycles or listing.cycles)
    tournament = with_choices(reading.tournament, choices, notes)
    if not (choices.cycles or choices.planned_rounds or listing.planned_rounds or listing.verbatim):
        notes += doubt_about_the_end(tournament)
    return replace(reading, tournament=tournament, notes=tuple(notes))


def with_choices(tournament: Tournament, choices: Choices, notes: list[str]) -> Tournament:
    system = choices.system or tournament.system
    tournament = replace(
        tournament, planned_rounds=choices.planned_rounds or tournament.planned_rounds
    )
    if system.has_cycles and not (choices.system or choices.cycles):
        return replace(tournament, planned_rounds=None)  # games that the user took out stay out
    try:
        return system.arranged(tournament, notes, choices.cycles)
    except InputError as error:
        raise InputError(
            f"This is too large for a round-robin. {error} Open it as listed instead."
        ) from None


def _entries(listing: Listing, roster: Roster, notes: list[str]) -> list[Entry]:
    entries = []
    for listed in listing.games:
        white, black = roster.index(listed.white), roster.index(listed.black)
        if white == black:
            raise listed.place.problem(f"{listed.white.name} is on both sides of the game.")
        game = Game(white, black, _within_limit(listed.round), listed.result, listed.colours_known)
        entries.append(Entry(listed.place, game, listed.stage))
    if any(game.round != _within_limit(game.round) for game in listing.games):
        notes.append(f"Rounds after {ROUND.high:,} are read as unknown.")
    return entries


def _main_games(
    entries: list[Entry], players: tuple[Player, ...], rules: Rules, notes: list[str]
) -> tuple[list[Entry], Rules, int | None]:
    entries = with_armageddons(without_repeats(entries, players, notes), notes)
    return without_play_off(entries, players, rules, notes)


def _doubtful_rows(
    entries: list[Entry], players: tuple[Player, ...], listing: Listing
) -> Iterator[str]:
    main = entries if listing.verbatim else _main_games(entries, players, listing.rules, [])[0]
    kept = {entry.place for entry in main}
    if places := [str(entry.place) for entry in entries if entry.place not in kept]:
        yield (
            "Counted as ordinary games, though they may be a play-off, an Armageddon or a copy: "
            f"{shortlist(places, 5)}."
        )


def _byes(listing: Listing, roster: Roster, notes: list[str]) -> list[Bye]:
    """The one bye of an unfinished round may be left blank, as its games are."""
    awards = {bye.award for bye in listing.byes if bye.award and bye.award is not Outcome.LOSS}
    unfinished = {game.round for game in listing.games if game.result is None}
    blanks = Counter(bye.round for bye in listing.byes if bye.award is None)
    byes, guesses = [], []
    for bye in (bye for bye in listing.byes if bye.award or bye.round):
        award = bye.award or Outcome.LOSS
        if awards and bye.award is None:
            if len(awards) == blanks[bye.round] == 1 and bye.round in unfinished:
                (award,) = awards
            guesses.append(f"a {award.name.lower()} for {bye.person.name} in round {bye.round}")
        byes.append(Bye(roster.index(bye.person), _within_limit(bye.round), award))
    if guesses:
        notes.append(f"A bye without a score is counted as {shortlist(guesses, 5)}.")
    return byes


def _within_limit(round_number: int | None) -> int | None:
    return round_number if round_number and round_number <= ROUND.high else None
