"""What is known of each game that a match may come to, and the odds of the rest."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.matches import Match, Slot, gain, main_games
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.tournament import Tournament


class MatchPlan(NamedTuple):
    """A row a slot. Everything is from the side of the match's first player."""

    has_white: Flags  # slots x 2: for each way that the drawing of colours can fall
    set_odds: Floats  # slots x (loss, draw, win): a result, or the user's odds; NaN for the model's
    is_played: Flags
    games: Ints  # the tournament's index of each, or -1


def plan_of(tournament: Tournament, match: Match) -> MatchPlan:
    count = len(match.slots)
    plan = MatchPlan(
        np.empty((count, 2), bool),
        np.full((count, 3), np.nan),
        np.zeros(count, bool),
        np.full(count, -1),
    )
    colours, own = np.array([False, True]), match.players[0]
    for at, slot in enumerate(match.slots):
        colours = ~colours
        if own is not None and at < len(match.games):
            game = tournament.games[match.games[at]]
            plan.games[at] = match.games[at]
            if game.colours_known:
                colours = np.full(2, game.white == own)
            elif colours[0] == colours[1]:
                colours = np.array([True, False])
            if game.result:
                plan.set_odds[at], plan.is_played[at] = (
                    np.arange(-1, 2) == gain(game, slot, own),
                    True,
                )
            elif game.odds:
                white, draw, black = game.odds
                odds = (black + draw, 0, white) if slot.is_armageddon else (black, draw, white)
                plan.set_odds[at] = odds if game.white == own else odds[::-1]
        plan.has_white[at] = colours
    return plan


class MatchModel:
    """The event's model at each speed. It learns from the games before any tie-break."""

    def __init__(self, tournament: Tournament) -> None:
        games = tuple(tournament.games[index] for index in main_games(tournament))
        self.main: GameModel = model_for(replace(tournament, games=games))
        self._at_speed = cache(self.main.at_speed)

    def at(self, slot: Slot) -> GameModel:
        return self.main if slot.speed is None else self._at_speed(slot.speed)

    def odds(self, slot: Slot, pairs: Pairs) -> Floats:
        """White wins, draw, Black wins, along a new last axis."""
        if not slot.is_armageddon:
            return self.at(slot).odds(pairs)
        white = self.main.armageddon(pairs)
        return np.stack([white, 0 * white, 1 - white], axis=-1)

    def in_trials(
        self, slot: Slot, pairs: Pairs, strength_ratio: Floats | float
    ) -> tuple[Floats, Floats]:
        """White's chances of a win and of a draw."""
        if slot.is_armageddon:
            white = self.main.armageddon(pairs)
            return white, 0 * white
        ratio, drawishness = self.at(slot).matchups(pairs)
        return self.at(slot).split(ratio * strength_ratio, drawishness)
