"""Many decks in one array, and the array work that every method needs.

`orders[position, deck]` is the card there. Position 0 is the top, and a card's number is the
position it started from. Decks lie along the last axis so that every operation is one long vector.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcdesk.limits import Limit
from mcdesk.wording import phrase

CARDS = Limit(phrase("The number of cards"), 2, 520)
SHUFFLES = Limit(phrase("The number of shuffles"), 1, 20_000)
DECKS = Limit(phrase("The number of trials"), 1, 10**8)
DEFAULT_CARDS = 52
DEFAULT_DECKS = 20_000

Orders = NDArray[np.unsignedinteger[Any]]


def positions(cards: int) -> Orders:
    """0, 1, 2, ... as a column, in the narrowest type that also holds `cards` itself."""
    return np.arange(cards, dtype=np.min_scalar_type(cards))[:, None]


def new_decks(cards: int, decks: int) -> Orders:
    return np.repeat(positions(cards), decks, axis=1)


def random_decks(rng: np.random.Generator, cards: int, decks: int) -> Orders:
    return rng.permuted(new_decks(cards, decks), axis=0)


def rearranged(orders: Orders, sources: Orders) -> Orders:
    """Each position gets the card that was at its source."""
    return orders.take(_flat(sources), mode="wrap")  # "wrap" skips the bounds check


def places_of(orders: Orders) -> Orders:
    """`places[card, deck]` is that card's position."""
    places = np.empty(orders.size, orders.dtype)
    places[_flat(orders).ravel()] = new_decks(*orders.shape).ravel()
    return places.reshape(orders.shape)


def running(operation: np.ufunc, values: Orders) -> Orders:
    """`operation.accumulate` down the rows, in doubling strides: it is many times faster."""
    stride = 1
    while stride < len(values):
        before, values = values, np.empty_like(values)
        values[:stride] = before[:stride]
        operation(before[stride:], before[:-stride], out=values[stride:])
        stride *= 2
    return values


def coin_flips(rng: np.random.Generator, cards: int, decks: int) -> NDArray[np.uint8]:
    words = rng.bit_generator.random_raw(-(-cards * decks // 64))
    return np.unpackbits(words.view(np.uint8), count=cards * decks).reshape(cards, decks)


def _flat(rows: Orders) -> NDArray[np.intp]:
    decks = rows.shape[1]
    index = rows.astype(np.int32)
    index *= decks
    index += np.arange(decks, dtype=np.int32)
    return index.astype(np.intp)
