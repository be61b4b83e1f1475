"""Mends most barred pairs at little cost, by trading opponents with a board nearby."""

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.kernels.paired import colours, keys
from mcdesk.tournament.kernels.paired.windows import Criteria

# Whom the higher player may take: (how many boards away, 1 for the lower player there).
NEAREST = np.array([(1, 1)])
NEAR = np.array([(2, 1), (-1, 1), (-2, 1)])
FURTHER = np.array([(3, 1), (-3, 1), (1, 1), (1, 0), (-1, 0), (2, 0), (-2, 0)])
WIDER, REFUSED = 16, 64  # a colour clash costs up to 3


def swap_nearby(
    boards: Ints, barred: Flags, options: Ints, criteria: Criteria, *, may_widen: bool
) -> None:
    """`boards` is trials x boards x 2. A swap that widens the gaps in score is a last resort."""
    count, players, found = boards.shape[1], boards.ravel(), np.flatnonzero(barred)
    if not len(found):
        return
    checkpoint()
    trials = found // count
    board = found - trials * count
    # Neighbours look towards each other, so that a run of barred boards is mended in one go.
    away, side = options.T[:, :, None]
    other = np.minimum(np.maximum(board + away * (1 - 2 * (board & 1)), 0), count - 1)
    taken = 2 * (other + trials * count) + side
    own = players.take(2 * found + np.arange(2)[:, None])[:, None]
    theirs = players.take(np.stack([taken, taken ^ 1]))

    clashes = colours.clashes(criteria.is_last_round).take(
        keys.colour(own) << colours.BITS | keys.colour(theirs)
    )
    refused = criteria.meetings.barred(trials, keys.seed(own), keys.seed(theirs))
    refused |= clashes == colours.MAY_NOT_MEET
    (high, low), (one, two) = keys.deficit(own), keys.deficit(theirs)
    widens = (high - two) * (low - one) > 0  # the squares of the gaps would add up to more
    cost = clashes[0] + clashes[1] + widens * np.int8(WIDER)
    cost |= (refused[0] | refused[1] | (other == board)) * np.int8(REFUSED)
    best = (cost.astype(np.int16) * 16 + np.arange(len(options), dtype=np.int16)[:, None]).min(
        axis=0
    )

    able = np.flatnonzero(best < 16 * (REFUSED if may_widen else WIDER))
    choice = (best[able] & 15).astype(np.intp) * len(found) + able
    pairs = np.stack([found[able], taken.take(choice) >> 1], axis=1)
    claims = np.empty(len(barred), np.intp)
    claims[pairs] = able[:, None]
    alone = np.flatnonzero((claims[pairs[:, 0]] == able) & (claims[pairs[:, 1]] == able))
    pairs, choice = pairs[alone].T, choice[alone]
    kept, new = own[:, 0].take(able[alone], axis=1), theirs.reshape(2, -1).take(choice, axis=1)
    players[2 * pairs], players[2 * pairs + 1] = np.minimum(kept, new), np.maximum(kept, new)
    barred[pairs] = False
