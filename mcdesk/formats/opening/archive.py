"""Every event of a file with just its listed games, for backtests and head-to-head records."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mcdesk.errors import InputError
from mcdesk.formats.assembly.reading import Reading
from mcdesk.formats.listing.names import player_finder
from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.source import LoadedFile, Source, open_source
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, shortlist


class Archive(NamedTuple):
    events: list[Tournament]  # each with its games in the file's order
    order: list[tuple[int, int]]  # (event, game) for every game, in the file's order
    notes: list[str]


def read_archive(origin: Path | LoadedFile | Source, every_row: bool = True) -> Archive:
    with errors_naming(origin.name):
        source = open_source(origin)
        readings = []
        # A joined event has its stages' games a second time.
        for index in [at for at, event in enumerate(source.events) if not event.parts] or [0]:
            with errors_naming(source.events[index].name if len(source.events) > 1 else ""):
                readings.append(source.read_as_listed(index, every_row))
    placed = sorted(
        (reading.places[game][:2] if reading.places else (0, 0), event, game)
        for event, reading in enumerate(readings)
        for game in range(len(reading.tournament.games))
    )
    events = [_with_its_rounds(each.tournament) for each in readings]
    return Archive(events, [(event, game) for _, event, game in placed], _notes(readings))


def _with_its_rounds(event: Tournament) -> Tournament:
    """A Swiss in an archive is taken to be over, unless it states more rounds than it has."""
    if not event.system.pairs_by_round or not event.paired_rounds:
        return event
    return replace(event, planned_rounds=max(event.planned_rounds or 0, event.paired_rounds))


def _notes(readings: list[Reading]) -> list[str]:
    """Each note once, after the events that it is about."""
    events = defaultdict(list)
    for reading in readings:
        for note in reading.notes:
            events[note].append(reading.tournament.name)
    return [
        note
        if len(names) == len(readings)
        else say("{events}: {note}", events=shortlist(names, 2), note=note)
        for note, names in events.items()
    ]


def read_events(path: Path) -> list[Tournament]:
    return read_archive(path, every_row=False).events


def head_to_head_from(path: Path, tournament: Tournament) -> tuple[HeadToHead, ...]:
    """Games of the tournament itself are left out, since they already count as form."""
    find = player_finder(tournament.players)
    scores: dict[tuple[int, int], Counter[float]] = defaultdict(Counter)
    for event in read_events(path):
        if event.name == tournament.name:
            continue
        found = [find(player.name) for player in event.players]
        for game in event.games:
            white, black = found[game.white], found[game.black]
            if white is None or black is None or white == black or game.result not in SCORE_IN_PLAY:
                continue
            score = SCORE_IN_PLAY[game.result]
            scores[min(white, black), max(white, black)][score if white < black else 1 - score] += 1
    if not scores:
        raise InputError(
            say("{name} has no earlier games between this tournament's players.", name=path.name)
        )
    return tuple(
        HeadToHead(*pair, met[1], met[0.5], met[0]) for pair, met in sorted(scores.items())
    )
