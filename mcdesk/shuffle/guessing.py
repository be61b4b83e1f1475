"""What a cheat gains: cards are turned one by one, and each is guessed before it is seen."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.limits import Limit
from mcdesk.shuffle.decks import Orders
from mcdesk.shuffle.history import one_deck
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.wording import phrase

RIFFLES = Limit(phrase("The number of riffles"), 1, 15)
DEFAULT_RIFFLES = 3
FIRST_DEAL = 2**20  # so that no game has a deck that was seen elsewhere
CARDS_IN_A_BATCH = 25_000


def random_score(cards: int) -> float:
    """The mean number of right guesses in a random deck, for anyone who recalls the cards: H_n."""
    return sum(1 / unseen for unseen in range(1, cards + 1))


def computer_guesses(orders: Orders) -> Orders:
    """Before each card is turned: the first card of the (first) longest run of unseen cards.

    This works back from the last card. Runs then only join and grow, so no step has to search.
    """
    cards, decks = orders.shape
    length = np.zeros(decks * (cards + 2), np.intp)  # of a run, kept at both of its ends
    card_zero = np.arange(decks) * (cards + 2) + 1
    best, guesses = np.zeros(decks, np.intp), np.empty_like(orders)
    shift = cards.bit_length()
    for turn in reversed(range(cards)):
        card = card_zero + orders[turn]
        first, last = card - length[card - 1], card + length[card + 1]
        length[first] = length[last] = joined = last - first + 1
        np.maximum(best, (joined << shift) - (first - card_zero), out=best)
        guesses[turn] = -best & (1 << shift) - 1
    return guesses


@dataclass(frozen=True)
class ScoreTally:
    right: NDArray[np.intp]  # after 1, 2, ... riffles
    decks: int

    def __add__(self, other: Self) -> Self:
        return type(self)(self.right + other.right, self.decks + other.decks)

    @property
    def means(self) -> NDArray[np.float64]:
        return self.right / self.decks


@dataclass(frozen=True)
class Guessing:
    cards: int

    @property
    def batch_size(self) -> int:
        return min(CARDS_IN_A_BATCH // self.cards, 2000)

    def run(self, rng: np.random.Generator, trials: int) -> ScoreTally:
        riffled = itertools.islice(Riffle().shuffles(rng, self.cards, trials), 1, RIFFLES.high + 1)
        orders = np.hstack([state.orders for state in riffled])
        right = (computer_guesses(orders) == orders).sum(axis=0)
        return ScoreTally(right.reshape(RIFFLES.high, trials).sum(axis=1), trials)


def guessing_scores(cards: int, trials: int, seed: int) -> Iterator[Progress[ScoreTally]]:
    """On one thread: the steps are so small that more only queue."""
    return simulate(Job(Guessing(cards), trials, seed), threads=1)


@dataclass(frozen=True)
class GuessingGame:
    order: tuple[int, ...]
    hints: tuple[int, ...]  # the computer's guess at each turn
    guesses: tuple[int, ...] = ()

    @classmethod
    def dealt(cls, cards: int, riffles: int, seed: int) -> Self:
        states = one_deck(Riffle(), cards, seed, FIRST_DEAL + riffles)
        orders = next(itertools.islice(states, RIFFLES.check(riffles), None)).orders
        return cls(tuple(orders[:, 0].tolist()), tuple(computer_guesses(orders)[:, 0].tolist()))

    @property
    def seen(self) -> tuple[int, ...]:
        return self.order[: len(self.guesses)]

    @property
    def over(self) -> bool:
        return len(self.guesses) == len(self.order)

    @property
    def hint(self) -> int:
        return self.hints[len(self.guesses)]

    @property
    def score(self) -> int:
        return sum(map(int.__eq__, self.seen, self.guesses))

    @property
    def computer_score(self) -> int:
        """Over the same turns."""
        return sum(map(int.__eq__, self.seen, self.hints))

    def after(self, guess: int) -> Self:
        return type(self)(self.order, self.hints, (*self.guesses, guess))
