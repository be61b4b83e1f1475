"""A player's colours so far as one small number, which is higher the more they are due White."""

import itertools
from functools import cache

import numpy as np

from mcdesk.tournament.arrays import Ints

WIDEST = 3  # difference between games with White and with Black that is told apart
History = tuple[int, tuple[bool, ...]]  # that difference, and the latest games: was it Black?


def _wish(history: History) -> int:
    """FIDE's colour preference: 3 absolute, 2 strong, 1 mild. Negative is for Black."""
    difference, blacks = history
    if not blacks:
        return 0
    if abs(difference) > 1:
        return -3 if difference > 0 else 3
    if blacks[0] == blacks[1]:
        return 3 if blacks[0] else -3
    return -2 * difference or (1 if blacks[0] else -1)


def _after(history: History, had_black: bool) -> History:
    difference, blacks = history
    difference = max(-WIDEST, min(WIDEST, difference + (-1 if had_black else 1)))
    return difference, (had_black, *(blacks or (not had_black, had_black))[:2])


_HISTORIES: list[History] = sorted(
    [
        (0, ()),
        *itertools.product(range(-WIDEST, WIDEST + 1), itertools.product((False, True), repeat=3)),
    ],
    key=lambda history: (_wish(history), -history[0], history[1]),
)
BITS = 6
NO_GAMES = _HISTORIES.index((0, ()))
WISHES = np.resize([_wish(history) for history in _HISTORIES], 1 << BITS)
# By the colour just played, White first, and then by the number.
AFTER = np.array(
    [
        np.resize(
            [_HISTORIES.index(_after(history, had_black)) for history in _HISTORIES], 1 << BITS
        )
        for had_black in (False, True)
    ],
    np.int32,
)
MUST_HAVE_BLACK = int(np.flatnonzero(WISHES[: len(_HISTORIES)] == -3)[-1])  # and all below
MUST_HAVE_WHITE = int(np.flatnonzero(WISHES == 3)[0])  # and all above
MAY_NOT_MEET = 4


@cache
def clashes(is_last_round: bool) -> Ints:
    """By two players' numbers: the weaker wish, if they are due the same colour."""
    shared = np.minimum(abs(WISHES[:, None]), abs(WISHES)) * (WISHES[:, None] * WISHES > 0)
    shared[shared == 3] = 3 if is_last_round else MAY_NOT_MEET  # leaders may then break the rule
    table: Ints = shared.astype(np.int8).ravel()
    return table
