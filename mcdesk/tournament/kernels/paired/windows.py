"""The best way to pair the players of a few neighbouring boards, by the Dutch system's criteria.

FIDE ranks its criteria, and settles each score group before the next. Here they are costs of
very different sizes, and every way to pair the window is weighed.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.meetings import Meetings

# They span no more than 32-bit floats can tell apart in the first score groups.
BARRED = np.float32(1e6)
SCORE_GAP = 100.0  # for a gap of one draw; it grows with the square
SAME_COLOUR = np.array([0, 1, 1.4, 6, 0], np.float32)  # by `colours.clashes`
FLOATS_DOWN_AGAIN = np.array([0, 0.2, 0.06, 0.26] * 4, np.float32)  # by the floats in a key
FLOATS_UP_AGAIN = np.array([0, 0.11, 0.04, 0.15], np.float32).repeat(4)
EXCHANGE = np.float32(0.02)  # for two players from the same half of a score group
LATER_OPPONENT = 0.003  # for each place, on the group's first board
FLOATER_FIRST = 8  # a floater chooses before the group that it joins
# How much less each further score group counts, then its gaps, and each further board in it.
BY_GROUP, GAP_BY_GROUP, BY_BOARD = (
    (share ** np.arange(16.0)).astype(np.float32) for share in (0.08, 0.5, 0.35)
)


class Criteria(NamedTuple):
    meetings: Meetings
    units_a_draw: float
    is_last_round: bool


def best_pairing(window: Ints, trials: Ints, criteria: Criteria) -> Ints:
    """`window` is windows x players, as keys. Returns them as boards, the higher player first."""
    checkpoint()
    window.sort(axis=1)
    players = np.ascontiguousarray(window.T)
    costs = _costs(players, trials, criteria)
    return window.take(
        _cheapest(costs, len(players)) + np.arange(0, window.size, len(players))[:, None]
    )


def _costs(players: Ints, trials: Ints, criteria: Criteria) -> Floats:
    """Pair x window."""
    size = len(players)
    upper, lower = _pairs(size)
    deficit, seed, floats = keys.deficit(players), keys.seed(players), keys.floats(players)
    group, start, half = _score_groups(deficit)
    gap = deficit[lower] - deficit[upper]
    is_float, weight = gap > 0, BY_GROUP.take(group)

    colour = keys.colour(players)
    clashes = colours.clashes(criteria.is_last_round).take(
        (colour << colours.BITS)[upper] | colour[lower]
    )
    is_barred = criteria.meetings.barred(trials, seed[upper], seed[lower])
    is_barred |= clashes == colours.MAY_NOT_MEET
    costs: Floats = SAME_COLOUR.take(clashes)
    costs += ((half[upper] * half[lower] > 0) & ~is_float) * EXCHANGE
    depth = np.arange(size)[:, None] - start  # in the score group
    lateness = (LATER_OPPONENT * depth).astype(np.float32)
    costs += BY_BOARD.take(depth)[upper] * lateness[lower] * ~is_float
    costs *= weight[lower]

    floating = (GAP_BY_GROUP.take(group) * (SCORE_GAP / criteria.units_a_draw**2))[upper]
    floating *= np.square(gap, dtype=np.float32)
    floating += (weight * (FLOATS_DOWN_AGAIN.take(floats) + EXCHANGE * (half < 0)))[upper]
    floating += (weight * (FLOATS_UP_AGAIN.take(floats) + FLOATER_FIRST * lateness))[lower]
    floating *= is_float
    costs += floating
    costs += is_barred * BARRED
    return costs


def _score_groups(deficit: Ints) -> tuple[Ints, Ints, Ints]:
    """For each player: their group's number, where it starts, and their half of it, -1 or 1."""
    size = len(deficit)
    place = np.arange(size, dtype=np.int8)[:, None]
    start = (deficit[:, None] < deficit).view(np.int8).sum(axis=0, dtype=np.int8)
    end = (deficit[:, None] <= deficit).view(np.int8).sum(axis=0, dtype=np.int8)
    firsts = np.where(start == place, place, np.int8(size))
    group = (firsts[:, None] < start).view(np.int8).sum(axis=0, dtype=np.int8)
    # A group that starts at an odd place takes in a floater, whose opponent may be of either half.
    takes_floater = start & 1
    middle = (start + takes_floater + end) >> 1
    half = (place >= middle).view(np.int8) - (place < middle - takes_floater).view(np.int8)
    return group.astype(np.intp), start, half


@cache
def _pairs(size: int) -> Ints:
    """The places of the higher players, and of the lower."""
    return np.transpose(list(combinations(range(size), 2)))


@cache
def _steps(size: int) -> list[tuple[Ints, Ints]]:
    """For each board, choice x set of players still free: the pair, and the set that it leaves.

    The highest free player is always paired next, so few sets occur: 233 for twelve players.
    """
    number = {pair: at for at, pair in enumerate(combinations(range(size), 2))}
    free, steps = [tuple(range(size))], []
    while free[0]:
        left: dict[tuple[int, ...], int] = {}
        pairs = [[number[first, other] for other in rest] for first, *rest in free]
        leaves = [
            [left.setdefault(tuple(p for p in rest if p != other), len(left)) for other in rest]
            for _, *rest in free
        ]
        steps.append((np.array(pairs).T.copy(), np.array(leaves).T.copy()))
        free = list(left)
    return steps


def _cheapest(costs: Floats, size: int) -> Ints:
    """Window x players: their places, board by board."""
    steps, count = _steps(size), costs.shape[1]
    least = [np.zeros((1, count), np.float32)]  # for the boards from each one on, by who is free
    for pairs, leaves in reversed(steps[1:]):
        total = costs.take(pairs, axis=0)
        total += least[-1].take(leaves, axis=0)
        least.append(total.min(axis=0))
    windows, free = np.arange(count), np.zeros(count, np.intp)
    chosen = np.empty((len(steps), count), np.intp)
    for into, (pairs, leaves) in zip(chosen[:-1], steps, strict=False):
        total = costs.take((pairs * count).take(free, axis=1) + windows)
        total += least.pop().take((leaves * count).take(free, axis=1) + windows)
        # As no cost is negative, its bits sort as it does. The lowest are given to the choice.
        ranked = total.view(np.int32) & -16 | np.arange(len(pairs), dtype=np.int32)[:, None]
        best = (ranked.min(axis=0) & 15) * pairs.shape[1] + free
        into[:], free = pairs.take(best), leaves.take(best)
    chosen[-1] = steps[-1][0].take(free)
    places: Ints = _pairs(size).T.take(chosen.T, axis=0).reshape(count, size)
    return places
