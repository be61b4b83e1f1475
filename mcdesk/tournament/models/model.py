"""What a kernel asks of a model of one game. It is asked about players, and knows no schedule."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.game import Game


class Pairs(NamedTuple):
    """Who meets whom, as arrays that broadcast together."""

    white: Ints
    black: Ints
    colours_known: Flags

    @classmethod
    def of(cls, games: Sequence[Game]) -> "Pairs":
        return cls(
            np.array([game.white for game in games], int),
            np.array([game.black for game in games], int),
            np.array([game.colours_known for game in games], bool),
        )

    @classmethod
    def everyone(cls, players: int) -> "Pairs":
        """White x Black."""
        return cls(np.arange(players)[:, None], np.arange(players), np.array(True))


class Matchups(NamedTuple):
    """What `split` needs for each pair, in 32 bits."""

    ratio: Floats  # of White's expected score to Black's
    drawishness: Floats


class GameModel(Protocol):
    is_uncertain: bool  # whether strengths vary from trial to trial

    def odds(self, pairs: Pairs) -> Floats:
        """White wins, draw, Black wins, along a new last axis. Averaged over the strengths."""

    def matchups(self, pairs: Pairs) -> Matchups: ...

    def draw_strengths(self, rng: np.random.Generator, draws: int) -> Floats | None:
        """Players x draws, if uncertain: White's multiplies a ratio, and Black's divides it.

        Draw i and draw i + draws/2 mirror each other, which cancels most of their noise.
        """

    def split(self, ratio: Floats, drawishness: Floats) -> tuple[Floats, Floats]:
        """White's chances of a win and of a draw."""

    def leads(self, ratings: Floats) -> Floats:
        """White x Black: White's lead from these ratings alone, colour aside."""

    def fast_odds(self, ratings: Floats, draw_rate: float) -> Floats:
        """White x Black x 3, for games at another speed."""

    def explain(self, game: Game) -> list[str]:
        """What each factor contributes."""
