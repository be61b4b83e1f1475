"""What every way to shuffle provides."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from mcdesk.shuffle.decks import Orders


class Shuffled(Protocol):
    """Decks at one moment. Later shuffles leave it unchanged."""

    @property
    def orders(self) -> Orders: ...


class InHand(NamedTuple):
    orders: Orders


class ExactDistances(NamedTuple):
    """Two distances from a random deck, indexed by the number of shuffles from 0."""

    distance: NDArray[np.float64]  # total variation
    separation: NDArray[np.float64]


class ShuffleMethod(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def axis_title(self) -> str:
        """For an axis that counts these shuffles: 'Riffles'."""

    def amount(self, shuffles: int) -> str:
        """'7 riffles'."""

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[Shuffled]:
        """New decks, and then the same decks after each shuffle, without end."""

    def horizon(self, cards: int) -> int:
        """How many shuffles show the whole story: about where the distance passes 0.01."""

    def exact(self, cards: int, shuffles: int) -> ExactDistances | None:
        """Nothing, where no formula is known."""
