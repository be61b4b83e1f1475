"""The best way to pair the players of a few neighbouring boards, by the Dutch system's criteria.

FIDE ranks its criteria, and settles each score group before the next. Here they are costs of
very different sizes, and every way to pair the window is weighed.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.meetings import Meetings

BARRED = 1e9
SCORE_GAP = 1e5  # for a gap of one draw; it grows with the square
BEARABLE = SCORE_GAP / 1000  # for a barred pair that may wait for a wider window
SAME_ABSOLUTE_COLOUR = 8.0  # in the last round, where it is allowed
SAME_COLOUR, SAME_STRONG_COLOUR = 1.0, 0.4
FLOATS_DOWN_AGAIN = np.array([0, 0.1, 0.025, 0.125] * 4)  # by the floats in a key
FLOATS_UP_AGAIN = np.repeat([0, 0.05, 0.012, 0.062], 4)
EXCHANGE = 4e-3  # for two players from the same half of a score group
LATER_OPPONENT = 2e-4  # for each place, on the group's first board
NEXT_BOARD, NEXT_GROUP, NEXT_GROUPS_GAP = 0.3, 0.02, 0.3  # how much less each of those counts


class Criteria(NamedTuple):
    meetings: Meetings
    units_a_draw: float
    is_last_round: bool


def best_pairing(window: Ints, trials: Ints, criteria: Criteria, barred: float) -> Ints:
    """`window` is windows x players, as keys. Returns them as boards, the higher player first."""
    window.sort(axis=1)
    players = np.ascontiguousarray(window.T)
    costs = _costs(players, trials, criteria, barred)
    return np.take_along_axis(window, _cheapest(costs, len(players)), axis=1)


def _costs(players: Ints, trials: Ints, criteria: Criteria, barred: float) -> Floats:
    """Pair x window."""
    size = len(players)
    upper, lower = _pairs(size)
    deficit, seed, floats = keys.deficit(players), keys.seed(players), keys.floats(players)
    place = np.arange(size, dtype=np.int8)[:, None]
    is_first = np.ones(players.shape, bool)
    is_first[1:] = deficit[1:] != deficit[:-1]
    group, start = is_first.view(np.int8).copy(), is_first * place
    end = np.roll(is_first, -1, axis=0) * (place + 1 - size) + size
    for at in range(1, size):
        group[at] += group[at - 1]
        np.maximum(start[at], start[at - 1], out=start[at])
        np.minimum(end[~at], end[-at], out=end[~at])
    # A group that starts at an odd place takes in a floater, whose opponent may be of either half.
    takes_floater = start & 1
    middle = start + takes_floater + (end - start - takes_floater) // 2
    half = (place >= middle).view(np.int8) - (place < middle - takes_floater).view(np.int8)

    gap = (deficit[lower] - deficit[upper]).astype(np.float32)
    is_float = gap > 0
    weight = (NEXT_GROUP ** np.arange(-1.0, size)).take(group)
    order = weight * (LATER_OPPONENT * NEXT_BOARD ** np.arange(size)).take(place - start)
    gap_weight = SCORE_GAP / criteria.units_a_draw**2 * NEXT_GROUPS_GAP ** np.arange(-1.0, size)
    down = weight * (FLOATS_DOWN_AGAIN.take(floats) + EXCHANGE * (half < 0))

    colour = keys.colour(players)
    clashes = _clashes(criteria.is_last_round).take((colour << colours.BITS)[upper] | colour[lower])
    is_barred = criteria.meetings.barred(trials, seed[upper], seed[lower]) | (clashes < 0)
    clashes += FLOATS_UP_AGAIN.take(floats)[lower] * is_float
    clashes += ((half[upper] * half[lower] > 0) & ~is_float) * np.float32(EXCHANGE)
    costs: Floats = clashes * weight[lower]
    costs += order[upper] * lower[:, None]
    costs += down[upper] * is_float
    costs += gap_weight.take(group)[upper] * (gap * gap)
    costs += is_barred * barred
    return costs


@cache
def _pairs(size: int) -> tuple[Ints, Ints]:
    upper, lower = np.transpose(list(combinations(range(size), 2)))
    return upper, lower


@cache
def _clashes(is_last_round: bool) -> Floats:
    """By two players' colours so far. Negative where they may not meet."""
    wishes = colours.WISHES
    shared = np.minimum(abs(wishes[:, None]), abs(wishes)) * (wishes[:, None] * wishes > 0)
    absolute = SAME_ABSOLUTE_COLOUR if is_last_round else -1
    costs: Floats = np.array([0, SAME_COLOUR, SAME_COLOUR + SAME_STRONG_COLOUR, absolute])[shared]
    return costs.ravel()


@cache
def _steps(size: int) -> list[tuple[Ints, Ints]]:
    """For each board: from each set of players still free, the pair chosen and the set it leaves.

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
        steps.append((np.array(pairs), np.array(leaves)))
        free = list(left)
    return steps


def _cheapest(costs: Floats, size: int) -> Ints:
    """Window x players: their places, board by board."""
    steps, count = _steps(size), costs.shape[1]
    least = [np.zeros((1, count))]  # for the boards from each one on, by the set still free
    for pairs, leaves in reversed(steps[1:]):
        total = costs.take(pairs.T, axis=0)
        total += least[-1].take(leaves.T, axis=0)
        least.append(total.min(axis=0))
    windows, free = np.arange(count)[:, None], np.zeros(count, np.intp)
    chosen = np.empty((count, len(steps)), np.intp)
    for board, (pairs, leaves) in enumerate(steps):
        pairs, leaves = pairs.take(free, axis=0), leaves.take(free, axis=0)
        total = costs.take(pairs * count + windows) + least.pop().take(leaves * count + windows)
        best = total.argmin(axis=1) + windows[:, 0] * pairs.shape[1]
        chosen[:, board], free = pairs.take(best), leaves.take(best)
    places: Ints = np.stack(_pairs(size), axis=1).take(chosen, axis=0).reshape(count, size)
    return places
