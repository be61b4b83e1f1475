"""Knockouts and matches, in which a pair meets again and again, tie-breaks included."""

import re
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly.entries import placed_games
from mcdesk.formats.assembly.repeats import PlacedGame, without_repeats
from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.listing.listing import GameRole, Listing
from mcdesk.formats.listing.statements import KNOCKOUT_WORDS
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.game import Game, meetings
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.systems.bracket_from_games import looks_like_knockout
from mcdesk.tournament.systems.catalogue import AS_LISTED, KNOCKOUT, MATCH, System
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

FEWEST_FOR_SINGLE_GAMES = 8  # players; fewer may as well be a round-robin that is under way
SHORTEST_TITLE_MATCH = 10

_WINS = (Outcome.WIN, Outcome.FORFEIT_WIN)
_CUP = re.compile(r"\bcup\b|pokal|beker", re.IGNORECASE)


def guessed_bracket(listing: Listing, roster: Roster, notes: list[str]) -> System | None:
    count = len(roster.players)
    if len(listing.games) < 2 or listing.cycles:
        return None
    entries = match_games(listing, roster, [])
    if count == 2:
        armageddons = sum(entry.role is GameRole.ARMAGEDDON for entry in entries)
        if armageddons > 1 or len(entries) > MATCH_GAMES.high:  # played for points, then
            return None
        notes.append(say("Taken to be a match, because there are two players."))
        return MATCH
    games = tuple(entry.game for entry in entries)
    event = Tournament("", roster.players, games, system=AS_LISTED)
    if (listing.planned_rounds or 0) >= count - 1 or not looks_like_knockout(event):
        return None
    is_cup = count > 3 and _CUP.search(listing.name) and _only_winners_stay(games)
    is_named = KNOCKOUT_WORDS.search(listing.name) or is_cup
    has_matches = count > 3 and min(meetings(games).values()) > 1
    if not (is_named or has_matches or count >= FEWEST_FOR_SINGLE_GAMES):
        return None
    notes.append(say("Taken to be a knockout: its matches are short, and their losers leave."))
    return KNOCKOUT


def _only_winners_stay(games: tuple[Game, ...]) -> bool:
    """Many a round-robin is called a cup, and its second round can look like the finals."""
    met, left = meetings(games), set[int]()
    for game in games:
        if left & {game.white, game.black}:
            return False
        if game.result and met[min(game.white, game.black), max(game.white, game.black)] == 1:
            left |= {p for p in (game.white, game.black) if game.outcome(p) not in _WINS}
    return not any(game.white in left and game.black in left for game in games)


def match_games(listing: Listing, roster: Roster, notes: list[str]) -> list[PlacedGame]:
    """Every game, in the order of play. Tie-breaks that the file lists apart come last."""
    entries = placed_games(listing, roster, notes)
    if listing.verbatim:
        return entries
    first_speed = next((game.speed for game in listing.games), None)
    turns = {game.place: game.turn or 0 for game in listing.games}
    faster = {g.place for g in listing.games if g.speed and first_speed and g.speed != first_speed}
    if len(roster.players) == 2:
        entries = [e._replace(role=GameRole.PLAY_OFF) if e.place in faster else e for e in entries]
        entries = without_repeats(entries, roster.players, notes)
    entries.sort(key=lambda e: (e.role is not GameRole.MAIN, e.game.round or 0, turns[e.place]))
    last_round: dict[frozenset[int], int | None] = {}
    for at, (_, game, role, _) in enumerate(entries):
        pair = frozenset((game.white, game.black))
        if role is GameRole.MAIN or pair not in last_round:
            last_round[pair] = game.round
        else:  # a tie-break's own rounds start from 1 again
            entries[at] = entries[at]._replace(game=replace(game, round=last_round[pair]))
    return entries


def match_length(entries: list[PlacedGame]) -> int | None:
    """Of a match between two, where the file tells its tie-break apart."""
    main = sum(entry.role is GameRole.MAIN for entry in entries)
    return main if 0 < main < len(entries) else None


def with_stated_bracket(tournament: Tournament, listing: Listing, roster: Roster) -> Tournament:
    """One of mcdesk's own exports has its bracket, with the players in their starting order."""
    order = roster.starting_order or range(len(roster.players))
    if listing.bracket is None:
        return tournament
    return replace(tournament, bracket=listing.bracket.renumbered(dict(enumerate(order)).get))


def without_unasked_tiebreak(tournament: Tournament, notes: list[str]) -> Tournament:
    """A title match that ends level goes on. Nothing says that a short one does."""
    games = tournament.games
    if len(tournament.players) > 2 or not 0 < len(games) < SHORTEST_TITLE_MATCH:
        return tournament
    try:
        gets_more = len(MATCH.arranged(tournament, []).games) > len(games)
    except InputError:
        return tournament
    is_played_out = (tournament.planned_rounds or 0) in (0, len(games))
    if not (gets_more and is_played_out and all(game.result for game in games)):
        return tournament
    notes.append(say("The match is level, and no tie-break is added. Choose rules that have one."))
    return replace(tournament, rules=replace(PRESETS["lots"], scoring=tournament.rules.scoring))
