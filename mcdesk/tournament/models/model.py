"""What a forecast asks of a model of one game."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from mcdesk.tournament.arrays import Floats
from mcdesk.tournament.game import Game

# (rng, draws) -> White's chances of a win and of a draw, as games x draws of everyone's strength.
# Draw i and draw i + draws/2 mirror each other, which cancels most of their noise.
VaryingOdds = Callable[[np.random.Generator, int], tuple[Floats, Floats]]


class GameModel(Protocol):
    def odds(self, games: Sequence[Game]) -> Floats:
        """A row a game: White wins, draw, Black wins. The user's own odds are not applied."""

    def varying_odds(self, games: Sequence[Game]) -> VaryingOdds | None:
        """Odds that average to `odds`. None where strengths are taken as known."""

    def leads(self, ratings: Floats) -> Floats:
        """White x Black: White's lead from these ratings alone, colour aside."""

    def fast_odds(self, ratings: Floats, draw_rate: float) -> Floats:
        """White x Black x 3, for games at another speed."""

    def explain(self, game: Game) -> list[str]:
        """What each factor contributes."""
