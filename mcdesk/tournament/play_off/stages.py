"""The stages of each kind of play-off, and the odds of their games. Colours are drawn by lot."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.rules import PlayOff
from mcdesk.tournament.tournament import Tournament


class Stages:
    """Leagues, in which those who share the lead go on; then a knockout, drawn by lot.

    Three or more play a single round-robin in each league. Two play a game with each colour.
    """

    def __init__(self, league_odds: Sequence[Floats], knockout: Floats) -> None:
        """A league's odds are White x Black x (White wins, draw, Black wins)."""
        self.knockout = knockout  # player x opponent: the chance of going through
        self.leagues = [(odds + _mirrored(odds)) / 2 for odds in league_odds]
        self.duels = [knockout]  # by stage: the chance of winning it all, once two are left
        for odds in reversed(league_odds):
            win, draw, loss = np.moveaxis(odds, -1, 0)
            won = win * (loss.T + draw.T) + draw * loss.T
            level = win * win.T + draw * draw.T + loss * loss.T
            self.duels.insert(0, won + level * self.duels[0])


def pairings(size: int) -> list[tuple[int, int]]:
    """Of the seats in a league."""
    return list(combinations(range(size), 2))


def stages_for(tournament: Tournament, model: GameModel, players: Ints) -> Stages | None:
    """Between just these players, who are numbered anew: a large field has too many pairs."""
    kind = tournament.rules.play_off
    if kind is PlayOff.NONE:
        return None
    pairs = Pairs.among(players)
    blitz = model.at_speed(Speed.BLITZ).odds(pairs)
    if kind is PlayOff.BLITZ_ARMAGEDDON:
        return Stages((blitz,), _either_colour(model.armageddon(pairs)))
    if kind is PlayOff.BLITZ_SUDDEN_DEATH:
        return Stages((blitz,), _sudden_death(blitz))
    return Stages((model.at_speed(Speed.RAPID).odds(pairs), blitz), _sudden_death(blitz))


def _mirrored(odds: Floats) -> Floats:
    """The first player's (win, draw, loss) with Black."""
    return odds.transpose(1, 0, 2)[:, :, ::-1]


def _sudden_death(odds: Floats) -> Floats:
    """Colours alternate until someone wins: a geometric series over pairs of games."""
    win, draw, loss = np.moveaxis(odds, -1, 0)
    return _either_colour((win + draw * loss.T) / (1 - draw * draw.T))


def _either_colour(starting_with_white: Floats) -> Floats:
    return (starting_with_white + 1 - starting_with_white.T) / 2
