"""Direct encounter in a Swiss, where tied players need not all have met (C.07, article 6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.ranking.scores import Values

if TYPE_CHECKING:
    from mcdesk.tournament.kernels.paired.scores import ScoresByRound


def direct_encounter(scores: ScoresByRound, ahead: Ints) -> Values:
    """Points among the tied. Where games are missing, only for those whom none could catch."""
    basis = scores.basis
    largest = basis.known.most_units * basis.denominator
    shares = ((scores.cards.of_opponents(ahead) == ahead) & scores.played) * basis.shares
    scored = (shares.astype(int_type(largest)) * scores.cards.units).sum(
        axis=0, dtype=int_type(largest)
    )

    groups = (ahead + len(ahead) * np.arange(scores.trials)).ravel()
    has_points = np.zeros(len(groups), bool)
    has_points[groups[np.flatnonzero(scored)]] = True
    cells = np.flatnonzero(has_points[groups])
    cells = cells[np.lexsort((-scored.ravel()[cells], groups[cells]))]
    _, group, sizes = np.unique(groups[cells], return_inverse=True, return_counts=True)
    met = shares.reshape(len(shares), -1)[:, cells].sum(axis=0, dtype=int)
    missing = basis.denominator * (sizes[group] - 1) - met
    own = scored.ravel()[cells].astype(int)
    is_incomplete = np.bincount(group, missing) > 0
    scored.ravel()[
        cells[is_incomplete[group] & _can_be_caught(group, own, own + missing * basis.win)]
    ] = 0
    return Values(scored, largest, scores.rules.scoring.points(1) / basis.denominator)


def _can_be_caught(group: Ints, own: Ints, reach: Ints) -> Flags:
    """Each group runs from its top score down. Once one can be caught, so can those below."""
    apart = group * (reach.max(initial=0) + 1)  # keeps a running maximum inside its group
    best_below = np.maximum.accumulate((reach - apart)[::-1])[::-1]
    caught = np.zeros(len(own), bool)
    caught[:-1] = (own - apart)[:-1] <= best_below[1:]
    so_far: Flags = np.maximum.accumulate(np.where(caught, group, -1)) == group
    return so_far
