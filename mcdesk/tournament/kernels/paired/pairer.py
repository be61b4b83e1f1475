"""Pairs one round in many trials at once, close to FIDE's Dutch system.

Every score group is folded, with the colours matched. Where it matters, the leading boards are
then paired anew with all the criteria. A barred pair further down trades opponents with a board
nearby, and where that fails its neighbours are paired anew too.
"""

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.swaps import FURTHER, NEAR, NEAREST, swap_nearby
from mcdesk.tournament.kernels.paired.windows import Criteria, best_pairing

LEADING_BOARDS = 6
SMALL_FIELD = 48  # whose score groups are too thin for swaps
SWAPS = ((NEAREST, False), (NEAR, False), (FURTHER, True), (FURTHER, True))
WINDOWS = ((4, 2), (6, 2), (7, 6), (7, 0))  # for what swaps leave: boards, and how many lie above
PLACE_BITS = 12  # room for every place twice over


def pair_round(field: Ints, criteria: Criteria, *, with_care: bool) -> tuple[Ints, Ints]:
    """`field` is trials x an even number of sorted keys. Returns each board's higher and lower.

    Without `with_care`, the leading boards are treated like the others.
    """
    count, every_trial = field.shape[1] // 2, np.arange(len(field), dtype=np.int32)
    higher, lower = _folded(field)
    if with_care:
        order = np.argsort(higher, axis=1) + every_trial[:, None] * count
        higher, lower = higher.take(order), lower.take(order)
    checkpoint()
    boards = np.stack([higher, lower], axis=-1)
    barred = _is_barred(higher, lower, every_trial[:, None], criteria).ravel()
    if with_care:
        _pair_anew(boards, barred, every_trial * count, min(count, LEADING_BOARDS), criteria)
    if count > LEADING_BOARDS:
        for options, may_widen in SWAPS if 2 * count > SMALL_FIELD else ():
            swap_nearby(boards, barred, options, criteria, may_widen=may_widen)
        for size, above in WINDOWS:
            if not len(found := np.flatnonzero(barred)):
                break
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
    """Top half against bottom half. Of an odd group, the last meets the first of the next.

    One sort does it: by half, by group, and then so that those due opposite colours line up. Those
    who are due the half's own colour fill it from its top, and the others from its end.
    """
    trials, seats = field.shape
    deficits = keys.deficit(field)
    levels = deficits[:, 0::2] + deficits[:, 1::2]  # the same on neighbouring boards of one group
    is_first = np.ones(levels.shape, bool)
    is_first[:, 1:] = levels[:, 1:] != levels[:, :-1]
    firsts = np.flatnonzero(is_first)
    boards = np.diff(firsts, append=is_first.size)
    middle = (2 * (firsts % (seats // 2)) + boards).astype(np.int32).repeat(2 * boards)
    middle, place = middle.reshape(field.shape), np.arange(seats, dtype=np.int32)

    colour, is_bottom = keys.colour(field), place >= middle
    is_due = ((colour > colours.NO_GAMES) ^ is_bottom) & (colour != colours.NO_GAMES)
    last = np.int32((1 << PLACE_BITS) - 1)
    order = (middle | is_bottom * (last + 1)) << PLACE_BITS | (place ^ ~is_due * last)
    order.sort(axis=1)
    order &= last
    places = np.minimum(order, last - order) + np.arange(0, trials * seats, seats)[:, None]
    flat = np.ascontiguousarray(field)
    return flat.take(places[:, : seats // 2]), flat.take(places[:, seats // 2 :])


def _pair_anew(boards: Ints, barred: Flags, starts: Ints, size: int, criteria: Criteria) -> None:
    """Windows of `size` boards. `starts` and `barred` run through all the trials."""
    checkpoint()
    trials, rows = starts // boards.shape[1], starts[:, None] + np.arange(size)
    places = 2 * starts[:, None] + np.arange(2 * size)
    boards.ravel()[places] = paired = best_pairing(boards.take(places), trials, criteria)
    barred[rows] = _is_barred(
        paired[:, 0::2].copy(), paired[:, 1::2].copy(), trials[:, None], criteria
    )


def _is_barred(one: Ints, other: Ints, trials: Ints, criteria: Criteria) -> Flags:
    barred = criteria.meetings.barred(trials, keys.seed(one), keys.seed(other))
    if not criteria.is_last_round:
        one, other = keys.colour(one), keys.colour(other)
        barred |= np.minimum(one, other) >= colours.MUST_HAVE_WHITE
        barred |= np.maximum(one, other) <= colours.MUST_HAVE_BLACK
    return barred
