"""The rounds that a tie-break leaves out. One that a player chose not to play goes first."""

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.tiebreak import TieBreak

WITH_CUTS = (
    TieBreak.BUCHHOLZ_CUT_1,
    TieBreak.BUCHHOLZ_CUT_2,
    TieBreak.BUCHHOLZ_MEDIAN,
    TieBreak.SONNEBORN_BERGER_CUT_1,
)


def from_buchholz(tiebreak: TieBreak, values: Ints, voluntary: Flags, most: int) -> Ints:
    """`values` is rounds x players x trials, and none exceeds `most`."""
    step = 1 << most.bit_length()
    kind = int_type(2 * step)
    order = values.astype(kind) + (~voluntary).view(np.int8) * kind.type(step)
    lowest: Ints = order.min(axis=0) & (step - 1)
    if tiebreak is TieBreak.BUCHHOLZ_CUT_1 or len(values) == 1:
        return lowest
    if tiebreak is TieBreak.BUCHHOLZ_CUT_2:
        second: Ints = _two_lowest(order)[1] & (step - 1)
    else:
        highest, next_highest = (-each for each in _two_lowest(-values))
        second = np.where(highest == lowest, next_highest, highest)
    return lowest + second


def lowest_product(values: Ints, units: Ints, voluntary: Flags, win: int, most: int) -> Ints:
    """The larger of the product against the weakest, and the lowest of a voluntary round."""
    values = values.astype(int_type((most + 1) * (win + 1)))
    weakest, scored = np.divmod((values * (win + 1) + units).min(axis=0), win + 1)
    chosen = np.where(voluntary, values * units, most * win).min(axis=0) * voluntary.any(axis=0)
    cut: Ints = np.maximum(weakest * scored, chosen)
    return cut


def _two_lowest(rows: Ints) -> tuple[Ints, Ints]:
    first, second = np.minimum(rows[0], rows[1]), np.maximum(rows[0], rows[1])
    for row in rows[2:]:
        first, second = np.minimum(first, row), np.minimum(second, np.maximum(first, row))
    return first, second
