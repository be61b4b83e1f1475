"""The textbook model: a fixed draw rate, and Elo's curve for the rest."""

from collections.abc import Sequence

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.curve import expected_score, filled_ratings, three_way
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.tournament import Tournament

DRAW_RATE = 0.6  # the Candidates of 2013 to 2024: 236 of 392 games
WHITE_ADVANTAGE = 35.0  # Jeff Sonas's estimate
PLAY_OFF_DRAW_RATES = {Speed.CLASSICAL: DRAW_RATE, Speed.RAPID: 0.45, Speed.BLITZ: 0.30}  # assumed


class SimpleModel:
    def __init__(self, tournament: Tournament) -> None:
        chosen = tournament.model
        self._ratings = filled_ratings([player.rating for player in tournament.players])
        self._draw_rate = DRAW_RATE if chosen.draw_rate is None else chosen.draw_rate
        self._advantage = (
            WHITE_ADVANTAGE if chosen.white_advantage is None else chosen.white_advantage
        )

    def odds(self, games: Sequence[Game]) -> Floats:
        white = self._ratings[[game.white for game in games]]
        black = self._ratings[[game.black for game in games]]
        colour = self._advantage * np.array([game.colours_known for game in games])
        return _split(white - black + colour, self._draw_rate)

    def varying_odds(self, games: Sequence[Game]) -> None:
        return None

    def leads(self, ratings: Floats) -> Floats:
        return ratings[:, None] - ratings

    def fast_odds(self, ratings: Floats, draw_rate: float) -> Floats:
        return _split(self.leads(ratings) + self._advantage, draw_rate)

    def explain(self, game: Game) -> list[str]:
        return [
            "White's lead, in rating points",
            f"    Ratings: {self._ratings[game.white] - self._ratings[game.black]:+.0f}",
            f"    Colour: {self._advantage * game.colours_known:+.0f}",
            f"Draws: {self._draw_rate:.0%} of all games",
        ]


def _split(lead: Floats, draw_rate: float) -> Floats:
    return three_way((1 - draw_rate) * expected_score(lead), np.array(draw_rate))
