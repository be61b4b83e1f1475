"""Pairs one round in many trials at once, close to FIDE's Dutch system.

Every score group is folded, with the colours matched. Then the leading boards, which decide the
event, are paired anew with all the criteria. A barred pair further down trades opponents with a
board nearby, and where that fails its neighbours are paired anew too.
"""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.swaps import FURTHER, NEAREST, swap_nearby
from mcdesk.tournament.kernels.paired.windows import Criteria, best_pairing

LEADING_BOARDS = 6
LARGE_GROUP = 20  # its leading boards are right as they are folded
WINDOWS = ((4, 2), (6, 2), (7, 6), (7, 0))  # for what swaps leave: boards, and how many lie above


def pair_round(field: Ints, criteria: Criteria) -> tuple[Ints, Ints]:
    """`field` is trials x an even number of sorted keys. Returns each board's higher and lower."""
    count = field.shape[1] // 2
    boards = np.empty((len(field), count, 2), field.dtype)
    boards[:, :, 0], boards[:, :, 1] = higher, lower = _folded(field)
    barred = _is_barred(higher, lower, np.arange(len(field))[:, None], criteria).ravel()
    is_small = keys.deficit(field[:, 0]) < keys.deficit(field[:, min(LARGE_GROUP, 2 * count - 1)])
    trials = np.flatnonzero(is_small | (2 * count <= LARGE_GROUP))
    _pair_anew(boards, barred, trials * count, min(count, LEADING_BOARDS), criteria)
    if count > LEADING_BOARDS:
        for options in (NEAREST, FURTHER) if 2 * count > LARGE_GROUP else ():
            swap_nearby(boards, barred, options, criteria)
        for size, above in WINDOWS:
            found = np.flatnonzero(barred)
            starts = found - np.maximum(
                np.minimum(found % count, above), found % count + size - count
            )
            is_clear = np.diff(starts, prepend=-size) >= size  # of the window before it
            _pair_anew(boards, barred, starts[is_clear], size, criteria)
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


def _pair_anew(boards: Ints, barred: Flags, starts: Ints, size: int, criteria: Criteria) -> None:
    """Windows of `size` boards. `starts` and `barred` run through all the trials."""
    if not len(starts):
        return
    trials, rows = starts // boards.shape[1], starts[:, None] + np.arange(size)
    places = 2 * starts[:, None] + np.arange(2 * size)
    boards.ravel()[places] = paired = best_pairing(boards.take(places), trials, criteria)
    barred[rows] = _is_barred(
        paired[:, 0::2].copy(), paired[:, 1::2].copy(), trials[:, None], criteria
    )


def _is_barred(one: Ints, other: Ints, trials: Ints, criteria: Criteria) -> Flags:
    barred = criteria.meetings.barred(trials, keys.seed(one), keys.seed(other))
    both = keys.colour(one) << colours.BITS | keys.colour(other)
    barred |= colours.clashes(criteria.is_last_round).take(both) == colours.MAY_NOT_MEET
    return barred
