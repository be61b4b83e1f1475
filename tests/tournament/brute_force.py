"""A slow, plain second implementation of the rules, sharing no code with the kernel."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import numpy as np

from mcdesk.tournament.result import Result


def points_for(result, scoring):
    win, draw, loss, bonus = (
        Fraction(str(x))
        for x in (scoring.win, scoring.draw, scoring.loss, scoring.armageddon_bonus)
    )
    return {
        "1-0": (win, loss),
        "0-1": (loss, win),
        "1/2-1/2": (draw, draw),
        "1/2-1/2 (1-0)": (draw + bonus, draw),
        "1/2-1/2 (0-1)": (draw, draw + bonus),
    }[result.value]


def tied_groups(event, results):
    """Returns the groups from first to last, after the tie-breaks, and everyone's points."""
    everyone = range(len(event.players))
    played = {player: [] for player in everyone}  # (opponent, points, had Black)
    for game, result in zip(event.games, results, strict=True):
        white, black = points_for(result, event.rules.scoring)
        played[game.white].append((game.black, white, False))
        played[game.black].append((game.white, black, True))
    total = [sum(points for _, points, _ in played[player]) for player in everyone]
    win = Fraction(str(event.rules.scoring.win))

    def value(code, player, group):
        games = played[player]
        if code == "de":
            meetings = Counter(opponent for opponent, _, _ in games)
            return sum(points / meetings[other] for other, points, _ in games if other in group)
        if code == "sb":
            return sum(points * total[other] for other, points, _ in games)
        if code == "ks":
            return sum(points for other, points, _ in games if 2 * total[other] >= win * len(games))
        return sum(
            (points == win or code == "bpg") and (black or code in ("win", "won"))
            for _, points, black in games
        )

    def by(values):
        levels = sorted(set(values.values()), reverse=True)
        return [[player for player in values if values[player] == level] for level in levels]

    def broken(group, code):
        parts = by({player: value(code, player, group) for player in group})
        if code == "de" and len(parts) > 1:
            return [smaller for part in parts for smaller in broken(part, code)]
        return parts

    groups = by(dict(enumerate(total)))
    for tiebreak in event.rules.tiebreaks:
        groups = [part for group in groups for part in broken(group, tiebreak.value)]
    return groups, total


def endings(event, odds_of):
    """Every (results, chance). `odds_of(index)` maps each result of an open game to its chance."""
    choices = [
        odds_of(index).items() if event.is_open(game) else [(game.result, 1.0)]
        for index, game in enumerate(event.games)
    ]
    for ending in itertools.product(*choices):
        results, chances = zip(*ending, strict=True)
        yield results, math.prod(chances)


def simple_odds(event):
    def odds_of(index):
        game = event.games[index]
        white, black = event.players[game.white].rating, event.players[game.black].rating
        expected = 1 / (1 + 10 ** (-(white + 35 - black) / 400))
        odds = {Result.WHITE_WINS: 0.4 * expected, Result.BLACK_WINS: 0.4 * (1 - expected)}
        if not event.rules.scoring.armageddon:
            return odds | {Result.DRAW: 0.6}
        even = 1 / (1 + 10 ** (-(white - black) / 400))
        draw, odds = (1, {}) if game.result else (0.6, odds)
        return odds | {
            Result.WHITE_WINS_ARMAGEDDON: draw * even,
            Result.BLACK_WINS_ARMAGEDDON: draw * (1 - even),
        }

    return odds_of


def places(event):
    """Player x place under the simple model, with lots for whatever stays tied."""
    chances = np.zeros((len(event.players),) * 2)
    for results, chance in endings(event, simple_odds(event)):
        first = 0
        for group in tied_groups(event, results)[0]:
            chances[group, first : first + len(group)] += chance / len(group)
            first += len(group)
    return chances
