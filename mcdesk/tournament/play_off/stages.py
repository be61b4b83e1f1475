"""The stages of each kind of play-off, and the odds of their games. Colours are drawn by lot."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.event import Tournament
from mcdesk.tournament.models.choice import armageddon_odds, blitz_ratings, rapid_ratings
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.rules import PlayOff

DESCRIPTIONS = {
    PlayOff.NONE: "No play-off",
    PlayOff.RAPID_BLITZ_KNOCKOUT: "Rapid, then blitz, then knockout blitz",
    PlayOff.BLITZ_SUDDEN_DEATH: "Blitz, then sudden death",
    PlayOff.BLITZ_ARMAGEDDON: "Blitz, then Armageddon",
}


@dataclass(frozen=True)
class League:
    """Two players meet twice, with each colour; more play a single round-robin."""

    odds: Floats  # White x Black x (White wins, draw, Black wins)

    def odds_for(self, size: int) -> Floats:
        """Player x opponent x (win, draw, loss), for the games of `pairings`."""
        return self.odds if size == 2 else self._either_colour

    @cached_property
    def _either_colour(self) -> Floats:
        return (self.odds + self.odds.transpose(1, 0, 2)[:, :, ::-1]) / 2


def pairings(size: int) -> list[tuple[int, int]]:
    """Of the seats in a league."""
    return [(0, 1), (1, 0)] if size == 2 else [(a, b) for b in range(size) for a in range(b)]


@dataclass(frozen=True)
class Stages:
    """Those who share the lead after a league go on; a knockout, drawn by lot, ends it."""

    leagues: tuple[League, ...]
    knockout: Floats  # player x opponent: the chance of going through


def stages_for(tournament: Tournament, model: GameModel) -> Stages | None:
    kind, settings = tournament.rules.play_off, tournament.model
    if kind is PlayOff.NONE:
        return None
    blitz = League(model.fast_odds(blitz_ratings(tournament), settings.blitz_draw_rate))
    if kind is PlayOff.BLITZ_ARMAGEDDON:
        return Stages((blitz,), _either_colour(armageddon_odds(tournament, model)))
    if kind is PlayOff.BLITZ_SUDDEN_DEATH:
        return Stages((blitz,), _sudden_death(blitz.odds))
    rapid = League(model.fast_odds(rapid_ratings(tournament), settings.rapid_draw_rate))
    return Stages((rapid, blitz), _sudden_death(blitz.odds))


def _sudden_death(odds: Floats) -> Floats:
    """Colours alternate until someone wins: a geometric series over pairs of games."""
    win, draw, loss = np.moveaxis(odds, -1, 0)
    return _either_colour((win + draw * loss.T) / (1 - draw * draw.T))


def _either_colour(starting_with_white: Floats) -> Floats:
    return (starting_with_white + 1 - starting_with_white.T) / 2
