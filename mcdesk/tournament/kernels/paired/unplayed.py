"""What each round is worth to Buchholz and Sonneborn-Berger (FIDE's C.07, article 16).

A game is worth the opponent's score. The editions differ on rounds without one.
"""

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.paired.cards import NO_OPPONENT, UNPLAYED, VOLUNTARY, Cards


def by_own_score(cards: Cards, own: Ints, draw: int, *, capped: bool) -> Ints:
    """Since 2023, an unplayed round is worth the player's own score; since 2026, within limits."""
    marks = cards.marks
    # Whether someone has left is the same in every trial: their later byes count as draws.
    has_left = np.logical_and.accumulate(marks[::-1, :, 0] & VOLUNTARY, axis=0)[::-1]
    as_draws = has_left & ((marks[:, :, 0] & NO_OPPONENT) > 0)
    gain = ((draw - cards.units[:, :, 0].astype(int)) * as_draws).sum(axis=0)
    values = cards.of_opponents(own + gain.astype(own.dtype)[:, None])
    unplayed = np.flatnonzero((marks & UNPLAYED) > 0)
    instead = own.ravel().take(unplayed % own.size)
    if capped:
        alone = (marks.ravel().take(unplayed) & NO_OPPONENT) > 0
        caps = np.where(alone, draw * len(marks), values.ravel().take(unplayed))
        instead = np.minimum(instead, caps)
    values.ravel()[unplayed] = instead
    return values


def by_virtual_opponent(cards: Cards, own: Ints, draw: int, win: int) -> Ints:
    """The rules of 2012. For opponents, a player's unplayed rounds count as draws.

    For the player, such a round was against someone who had the same score before it, got the
    opposite result, and drew from then on.
    """
    units, unplayed = cards.units.astype(own.dtype), (cards.marks & UNPLAYED) > 0
    adjusted = np.where(unplayed, draw, units).sum(axis=0, dtype=own.dtype)
    opposite = np.where(units == draw, draw, win - units)
    draws = draw * np.arange(len(units))[::-1, None, None]
    virtual = units.cumsum(axis=0) - units + opposite + draws
    return np.where(unplayed, virtual, cards.of_opponents(adjusted)).astype(own.dtype)
