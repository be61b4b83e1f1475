"""The textbook model: a fixed draw rate, and Elo's curve for the rest."""

from statistics import fmean

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.curve import LOGITS_PER_POINT, expected_score, lead_for, three_way
from mcdesk.tournament.models.explanation import indented
from mcdesk.tournament.models.model import Matchups
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

DRAW_RATE = 0.6  # the Candidates of 2013 to 2024: 236 of 392 games
DRAW_RATES = {Speed.CLASSICAL: DRAW_RATE, Speed.RAPID: 0.45, Speed.BLITZ: 0.30}  # two are assumed
WHITE_ADVANTAGE = 35.0  # Jeff Sonas's estimate
UNRATED_FIELD = 1600  # when nobody has a rating, any will do


class SimpleModel:
    """It takes the event itself as classical, whatever its speed, so as to stay the textbook's."""

    is_uncertain = False

    def __init__(self, tournament: Tournament, speed: Speed = Speed.CLASSICAL) -> None:
        self._tournament, chosen = tournament, tournament.model
        ratings = [player.rating_at(speed) for player in tournament.players]
        mean = fmean([rating for rating in ratings if rating] or [UNRATED_FIELD])
        self._ratings = np.array([rating or mean for rating in ratings], dtype=float)
        draw_rate = chosen.play_off_draw_rate(speed)
        self._draw_rate = DRAW_RATES[speed] if draw_rate is None else draw_rate
        self._advantage = (
            WHITE_ADVANTAGE if chosen.white_advantage is None else chosen.white_advantage
        )

    def odds(self, pairs: Pairs) -> Floats:
        win = (1 - self._draw_rate) * expected_score(self._lead(pairs))
        return three_way(win, np.array(self._draw_rate))

    def matchups(self, pairs: Pairs) -> Matchups:
        """The drawishness is simply the draw rate."""
        ratio = np.exp(self._lead(pairs) * LOGITS_PER_POINT, dtype=np.float32)
        return Matchups(ratio, np.full_like(ratio, self._draw_rate))

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> None:
        return None

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        return (1 - drawishness) * ratio / (1 + ratio), drawishness

    def at_speed(self, speed: Speed) -> "SimpleModel":
        return SimpleModel(self._tournament, speed)

    def armageddon(self, pairs: Pairs) -> Floats:
        lead = self.at_speed(Speed.BLITZ)._lead(pairs._replace(colours_known=False))
        return expected_score(lead + lead_for(self._tournament.model.armageddon_white_chance))

    def between_equals(self) -> tuple[float, float]:
        return self._draw_rate, self._advantage

    def explain(self, game: Game) -> list[str]:
        gap = self._ratings[game.white] - self._ratings[game.black]
        terms = [
            say("Ratings: {points:+.0f}", points=gap),
            say("Colour: {points:+.0f}", points=self._advantage * game.colours_known),
        ]
        draws = say("Draws: {rate:.0%} of all games", rate=self._draw_rate)
        return [say("White's lead, in rating points"), *indented(terms), draws]

    def _lead(self, pairs: Pairs) -> Floats:
        colour = self._advantage * pairs.colours_known
        lead: Floats = self._ratings[pairs.white] - self._ratings[pairs.black] + colour
        return lead
