"""Every round of many events as a few large arrays, so that a fit can replay them all at once.

Each round becomes an event of its own, with the games before it. The model's own code then
learns them side by side, some twenty times as fast as `mcdesk backtest` does one by one.
"""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.models.abilities import Abilities
from mcdesk.tournament.models.pairs import Pairs, pairs_of
from mcdesk.tournament.models.ratings import Entrants
from mcdesk.tournament.models.settings import ModelSettings
from mcdesk.tournament.result import SCORE_IN_PLAY


class Games(NamedTuple):
    pairs: Pairs
    scores: np.ndarray
    numbers: np.ndarray  # counted through all events


class Stack(NamedTuple):
    settings: ModelSettings
    entrants: Entrants
    earlier: Games
    forecast: Games


class StackedEvents:
    def __init__(self, events):
        """Arrays have an entry for each game decided over the board."""
        rounds, event_of, self.games = defaultdict(list), [], []
        for index, event in enumerate(events):
            games = [game for game in event.games if game.result in SCORE_IN_PLAY]
            scores = np.array([SCORE_IN_PLAY[game.result] for game in games])
            whole = Games(pairs_of(event, games), scores, len(event_of) + np.arange(len(games)))
            entrants = Entrants.of(event.players, event.model.speed)
            round_of = np.array([game.round or 0 for game in games])
            for number in np.unique(round_of):
                rounds[event.model].append(
                    (
                        entrants,
                        _select(whole, round_of < number),
                        _select(whole, round_of == number),
                    )
                )
            event_of += [index] * len(games)
            self.games += games
        self.event_of = np.array(event_of)
        self._stacks = [Stack(settings, *_stacked(parts)) for settings, parts in rounds.items()]

    def log_chances(self, constants, switched_off=frozenset(), extra_leads=None):
        """The log of the chance given to each game's real result, from earlier rounds only."""
        chances = np.zeros(len(self.games))
        for settings, entrants, earlier, (pairs, scores, numbers) in self._stacks:
            chosen = replace(settings, switched_off=switched_off)
            abilities = Abilities.before_play(entrants, chosen, constants)
            abilities = abilities.after(earlier.pairs, earlier.scores)
            odds = abilities.odds(pairs, 0.0 if extra_leads is None else extra_leads[numbers])
            chances[numbers] = odds[np.arange(len(odds)), (2 - 2 * scores).astype(int)]
        return np.log(chances)


def _select(games, rows):
    return Games(games.pairs.select(rows), games.scores[rows], games.numbers[rows])


def _stacked(rounds):
    fields, earlier, forecast = zip(*rounds, strict=True)
    sizes = [len(field.ratings) for field in fields]
    entrants = _joined(Entrants, fields)._replace(event=np.repeat(range(len(sizes)), sizes))

    def renumbered(parts):
        firsts = np.repeat(np.cumsum([0, *sizes[:-1]]), [len(part.scores) for part in parts])
        pairs = _joined(Pairs, [part.pairs for part in parts])
        return Games(
            pairs._replace(white=pairs.white + firsts, black=pairs.black + firsts),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.numbers for part in parts]),
        )

    return entrants, renumbered(earlier), renumbered(forecast)


def _joined(kind, parts):
    return kind(*map(np.concatenate, zip(*parts, strict=True)))
