"""Cards pushed about on a table, after Diaconis and Pal. The table is a unit square."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcdesk.limits import Limit
from mcdesk.shuffle.decks import CARDS, Orders, coin_flips, new_decks, places_of, positions
from mcdesk.wording import phrase, say, say_count

PALM_RADIUS = Limit(phrase("The palm's radius, in table widths"), 0.15, 0.5)
PUSH = Limit(phrase("The length of a push, in table widths"), 0.15, 0.6)
MOVES_A_SECOND = 4  # an assumption: the model has no clock

# Moved cards go on top in their existing order, so a card's height is a binary number whose
# highest digit says whether it moved last. `OnTable.stack` packs the recent digits, the height
# before them and the card's number, so that sorting it needs no argsort.
CARD_BITS = CARDS.high.bit_length()
RECENT_MOVES = 32 - 2 * CARD_BITS

Points = NDArray[np.float32]  # x and y along the first axis


class PalmMove(NamedTuple):
    centre: Points  # may be off the table, unlike the next two
    gathered_at: Points
    pushed_to: Points
    covered: NDArray[np.bool_]  # by card and deck
    pushed: NDArray[np.bool_]


class OnTable(NamedTuple):
    points: Points  # by card and deck
    stack: NDArray[np.uint32]  # a card lies on those with smaller values
    palm: PalmMove | None = None  # the move that led here

    @property
    def orders(self) -> Orders:
        """The decks if they were gathered now: from left to right, piles in stacking order."""
        across = self.points[0].view(np.uint32)  # positive floats sort as their bits do
        return _sorted_cards(across.astype(np.uint64) << 32 | self.stack)


@dataclass(frozen=True)
class Smoosh:
    palm_radius: float = 0.3
    push: float = 0.3

    def __post_init__(self) -> None:
        PALM_RADIUS.check(self.palm_radius)
        PUSH.check(self.push)

    @property
    def title(self) -> str:
        return say("Smoosh")

    @property
    def axis_title(self) -> str:
        return say("Smoosh moves")

    def amount(self, shuffles: int) -> str:
        return say_count("{count:,} smoosh move", "{count:,} smoosh moves", shuffles)

    def shuffles(self, rng: np.random.Generator, cards: int, decks: int) -> Iterator[OnTable]:
        points = np.full((2, cards, decks), 0.5, np.float32)
        points[0] = (positions(cards) + 0.5) / cards
        stack, palm = _stack(new_decks(cards, decks)), None
        for digit in itertools.cycle(range(RECENT_MOVES)):
            yield OnTable(points, stack, palm)
            palm = self._palm(rng, points)
            points = points * ~palm.covered
            points += (palm.covered ^ palm.pushed) * palm.gathered_at
            points += palm.pushed * palm.pushed_to
            stack = stack | palm.covered * np.uint32(1 << 2 * CARD_BITS + digit)
            if digit == RECENT_MOVES - 1:
                stack = _stack(places_of(_sorted_cards(stack)))

    def horizon(self, cards: int) -> int:
        radius = self.palm_radius
        covered = math.pi * radius**2 / (1 + 4 * radius + math.pi * radius**2)
        # Diffusion at this rate, slowed by the clamp at the edges (fitted to simulations).
        rate = math.pi**2 / 8 * covered * (radius**2 + self.push**2)
        return math.ceil((20 + 1.1 / rate) * math.log(40 * math.sqrt(cards)))

    def exact(self, cards: int, shuffles: int) -> None:
        return None

    def _palm(self, rng: np.random.Generator, points: Points) -> PalmMove:
        _, cards, decks = points.shape
        centre = self._landings(rng, decks)[:, None]
        angle = rng.random((1, decks), np.float32) * np.float32(2 * math.pi)
        gathered_at = centre.clip(0, 1)
        pushed_to = (gathered_at + self.push * np.stack([np.cos(angle), np.sin(angle)])).clip(0, 1)
        away = points - centre
        away *= away
        covered = away[0] + away[1] <= self.palm_radius**2
        pushed = covered & coin_flips(rng, cards, decks).view(bool)
        return PalmMove(centre, gathered_at, pushed_to, covered, pushed)

    def _landings(self, rng: np.random.Generator, decks: int) -> Points:
        """Uniform on the points from which the palm touches the table."""
        radius = self.palm_radius
        found = np.empty((2, 0), np.float32)
        while found.shape[1] < decks:
            tries = rng.random((2, decks + decks // 8), np.float32) * (1 + 2 * radius) - radius
            touches = np.square(tries - tries.clip(0, 1)).sum(axis=0) <= radius**2
            found = np.hstack([found, tries.compress(touches, axis=1)])
        return found[:, :decks]


def _stack(heights: Orders) -> NDArray[np.uint32]:
    stack = heights.astype(np.uint32)
    stack <<= CARD_BITS
    stack |= positions(len(heights))
    return stack


def _sorted_cards(keys: Orders) -> Orders:
    by_deck = keys.T.copy()
    by_deck.sort()
    cards = by_deck.astype(np.uint16) & (1 << CARD_BITS) - 1
    return cards.T.astype(positions(len(keys)).dtype, order="C")
