"""The model that a tournament asks for, with the user's own odds laid over it."""

from collections.abc import Sequence

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.game import Game
from mcdesk.tournament.models import simple
from mcdesk.tournament.models.calibrated import CalibratedModel
from mcdesk.tournament.models.constants import FITTED
from mcdesk.tournament.models.curve import (
    LOGITS_PER_POINT,
    expected_score,
    filled_ratings,
    win_and_draw,
)
from mcdesk.tournament.models.model import GameModel, Pairs
from mcdesk.tournament.models.settings import ModelKind, Speed
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament


def model_for(tournament: Tournament) -> GameModel:
    if tournament.model.kind is ModelKind.SIMPLE:
        return simple.SimpleModel(tournament)
    return CalibratedModel(tournament)


def is_fixed(game: Game) -> bool:
    """Whether the model has no say: the user set the odds, or only the Armageddon is left."""
    return game.odds is not None or game.result is Result.DRAW


def odds_of(games: Sequence[Game], model: GameModel) -> Floats:
    """A row an open game: White wins, draw, Black wins."""
    odds = model.odds(Pairs.of(games))
    for row, game in enumerate(games):
        if is_fixed(game):
            odds[row] = (0, 1, 0) if game.result else game.odds
    return odds


def rapid_ratings(tournament: Tournament) -> Floats:
    return filled_ratings([player.rapid_rating or player.rating for player in tournament.players])


def blitz_ratings(tournament: Tournament) -> Floats:
    return filled_ratings([player.blitz_rating or player.rating for player in tournament.players])


def armageddon_odds(
    tournament: Tournament, model: GameModel, players: Ints | slice = slice(None)
) -> Floats:
    """White x Black: the chance that White wins an Armageddon, from blitz ratings."""
    between_equals = tournament.model.armageddon_white_chance
    handicap = np.log(between_equals / (1 - between_equals)) / LOGITS_PER_POINT
    lead: Floats = model.leads(blitz_ratings(tournament)[players]) + handicap
    return expected_score(lead)


def usual_settings(tournament: Tournament, kind: ModelKind) -> tuple[float, float]:
    """The draw rate between equals in this field, and White's advantage, if the user sets none."""
    if kind is ModelKind.SIMPLE:
        return simple.DRAW_RATE, simple.WHITE_ADVANTAGE
    level = filled_ratings([player.rating for player in tournament.players]).mean(keepdims=True)
    _, draw = win_and_draw(np.array([FITTED.white_advantage]), FITTED.drawishness(level))
    return float(draw[0]), FITTED.white_advantage


def play_off_draw_rate(tournament: Tournament, speed: Speed) -> float:
    """Between equals in this field: the user's, or else the model's."""
    chosen = tournament.model.play_off_draw_rate(speed)
    return simple.PLAY_OFF_DRAW_RATES[speed] if chosen is None else chosen
