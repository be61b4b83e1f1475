"""The model that a tournament asks for, with the user's own odds laid over it."""

from collections.abc import Sequence
from dataclasses import replace

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.calibrated import calibrated_model
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Factor, ModelKind, Speed
from mcdesk.tournament.models.simple import SimpleModel
from mcdesk.tournament.result import Result
from mcdesk.tournament.tournament import Tournament


def model_for(tournament: Tournament) -> GameModel:
    if tournament.model.kind is ModelKind.SIMPLE:
        return SimpleModel(tournament)
    return calibrated_model(tournament)


def is_fixed(game: Game) -> bool:
    """Whether the model has no say: the user set the odds, or only the Armageddon is left."""
    return game.odds is not None or game.result is Result.DRAW


def odds_of(games: Sequence[Game], pairs: Pairs, model: GameModel) -> Floats:
    """A row an open game: White wins, draw, Black wins."""
    odds = model.odds(pairs)
    for row, game in enumerate(games):
        if is_fixed(game):
            odds[row] = (0, 1, 0) if game.result else game.odds
    return odds


def usual_settings(tournament: Tournament, kind: ModelKind) -> tuple[float, float]:
    """The draw rate between equals in this field, and White's advantage, if the user sets none."""
    chosen = tournament.model
    switched_off = chosen.switched_off - {Factor.COLOUR}
    unset = replace(
        chosen, kind=kind, draw_rate=None, white_advantage=None, switched_off=switched_off
    )
    return model_for(replace(tournament, games=(), model=unset)).between_equals()


def play_off_draw_rate(tournament: Tournament, speed: Speed) -> float:
    """Between equals in this field: the user's, or else the model's."""
    if (chosen := tournament.model.play_off_draw_rate(speed)) is not None:
        return chosen
    return model_for(replace(tournament, games=())).at_speed(speed).between_equals()[0]
