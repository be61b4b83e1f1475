"""From White's lead in rating points to the chances of a win, a draw and a loss."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import TypeVar

import numpy as np

from mcdesk.tournament.arrays import Floats

LOGITS_PER_POINT = math.log(10) / 400
UNRATED_FIELD = 1600  # taken for a club when nobody has a rating

Lead = TypeVar("Lead", float, Floats)


def filled_ratings(ratings: Sequence[int | None]) -> Floats:
    """An unrated player counts as the mean of the rated ones."""
    mean = fmean([rating for rating in ratings if rating] or [UNRATED_FIELD])
    return np.array([rating or mean for rating in ratings], dtype=float)


def expected_score(lead: Lead) -> Lead:
    """Elo's curve."""
    return 1 / (1 + 10 ** (-lead / 400))


def win_and_draw(lead: Floats, drawishness: Floats | float) -> tuple[Floats, Floats]:
    return split_score(np.exp(lead * LOGITS_PER_POINT), drawishness)


def split_score(ratio: Floats, drawishness: Floats | float) -> tuple[Floats, Floats]:
    """Splits the expected score E as win = E - D/2 and loss = 1 - E - D/2.

    D solves D = 2 exp(drawishness) sqrt(win × loss), so draws thin out as the gap grows, and with
    no lead `drawishness` is the log-odds of a draw. `ratio` is E / (1 - E).
    """
    whole = ratio + 1
    expected = ratio / whole
    root = np.sqrt(np.square(ratio - 1) + ratio * (4 * np.exp(-2 * drawishness)))
    draw = 4 * expected / (whole + root)
    return expected - draw * 0.5, draw


def drawishness_for(draw_rate: float, lead: float = 0) -> float:
    """The inverse: what gives this draw rate at this lead, or comes nearest."""
    expected = expected_score(lead)
    win_times_loss = (expected - draw_rate / 2) * (1 - expected - draw_rate / 2)
    return math.log(max(draw_rate, 1e-9) / 2) - math.log(max(win_times_loss, 1e-5)) / 2


def three_way(win: Floats, draw: Floats) -> Floats:
    """(White wins, draw, Black wins) along a new last axis."""
    return np.stack(np.broadcast_arrays(win, draw, 1 - win - draw), axis=-1).clip(0, 1)
