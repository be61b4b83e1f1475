"""Signs of the old order that a shuffled deck may still show."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcdesk.shuffle.decks import Orders, places_of, positions
from mcdesk.wording import Phrase, phrase


class SignOfOrder(NamedTuple):
    key: str
    title: Phrase
    meaning: Phrase


STATISTICS = (
    SignOfOrder(
        "rising_sequences",
        phrase("Rising sequences"),
        phrase("How many passes through the deck it takes to pick out the cards in the old order"),
    ),
    SignOfOrder(
        "rank_correlation",
        phrase("Likeness to the old order"),
        phrase("Rank correlation: 1 in the old order, −1 in reverse, and about 0 at random"),
    ),
    SignOfOrder(
        "surviving_neighbours",
        phrase("Neighbours still together"),
        phrase("How many cards still come directly after the card they came after at the start"),
    ),
    SignOfOrder(
        "top_card_place",
        phrase("Place of the old top card"),
        phrase("Where the card that started on top is now. The top is 1"),
    ),
    SignOfOrder(
        "bottom_cards_in_order",
        phrase("Bottom cards still in order"),
        phrase("How many of the old bottom cards are still in order among themselves"),
    ),
)
RISING, CORRELATION, NEIGHBOURS, TOP_CARD, BOTTOM_RUN = range(len(STATISTICS))


def measure(orders: Orders) -> NDArray[np.float64]:
    """`values[statistic, deck]`."""
    cards, position, places = len(orders), positions(len(orders)), places_of(orders)
    descends = places[1:] < places[:-1]
    products = np.einsum("p,pd", np.arange(cards, dtype=np.int32), orders.astype(np.int32))
    values = np.empty((len(STATISTICS), orders.shape[1]))
    values[RISING] = 1 + descends.sum(axis=0, dtype=orders.dtype)
    values[CORRELATION] = (12 * products - 3 * cards * (cards - 1) ** 2) / (cards**3 - cards)
    values[NEIGHBOURS] = (orders[1:] == orders[:-1] + 1).sum(axis=0, dtype=orders.dtype)
    values[TOP_CARD] = 1 + places[0]
    values[BOTTOM_RUN] = cards - (descends * position[1:]).max(axis=0)
    return values


def random_means(cards: int) -> NDArray[np.float64]:
    """Each statistic's exact mean in a truly random deck."""
    means = np.zeros(len(STATISTICS))
    means[[RISING, TOP_CARD]] = (cards + 1) / 2
    means[NEIGHBOURS] = (cards - 1) / cards
    means[BOTTOM_RUN] = (1 / np.arange(1, cards + 1)).cumprod().sum()
    return means


def resolutions(cards: int) -> NDArray[np.float64]:
    """Differences too small to matter: an eighth of the spread in a random deck, or one card."""
    steps = np.ones(len(STATISTICS))
    steps[CORRELATION] = 1 / math.sqrt(cards - 1) / 8
    steps[TOP_CARD] = math.ceil(cards / math.sqrt(12) / 8)
    return steps
