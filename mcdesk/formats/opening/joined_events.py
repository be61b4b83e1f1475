"""Offers 'Rapid 2019' and 'Blitz 2019' as one event too, where they are its two stages."""

import contextlib
import re
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.formats.assembly.roster import Roster
from mcdesk.formats.assembly.stages import in_stages
from mcdesk.formats.listing.clock import speed_named, without_speed
from mcdesk.formats.listing.listing import Entrant, Event, Listing, Person
from mcdesk.formats.listing.names import player_finder
from mcdesk.tournament.models.settings import Speed

MOST_GAMES = 1000  # of a stage; larger events are opens, and slow to read


def with_joined_events(events: list[Event]) -> list[Event]:
    """A joined event comes just before its rapid stage."""
    small = [event for event in events if (event.games or 0) <= MOST_GAMES]
    blitzes = {without_speed(e.name): e for e in small if speed_named(e.name) is Speed.BLITZ}
    offered = []
    for event in events:
        blitz = blitzes.get(without_speed(event.name)) if blitzes else None
        if blitz and event in small and speed_named(event.name) is Speed.RAPID:
            with contextlib.suppress(InputError):  # it shows when that event is opened
                offered += _joined(event, blitz)
        offered.append(event)
    return offered


def _joined(rapid: Event, blitz: Event) -> list[Event]:
    first, second = rapid.read(), blitz.read()
    field, later_field = Roster(first).players, Roster(second).players
    find = player_finder(field)
    blitz_ratings = {find(player.name): player.rating for player in later_field}
    if None in blitz_ratings or not (first.games and second.games):
        return []

    def unrated(person: Person) -> Person:
        return person._replace(rating=None)

    games = [game._replace(speed=Speed.RAPID) for game in first.games]
    games += [
        game._replace(white=unrated(game.white), black=unrated(game.black), speed=Speed.BLITZ)
        for game in second.games
    ]
    entrants = [
        Entrant(games[0].place, Person(player.name), None, player.rating, blitz_ratings.get(at))
        for at, player in enumerate(field)
    ]
    whole = Listing(entrants=entrants, games=games, notes=first.notes + second.notes)
    whole = replace(whole, date=first.date, rating_list=first.rating_list)
    if not in_stages(whole, Roster(whole)):
        return []
    word = next(w for w in re.findall(r"\w+", blitz.name) if speed_named(w))
    name = re.sub(r"\w+", lambda m: f"{m[0]} & {word}" if speed_named(m[0]) else m[0], rapid.name)
    return [Event(name, len(games), lambda: whole, (rapid.name, blitz.name))]
