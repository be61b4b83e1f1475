"""Which playing card a card's number stands for, and its tint. Cards ignore light and dark."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from mcdesk.gui.shared.theme import DARK

SUITS = "♠♥♣♦"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
PIQUET_RANKS = (*RANKS[6:], "A")
# The series' brighter colours from cool to warm, so that ink stays legible on all of them.
TINT_STOPS = np.array([QColor(DARK.nth(index)).getRgb() for index in (6, 0, 2, 4, 1)])


class Face(NamedTuple):
    rank: str
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in "♥♦"

    def __str__(self) -> str:
        return self.rank + self.suit


def face_of(card: int, cards: int) -> Face:
    """32 cards are a piquet pack; more than 52 are several packs."""
    ranks = PIQUET_RANKS if cards == len(SUITS) * len(PIQUET_RANKS) else RANKS
    suit, rank = divmod(card, len(ranks))
    return Face(ranks[rank], SUITS[suit % len(SUITS)])


def name_of(card: int, cards: int) -> str:
    """Tells apart the cards of several packs: '7♥', or '7♥ (pack 2)'."""
    pack = len(SUITS) * len(RANKS)
    return f"{face_of(card, cards)}" + (f" (pack {card // pack + 1})" if cards > pack else "")


def tints(cards: int) -> NDArray[np.uint8]:
    """Red, green, blue and alpha for each card, by its starting position."""
    along, stops = np.linspace(0, 1, cards), np.linspace(0, 1, len(TINT_STOPS))
    channels = [np.interp(along, stops, channel) for channel in TINT_STOPS.T]
    return np.column_stack(channels).round().astype(np.uint8)
