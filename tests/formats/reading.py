"""Short ways to read a sample and to say what came of it."""

from dataclasses import replace

from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.opening.source import open_source
from mcdesk.tournament.ranking.standings import standings

CLUB = """\
Round,White,Black,Result
1,Ada,Dirk,1-0
1,Bram,Zoë,1/2-1/2
2,Dirk,Zoë,0-1
2,Ada,Bram,1/2-1/2
3,Bram,Dirk,0-1
3,Zoë,Ada,
"""
CLUB_GAMES = [
    "1 Ada Dirk 1-0",
    "1 Bram Zoë 1/2-1/2",
    "2 Ada Bram 1/2-1/2",
    "2 Dirk Zoë 0-1",
    "3 Bram Dirk 0-1",
    "3 Zoë Ada *",
]
CLUB_POINTS = {"Ada": 1.5, "Bram": 1, "Zoë": 1.5, "Dirk": 1}


def read(origin, event=None, **choices):
    source = open_source(origin)
    return source.read(source.find(event), Choices(**choices))


def typed(tournament):
    """As if the user had entered every game."""
    return replace(tournament, games=tuple(replace(g, reported=False) for g in tournament.games))


def games(tournament):
    """Like '1 Ada Dirk 1-0', with ? for an unknown round and ~ after unknown colours."""
    lines = []
    for game in tournament.games:
        names = [tournament.players[player].name for player in (game.white, game.black)]
        if not game.colours_known and names[0] > names[1]:
            game, names = game.with_colours_swapped(), names[::-1]
        result = game.result.value if game.result else "*"
        lines.append(
            f"{game.round or '?'} {' '.join(names)} {result}{'~' * (not game.colours_known)}"
        )
    return sorted(lines)


def points(tournament):
    return dict(
        zip((p.name for p in tournament.players), standings(tournament).points, strict=True)
    )


def ratings(tournament):
    return {player.name: player.rating for player in tournament.players}


def noted(reading, words):
    return any(words in note for note in reading.notes)


def pgn(*lines, **shared):
    """From lines like '1 Ada Dirk 1-0', each of which may be (line, its own tags)."""
    text = ""
    for line in lines:
        line, own = (line, {}) if isinstance(line, str) else line
        number, white, black, result = line.split()
        tags = {"Event": "Club", "Round": number, "White": white, "Black": black, "Result": result}
        tags |= shared | own
        text += "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items() if value is not None)
        text += f"\n1. e4 e5 {result}\n\n"
    return text
