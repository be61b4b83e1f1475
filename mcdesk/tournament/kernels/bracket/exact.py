"""A bracket worked out in full, where strengths are taken as known.

A match is followed game by game as a distribution over the lead, for all its possible pairs at
once. The two halves of a bracket are independent, so each round is then a product.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.kernels.bracket.plans import MatchModel, MatchPlan
from mcdesk.tournament.matches import Slot
from mcdesk.tournament.models.pairs import Pairs

NEGLIGIBLE = 1e-18  # of a match still going on; nothing that a 64-bit chance could show


class MatchChances(NamedTuple):
    """For each pair, from the first player's side."""

    first_wins: Floats
    units: Floats  # 2 x pairs: what either can still expect to score
    endings: list[tuple[int, int, bool, Floats]]  # games, lead before tie-breaks, won, its chance


def work_out(
    players: Ints,
    slots: tuple[Slot, ...],
    plan: MatchPlan,
    model: MatchModel,
    rung_units: Ints,
    withdrawn: Flags,
    supposed: tuple[int, int] | None = None,
) -> MatchChances:
    """`players` is 2 x pairs. `supposed` is a slot, and the first player's result in it."""

    @cache
    def by_colour(slot: Slot) -> Floats:
        """(With Black, with White) x (loss, draw, win) x pairs."""
        return np.stack(
            [model.odds(slot, Pairs(*players[::-1])).T, model.odds(slot, Pairs(*players)).T[::-1]]
        )

    absent = withdrawn[players]
    endings = [(0, 0, True, 1.0 * absent[1]), (0, 0, False, 1.0 * (absent[0] & ~absent[1]))]
    units = np.zeros(players.shape)
    going_on = {0: np.full((2, 1), 0.5) * ~absent.any(axis=0)}  # by lead: colour lot x pairs
    for number, slot in enumerate(slots):
        if np.isnan(plan.set_odds[number, 0]):
            odds = by_colour(slot._replace(left=0))[plan.has_white[number].astype(int)]
        else:
            odds = np.tile(plan.set_odds[number][:, None], (2, 1, 1))
        if supposed and supposed[0] == number:
            chosen = odds * (np.arange(3) == supposed[1])[:, None]
            odds = chosen / np.maximum(
                chosen.sum(axis=1).mean(axis=0), NEGLIGIBLE
            )  # over both lots
        after: dict[int, Floats] = defaultdict(lambda: np.zeros(players.shape))
        for lead, chance in going_on.items():
            for result in range(3):
                after[lead + result - 1] += (part := chance * odds[:, result])
                if not plan.is_played[number]:
                    units += rung_units[[result, 2 - result], None] * part.sum(axis=0)
        for lead in [lead for lead in after if abs(lead) > slot.left]:
            endings.append(
                (number + 1, lead * (slot.speed is None), lead > 0, after.pop(lead).sum(axis=0))
            )
        going_on = after
        if sum(chance.max() for chance in going_on.values()) < NEGLIGIBLE:
            break
    by_lots = sum(going_on.values(), np.zeros(players.shape)).sum(axis=0) / 2
    endings += [(number + 1, 0, won, by_lots) for won in (True, False)]
    return MatchChances(
        np.sum([chance for _, _, won, chance in endings if won], axis=0), units, endings
    )
