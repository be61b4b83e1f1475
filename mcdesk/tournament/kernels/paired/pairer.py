"""Pairs one round in many trials at once, close to FIDE's Dutch system.

Every score group is folded, with the colours matched. Then the leading boards, which decide the
event, and the neighbours of any barred pair are paired anew with all the criteria.
"""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.windows import BARRED, BEARABLE, Criteria, best_pairing

LEADING_BOARDS = 6
# Windows around a barred pair: (boards, how many lie above it, what it costs to leave it).
REPAIRS = (
    (2, 0, BEARABLE),
    (3, 1, BEARABLE),
    (4, 2, BARRED),
    (4, 1, BARRED),
    (6, 3, BARRED),
    (7, 6, BARRED),
    (7, 0, BARRED),
)


def pair_round(field: Ints, criteria: Criteria) -> tuple[Ints, Ints]:
    """`field` is trials x an even number of sorted keys. Returns each board's higher and lower."""
    trials, count = len(field), field.shape[1] // 2
    boards = np.empty((trials, count, 2), field.dtype)
    every_trial, leading = np.arange(trials), min(count, LEADING_BOARDS)
    boards[:, :, 0], boards[:, :, 1] = _folded(field)
    window = boards[:, :leading].reshape(trials, -1)
    boards[:, :leading] = best_pairing(window, every_trial, criteria, BARRED).reshape(trials, -1, 2)
    if count > leading:
        _repair(boards, criteria)
    return boards[:, :, 0].copy(), boards[:, :, 1].copy()


def has_white(higher: Ints, lower: Ints, top_seed_has_white: bool) -> Flags:
    """Of the higher player: the stronger claim wins, then theirs. At first, seeds alternate."""
    own, other = keys.colour(higher), keys.colour(lower)
    by_seed = (keys.seed(higher) & 1) != top_seed_has_white
    if_equal = (own > colours.NO_GAMES) | ((own == colours.NO_GAMES) & by_seed)
    white: Flags = (own > other) | ((own == other) & if_equal)
    return white


def _folded(field: Ints) -> tuple[Ints, Ints]:
    """Top half against bottom half. Of an odd group, the last meets the first of the next."""
    shape, flat = (len(field), field.shape[1] // 2), field.ravel()
    deficits = keys.deficit(flat)
    levels = deficits[0::2] + deficits[1::2]
    is_first = np.ones(len(levels), bool)
    is_first[1:] = levels[1:] != levels[:-1]
    is_first[:: shape[1]] = True
    starts = np.flatnonzero(is_first)
    group = np.cumsum(is_first, dtype=np.intp) - 1
    start, size = starts.take(group), np.diff(starts, append=len(levels)).take(group)
    board = np.arange(len(levels))
    top, bottom = flat.take(board + start), flat.take(board + start + size)

    def by_colour(is_due: Flags) -> Ints:
        """Those who are due a colour fill the group from its top, and the others from its end."""
        so_far = np.cumsum(is_due, dtype=np.intp)
        so_far -= (so_far - is_due).take(start)
        places: Ints = start + so_far - 1 + (start + size - board) * ~is_due
        return places

    seated = np.empty_like(bottom)
    seated[by_colour(keys.colour(bottom) < colours.NO_GAMES)] = bottom
    partners = seated.take(by_colour(keys.colour(top) > colours.NO_GAMES))
    return top.reshape(shape), partners.reshape(shape)


def _repair(boards: Ints, criteria: Criteria) -> None:
    count, flat = boards.shape[1], boards.reshape(-1, 2)
    barred = _is_barred(boards, np.arange(len(boards))[:, None], criteria).ravel()
    for size, above, cost in REPAIRS:
        found = np.flatnonzero(barred)
        if not len(found):
            return
        size, trials = min(size, count), found // count
        starts = trials * count + (found - trials * count - above).clip(0, count - size)
        is_clear = np.diff(starts, prepend=-size) >= size  # of the window before it
        trials, rows = trials[is_clear], starts[is_clear, None] + np.arange(size)
        window = flat.take(rows, axis=0).reshape(len(rows), -1)
        flat[rows] = paired = best_pairing(window, trials, criteria, cost).reshape(-1, size, 2)
        barred[rows] = _is_barred(paired, trials[:, None], criteria)


def _is_barred(boards: Ints, trials: Ints, criteria: Criteria) -> Flags:
    one, other = boards[..., 0].copy(), boards[..., 1].copy()
    barred = criteria.meetings.barred(trials, keys.seed(one), keys.seed(other))
    if not criteria.is_last_round:
        one, other = keys.colour(one), keys.colour(other)
        barred |= np.minimum(one, other) >= colours.MUST_HAVE_WHITE
        barred |= np.maximum(one, other) <= colours.MUST_HAVE_BLACK
    return barred
