"""Head-to-head records, counted from a file of games."""

from collections import Counter, defaultdict
from pathlib import Path

from mcdesk.errors import InputError
from mcdesk.formats.events import read_events
from mcdesk.formats.names import player_finder
from mcdesk.tournament.game import HeadToHead
from mcdesk.tournament.result import SCORE_IN_PLAY
from mcdesk.tournament.tournament import Tournament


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
        raise InputError(f"{path.name} has no earlier games between this tournament's players.")
    return tuple(
        HeadToHead(*pair, met[1], met[0.5], met[0]) for pair, met in sorted(scores.items())
    )
