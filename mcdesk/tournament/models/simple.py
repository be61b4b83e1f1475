"""The textbook model: a fixed draw rate, and Elo's curve for the rest."""

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.curve import (
    LOGITS_PER_POINT,
    expected_score,
    filled_ratings,
    three_way,
)
from mcdesk.tournament.models.model import Matchups, Pairs
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.tournament import Tournament

DRAW_RATE = 0.6  # the Candidates of 2013 to 2024: 236 of 392 games
WHITE_ADVANTAGE = 35.0  # Jeff Sonas's estimate
PLAY_OFF_DRAW_RATES = {Speed.CLASSICAL: DRAW_RATE, Speed.RAPID: 0.45, Speed.BLITZ: 0.30}  # assumed


class SimpleModel:
    is_uncertain = False

    def __init__(self, tournament: Tournament) -> None:
        chosen = tournament.model
        self._ratings = filled_ratings([player.rating for player in tournament.players])
        self._draw_rate = DRAW_RATE if chosen.draw_rate is None else chosen.draw_rate
        self._advantage = (
            WHITE_ADVANTAGE if chosen.white_advantage is None else chosen.white_advantage
        )

    def odds(self, pairs: Pairs) -> Floats:
        return _split(self._lead(pairs), self._draw_rate)

    def matchups(self, pairs: Pairs) -> Matchups:
        """The drawishness is simply the draw rate."""
        ratio = np.exp(self._lead(pairs) * LOGITS_PER_POINT).astype(np.float32)
        return Matchups(ratio, np.full_like(ratio, self._draw_rate))

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> None:
        return None

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        return (1 - drawishness) * ratio / (1 + ratio), drawishness

    def _lead(self, pairs: Pairs) -> Floats:
        colour = self._advantage * pairs.colours_known
        lead: Floats = self._ratings[pairs.white] - self._ratings[pairs.black] + colour
        return lead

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
