"""A colour for each starting place. Cards ignore light and dark."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from mcdesk.gui.shared.theme import DARK

# The series' brighter colours from cool to warm, so that ink stays legible on all of them.
TINT_STOPS = np.array([QColor(DARK.nth(index)).getRgb() for index in (6, 0, 2, 4, 1)])


def tints(cards: int) -> NDArray[np.uint8]:
    """Red, green, blue and alpha for each card, by its starting position."""
    along, stops = np.linspace(0, 1, cards), np.linspace(0, 1, len(TINT_STOPS))
    channels = [np.interp(along, stops, channel) for channel in TINT_STOPS.T]
    return np.column_stack(channels).round().astype(np.uint8)


@lru_cache(maxsize=4)
def tint_colours(cards: int) -> list[QColor]:
    return [QColor(*tint) for tint in tints(cards).tolist()]
