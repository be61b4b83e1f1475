"""One deck after each of its shuffles, for an animation to replay."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mcdesk.engine.batches import batch_rng
from mcdesk.shuffle.decks import CARDS, Orders, new_decks
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import InHand, Shuffled, ShuffleMethod

FIRST_DEAL_BATCH = 2**33  # past any batch that is counted
SHUFFLES_AT_A_TIME = 200


@dataclass(frozen=True)
class DeckHistory:
    method: ShuffleMethod
    states: Sequence[Shuffled]  # of one deck; the first is the new deck

    @property
    def shuffles(self) -> int:
        return len(self.states) - 1

    @property
    def cards(self) -> int:
        return len(self.order(0))

    def order(self, shuffles: int) -> Orders:
        return self.states[shuffles].orders[:, 0]

    def position(self, card: int, shuffles: int) -> int:
        return int(np.argmax(self.order(shuffles) == card))


def deal_rng(seed: int, deal: int) -> np.random.Generator:
    """Each `deal` is other luck for the same seed."""
    return batch_rng(seed, FIRST_DEAL_BATCH + deal)


def one_deck(method: ShuffleMethod, cards: int, seed: int, deal: int = 0) -> Iterator[Shuffled]:
    return method.shuffles(deal_rng(seed, deal), CARDS.check(cards), 1)


def growing_history(method: ShuffleMethod, cards: int, seed: int) -> Iterator[DeckHistory]:
    """Ever longer, up to the method's horizon."""
    to_come = itertools.islice(one_deck(method, cards, seed), method.horizon(cards) + 1)
    states: tuple[Shuffled, ...] = ()
    while more := tuple(itertools.islice(to_come, SHUFFLES_AT_A_TIME)):
        states += more
        yield DeckHistory(method, states)


def woven_history(faros: Sequence[Faro], cards: int) -> DeckHistory:
    states = [InHand(new_decks(cards, 1))]
    for faro in faros:
        states.append(InHand(faro.woven(states[-1].orders)))
    return DeckHistory(faros[0] if faros else Faro(), states)
