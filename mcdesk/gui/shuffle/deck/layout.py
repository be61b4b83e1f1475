"""Where cards lie when nothing moves: a face-up ribbon with the top of the deck on the left."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mcdesk.gui.shuffle.deck.card_art import CARD
from mcdesk.shuffle.decks import Orders

# A pose has these rows, in pixels and degrees, and a column for each card by its number.
X, Y, ANGLE, SCALE, DEPTH = range(5)
Pose = NDArray[np.float64]

MARGIN = 18
ASPECT = CARD.height() / CARD.width()
LEGIBLE_WIDTH = 52
INDEX_SHARE = 0.26  # of a card's width, which must show for its rank to be read
SHUFFLING_SHARE = 0.56  # leaves room for the hands


@dataclass(frozen=True)
class RibbonLayout:
    width: float
    height: float
    cards: int
    raised: int | None = None
    low: bool = False  # to leave room above the ribbon
    card_share: float = SHUFFLING_SHARE  # of the height, at most

    @property
    def card_width(self) -> float:
        readable = (self.width - 2 * MARGIN) / (1 + INDEX_SHARE * (self.cards - 1))
        width = min(self.card_share * self.height / ASPECT, max(readable, LEGIBLE_WIDTH))
        return max(2 * (width // 2), 2)

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    @property
    def spacing(self) -> float:
        room = self.width - 2 * MARGIN - self.card_width
        return min(room / (self.cards - 1), 1.12 * self.card_width)

    @property
    def ribbon_y(self) -> float:
        lowest = self.height - 0.6 * self.card_height
        return lowest if self.low else min(self.height / 2 + 0.36 * self.card_height, lowest)

    @property
    def hand_y(self) -> float:
        """Where cards are held above the ribbon."""
        return max(self.ribbon_y - 0.88 * self.card_height, 0.52 * self.card_height)

    def x(self, position: float) -> float:
        return self.width / 2 + (position - (self.cards - 1) / 2) * self.spacing

    def at_rest(self, order: Orders) -> Pose:
        places = np.argsort(order)
        pose = np.zeros((5, self.cards))
        pose[X] = self.x(0) + places * self.spacing
        pose[Y], pose[SCALE], pose[DEPTH] = self.ribbon_y, 1, places
        if self.raised is not None:
            pose[Y, self.raised] -= 0.4 * self.card_height
        return pose

    def card_at(self, pose: Pose, x: float, y: float) -> int | None:
        """The uppermost card at a point."""
        under = np.abs(pose[X] - x) <= pose[SCALE] * self.card_width / 2
        under &= np.abs(pose[Y] - y) <= pose[SCALE] * self.card_height / 2
        return int(np.where(under, pose[DEPTH], -np.inf).argmax()) if under.any() else None
