"""Rising sequences: the one trace that riffles leave, and so the reason for seven.

A rising sequence is a run of cards that followed each other at the start and are still in that
order, whatever lies between them. After riffles, the chance of an order depends only on how many
it has. The distance from random is therefore the part of two histograms that does not overlap.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.shuffle.decks import CARDS, Orders, places_of, random_decks
from mcdesk.shuffle.guessing import RIFFLES
from mcdesk.shuffle.history import deal_rng
from mcdesk.shuffle.landing import DeckCounts
from mcdesk.shuffle.methods.riffle import Riffle, rising_sequence_shares
from mcdesk.shuffle.mixing import HALF_WAY
from mcdesk.shuffle.run import batch_size

FIRST_BET_DEAL = 2**28  # so that no bet has a deck that was seen elsewhere


def rising_sequence_of(order: Orders) -> NDArray[np.intp]:
    """For each card of one deck, which rising sequence it belongs to, from 0."""
    places = np.argsort(order)
    return np.append(0, places[1:] < places[:-1]).cumsum()


def count_sequences(order: Orders) -> int:
    return int(rising_sequence_of(order)[-1]) + 1


@dataclass(frozen=True)
class SequenceLaws:
    """The exact chance of 1, 2, ... rising sequences."""

    random: NDArray[np.float64]
    riffled: NDArray[np.float64]  # a row for each number of riffles, from 0

    @property
    def cards(self) -> int:
        return len(self.random)

    @property
    def most_riffles(self) -> int:
        return len(self.riffled) - 1

    @property
    def distances(self) -> NDArray[np.float64]:
        return np.asarray(np.maximum(self.riffled - self.random, 0).sum(axis=1).clip(0, 1))

    @property
    def enough(self) -> int:
        """The first number of riffles with a distance under a half."""
        return int((self.distances < HALF_WAY).argmax())

    @property
    def ruled_out(self) -> int:
        """The most riffles whose doubling stays short of a random deck's average."""
        return (self.cards // 2).bit_length() - 1

    @property
    def most_seen(self) -> int:
        """Where a picture can stop: hardly any deck has more rising sequences."""
        return int(np.flatnonzero(self.random > 1e-5)[-1]) + 1

    def at_most(self, sequences: int) -> float:
        """In a random deck."""
        return 1.0 if sequences >= self.cards else min(float(self.random[:sequences].sum()), 1.0)

    def best_limit(self, riffles: int) -> int:
        """The best bet says 'shuffled' up to this many rising sequences."""
        return int(np.flatnonzero(self.riffled[riffles] > self.random * (1 + 1e-9))[-1]) + 1

    def best_chance(self, riffles: int) -> float:
        """That the best bet is right, when a fair coin chose between riffled and random."""
        return (1 + float(self.distances[riffles])) / 2


@lru_cache(maxsize=8)
def sequence_laws(cards: int) -> SequenceLaws:
    """Bayer and Diaconis's law, built up card by card as the Eulerian numbers are.

    Carrying chances, not counts of orders, keeps every number within a float's range.
    """
    packets = 2.0 ** np.arange(_most_riffles(CARDS.check(cards)) + 1)[:, None]
    riffled = np.ones((len(packets), 1))
    for size in range(2, cards + 1):
        sequences = np.arange(1, size)
        # The chance that one more card leaves the number of rising sequences as it was.
        stays = sequences * (packets + size - sequences) / (size * packets)
        grown = np.zeros((len(packets), size))
        grown[:, :-1] = riffled * stays
        grown[:, 1:] += riffled * (1 - stays)
        riffled = grown
    return SequenceLaws(rising_sequence_shares(cards), riffled)


def _most_riffles(cards: int) -> int:
    return max(Riffle().horizon(cards), RIFFLES.high)


def likeliest_riffles(cards: int, sequences: int) -> int | None:
    """The count that gives such an order its highest chance, or None if a random deck does."""
    chances = [
        Fraction(math.comb(2**riffles + cards - sequences, cards), 2 ** (riffles * cards))
        for riffles in range(2 * cards.bit_length() + 1)  # the peak is before n² / 3 packets
    ]
    best = max(chances)
    return chances.index(best) if best > Fraction(1, math.factorial(cards)) else None


@dataclass(frozen=True)
class CountSequences:
    """`counts[riffles, sequences - 1]`, with a last row for random decks."""

    cards: int

    @property
    def batch_size(self) -> int:
        return batch_size(self.cards)

    def run(self, rng: np.random.Generator, trials: int) -> DeckCounts:
        states = Riffle().shuffles(rng, self.cards, trials)
        riffled = itertools.islice(states, _most_riffles(self.cards) + 1)
        rows = [self._histogram(state.orders) for state in riffled]
        rows.append(self._histogram(random_decks(rng, self.cards, trials)))
        return DeckCounts(np.array(rows), trials)

    def _histogram(self, orders: Orders) -> NDArray[np.intp]:
        places = places_of(orders)
        return np.bincount((places[1:] < places[:-1]).sum(axis=0), minlength=self.cards)


def sequence_histograms(cards: int, trials: int, seed: int) -> Iterator[Progress[DeckCounts]]:
    return simulate(Job(CountSequences(cards), trials, seed))


@dataclass(frozen=True)
class MysteryDeck:
    """By the toss of a coin, either riffled or truly random."""

    order: Orders
    riffled: bool

    @classmethod
    def dealt(cls, cards: int, riffles: int, seed: int, deal: int) -> Self:
        rng = deal_rng(seed, FIRST_BET_DEAL + deal)
        if rng.integers(2):
            state = last(itertools.islice(Riffle().shuffles(rng, cards, 1), riffles + 1))
            return cls(state.orders[:, 0], riffled=True)
        return cls(random_decks(rng, cards, 1)[:, 0], riffled=False)
