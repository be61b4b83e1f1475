"""All that a pairing needs to know of a player, packed in one number that sorts in pairing order.

From the highest bits down: how far their score is below the most, their seed, their colours so
far, and their floats in the last two rounds. A key travels with its player, so a round is a sort
and some arithmetic, with hardly any looking up.
"""

import numpy as np

from mcdesk.tournament.arrays import Ints
from mcdesk.tournament.kernels.paired import colours

FLOATED_DOWN, FLOATED_UP = 1, 4  # the bit above each holds the same for the round before
COLOUR_SHIFT = 4
SEED_SHIFT = COLOUR_SHIFT + colours.BITS
DEFICIT_SHIFT = SEED_SHIFT + 11  # room for 2,000 players and the bye


def deficit(keys: Ints) -> Ints:
    return keys >> DEFICIT_SHIFT


def seed(keys: Ints) -> Ints:
    return (keys >> SEED_SHIFT) & ((1 << (DEFICIT_SHIFT - SEED_SHIFT)) - 1)


def colour(keys: Ints) -> Ints:
    return (keys >> COLOUR_SHIFT) & ((1 << colours.BITS) - 1)


def floats(keys: Ints) -> Ints:
    return keys & ((1 << COLOUR_SHIFT) - 1)


def aged(keys: Ints) -> Ints:
    """The floats, a round later."""
    return (keys & (FLOATED_DOWN | FLOATED_UP)) << 1


def after_games(sides: Ints, units: Ints) -> Ints:
    """Both are (White, Black) x any shape."""
    deficits, history = deficit(sides), colour(sides)
    history[1] += 1 << colours.BITS
    is_above = (deficits < deficits[::-1]).view(np.int8)
    after: Ints = sides >> SEED_SHIFT << SEED_SHIFT
    after |= (colours.AFTER << COLOUR_SHIFT).take(history)
    after |= aged(sides)
    after |= is_above * np.int8(FLOATED_DOWN) + is_above[::-1] * np.int8(FLOATED_UP)
    after -= units.astype(after.dtype) << DEFICIT_SHIFT
    return after


def with_colours_of(keys: Ints, others: Ints) -> Ints:
    changed: Ints = keys + ((colour(others) - colour(keys)) << COLOUR_SHIFT)
    return changed
