"""From White's lead in rating points to the chances of a win, a draw and a loss."""

import math
from typing import TypeVar

import numpy as np

from mcdesk.tournament.arrays import Floats

LOGITS_PER_POINT = math.log(10) / 400
STRONGEST_PULL = 0.99999  # at 1, rounding could ask for the root of a negative number
# Gauss-Hermite points, which average the odds over a normally distributed lead.
NODES, NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(11)

Lead = TypeVar("Lead", float, Floats)


def expected_score(lead: Lead) -> Lead:
    """Elo's curve."""
    return 1 / (1 + 10 ** (-lead / 400))


def lead_for(score: float) -> float:
    """The inverse of Elo's curve."""
    return math.log(score / (1 - score)) / LOGITS_PER_POINT


def win_and_draw(lead: Floats, drawishness: Floats | float) -> tuple[Floats, Floats]:
    return split_score(np.exp(lead * LOGITS_PER_POINT), draw_pull(np.exp(drawishness)))


def draw_pull(draw_odds: Floats) -> Floats:
    """The form in which `split_score` takes the odds of a draw between equals: from 0 to 1."""
    return np.minimum(1 - 1 / (2 * draw_odds * (draw_odds + 1) + 1), STRONGEST_PULL)


def split_score(ratio: Floats, pull: Floats) -> tuple[Floats, Floats]:
    """Splits the expected score E as win = E - D/2 and loss = 1 - E - D/2. `ratio` is E / (1 - E).

    D is proportional to win × loss, as in Rao and Kupper's model, so draws thin out as the gap
    grows. That is a quadratic in D, and this is its smaller root.
    """
    whole = ratio + 1
    expected = ratio / whole
    spread = expected / whole * (4 * pull)
    draw = spread / (1 + np.sqrt(1 - pull * spread))
    return expected - draw * 0.5, draw


def averaged_odds(lead: Floats, lead_sd: Floats, drawishness: Floats) -> Floats:
    """(White wins, draw, Black wins) along a new last axis, for a lead known only so well."""
    leads = lead[..., None] + lead_sd[..., None] * NODES
    weights = NODE_WEIGHTS / NODE_WEIGHTS.sum()
    win, draw = win_and_draw(leads, drawishness[..., None])
    return three_way(win @ weights, draw @ weights)


def drawishness_for(draw_rate: float, lead: float, lead_sd: Floats) -> Floats:
    """The inverse of `averaged_odds`: what gives this draw rate, or comes nearest."""
    sds = np.linspace(lead_sd.min(), lead_sd.max(), 12)
    tried = np.linspace(-12, 5, 100)
    rates = averaged_odds(np.array(lead), sds[:, None], tried)[..., 1]
    return np.interp(lead_sd, sds, [np.interp(draw_rate, row, tried) for row in rates])


def three_way(win: Floats, draw: Floats) -> Floats:
    """(White wins, draw, Black wins) along a new last axis."""
    return np.stack(np.broadcast_arrays(win, draw, 1 - win - draw), axis=-1).clip(0, 1)
