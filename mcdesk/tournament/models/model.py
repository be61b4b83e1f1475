"""What a kernel asks of a model of one game. It is asked about players, and knows no schedule."""

from typing import NamedTuple, Protocol

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Speed


class Matchups(NamedTuple):
    """What `split` needs for each pair, in 32 bits."""

    ratio: Floats  # of White's expected score to Black's
    drawishness: Floats  # on the model's own scale


class GameModel(Protocol):
    is_uncertain: bool  # whether strengths vary from trial to trial

    def odds(self, pairs: Pairs) -> Floats:
        """White wins, draw, Black wins, along a new last axis. Averaged over the strengths."""

    def matchups(self, pairs: Pairs) -> Matchups:
        """Cheap enough to ask for every board of every trial."""

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> Floats | None:
        """Players x draws, if uncertain: White's multiplies a ratio, and Black's divides it.

        Draw i and draw i + draws/2 mirror each other, which cancels most of their noise.
        """

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        """White's chances of a win and of a draw."""

    def at_speed(self, speed: Speed) -> "GameModel":
        """The same players in a play-off, with their ratings and the draw rate for that speed."""

    def armageddon(self, pairs: Pairs) -> Floats:
        """The chance that White wins one."""

    def between_equals(self) -> tuple[float, float]:
        """The draw rate, and White's advantage in rating points, for this field on average."""

    def explain(self, game: Game) -> list[str]:
        """What each factor contributes."""
