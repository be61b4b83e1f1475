"""A broadcast's games, with what Lichess says about the event, as one listing."""

import contextlib
import datetime
import re
from collections.abc import Iterator, Sequence

from mcdesk.errors import InputError
from mcdesk.formats.assembly.brackets import guessed_bracket
from mcdesk.formats.assembly.reading import as_listed
from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.assembly.top_boards import has_unseen_boards
from mcdesk.formats.feeds.lichess import api
from mcdesk.formats.feeds.lichess.relay import Relayed
from mcdesk.formats.feeds.lichess.rounds import slots
from mcdesk.formats.listing.clock import speed_named
from mcdesk.formats.listing.listing import GameRole, Listing
from mcdesk.formats.listing.statements import state_system
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.game import ROUND
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import TOP_BOARDS
from mcdesk.wording import say

MOST_GAMES_A_ROUND = 100  # that Lichess can hold
BOARDS = re.compile(
    r"[\s|(,:-]*\b(?:boards?|tables?|bretter|borden|mesas) (\d+) ?(?:[-–] ?\d+|\+)\)?",
    re.IGNORECASE,
)

_TOP_BOARDS = re.compile(r"\btop (?:\d+ )?boards?\b", re.IGNORECASE)
_ROUNDS = re.compile(r"\b(\d{1,3})[- ](?:rounds?|runde[nr]|rondes?|rondas)\b(?![- ]robin)")
_PLAYERS = re.compile(r"\b(\d{1,4})[- ]players?\b")
_STAGES = {
    GameRole.MAIN: "",
    GameRole.ARMAGEDDON: "Armageddon",
    GameRole.PLAY_OFF: "Play-off",
    GameRole.PLAY_OFF_ARMAGEDDON: "Play-off Armageddon",
}


def listing_of(parts: Sequence[Relayed]) -> Listing:
    """A large event comes in several parts, each with some of the boards."""
    if not (text := "".join(game for part in parts for game in _as_pgn(part))):
        raise InputError(say("No round of this event has been paired yet."))
    listing, about = open_source(text).events[0].read(), parts[0].about
    listing.name = about.tour.name
    _state_format(listing, about)
    _state_scoring(listing, about.rounds)
    if _is_partial(listing, parts):
        listing.system = TOP_BOARDS
    return listing


def _as_pgn(relayed: Relayed) -> Iterator[str]:
    """In the order of the rounds, and under one name whatever each board called the event."""
    for round_id, slot in (*slots(relayed.about.rounds).items(), (None, None)):
        for game in relayed.rounds.get(round_id, {}).values():
            tags = {"Event": "Broadcast", **dict(game.tags)}
            tags["eventdate"] = tags.pop("date", "")  # a new year must not start a new event
            if slot and slot.number:
                tags |= {"round": str(slot.number), "stage": _STAGES[slot.role]}
            lines = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
            yield f"{lines}\n{game.moves}\n\n"


def _state_format(listing: Listing, about: api.Broadcast) -> None:
    info, words = about.tour.info, about.tour.info.format.casefold()
    if not ("swiss" in words and "robin" in words):
        state_system(listing, words.replace("sveitser", "swiss"))
    main = [slot.number for slot in slots(about.rounds).values() if slot.role is GameRole.MAIN]
    listing.announced_rounds = max(filter(None, main), default=0)
    if (rounds := _ROUNDS.search(words)) and ROUND.low <= int(rounds[1]) <= ROUND.high:
        listing.planned_rounds = int(rounds[1])
    speed = info.speed or info.speed_in_2025
    listing.speed = listing.speed or (
        Speed.CLASSICAL if speed == "standard" else speed_named(speed)
    )
    with contextlib.suppress(IndexError, OverflowError):  # a game's date is often weeks early
        listing.date = datetime.date(1970, 1, 1) + datetime.timedelta(
            days=about.tour.dates[0] / 864e5
        )


def _state_scoring(listing: Listing, rounds: Sequence[api.Round]) -> None:
    """An Armageddon's points are what it adds to the draw before it."""
    roles = {round_id: slot.role for round_id, slot in slots(rounds).items()}
    main, deciders = (
        {each.custom_scoring for each in rounds if roles[each.id] is role}
        for role in (GameRole.MAIN, GameRole.ARMAGEDDON)
    )
    if not any(main):
        return
    points, bonuses = main.pop(), {each.white.win for each in deciders if each}
    with contextlib.suppress(InputError):
        if points and not main and points.white == points.black and len(bonuses) < 2:
            listing.scoring = Scoring(points.white.win, points.white.draw, 0, sum(bonuses))
            return
    listing.notes.append(
        say("The broadcast scores its rounds in a way that is not taken over. Check the rules.")
    )


def _is_partial(listing: Listing, parts: Sequence[Relayed]) -> bool:
    tour = parts[0].about.tour
    if listing.system and (listing.system.has_bracket or not listing.system.is_confirmed):
        return False
    boards = BOARDS.search(tour.name)
    if _TOP_BOARDS.search(tour.name) or (boards and (len(parts) == 1 or boards[1] != "1")):
        return True
    is_full = max(map(len, parts[-1].rounds.values()), default=0) == MOST_GAMES_A_ROUND
    stated = _PLAYERS.search(tour.info.format.casefold())
    return is_full or _lacks_boards(listing, int(stated[1]) if stated else 0)


def _lacks_boards(listing: Listing, stated_players: int) -> bool:
    if not listing.system and guessed_bracket(listing, Roster(listing), []):
        return False
    listed = as_listed(listing).tournament
    is_closed = bool(listing.system and listing.system.has_cycles)
    rounds = {game.round for game in listed.games}
    skips_a_round = None not in rounds and len(rounds) < listed.paired_rounds
    return (
        len(listed.players) < stated_players
        or (skips_a_round and not is_closed)
        or has_unseen_boards(listed, is_closed=is_closed)
    )
