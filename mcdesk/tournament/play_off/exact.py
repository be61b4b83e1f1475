"""Each player's exact chance in a play-off, worked out once for each group."""

from functools import cache
from itertools import permutations

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints
from mcdesk.tournament.play_off.stages import Stages, pairings

LARGEST_GROUP = 6  # a league of 6 has 161,051 tables of scores, and one of 7 has 4.8 million


class ExactPlayOffs:
    def __init__(self, stages: Stages) -> None:
        self._stages = stages
        self._known: dict[tuple[tuple[int, ...], int], Floats] = {}

    def chances(self, group: tuple[int, ...], stage: int = 0) -> Floats:
        """By player. Threads may share this: at worst two work out the same answer."""
        if (group, stage) not in self._known:
            self._known[group, stage] = self._work_out(group, stage)
        return self._known[group, stage]

    def _work_out(self, group: tuple[int, ...], stage: int) -> Floats:
        chances = np.zeros(len(self._stages.knockout))
        if len(group) == 1:
            chances[group] = 1
        elif len(group) == 2:
            chances[list(group)] = self._stages.duels[stage][group, group[::-1]]
        elif stage == len(self._stages.leagues):
            chances[list(group)] = _knockout(self._stages.knockout[np.ix_(group, group)])
        else:
            for seats, chance in enumerate(_leaders(self._stages.leagues[stage], group).tolist()):
                if chance:
                    leaders = tuple(p for seat, p in enumerate(group) if seats >> seat & 1)
                    chances += chance * self.chances(leaders, stage + 1)
        return chances


def _leaders(odds: Floats, group: tuple[int, ...]) -> Floats:
    """The chance of each set of leaders, indexed by a bit for each seat."""
    games = pairings(len(group))
    digits, leaders = _score_tables(len(group), len(games))
    tables = np.ones(1)
    for a, b in games:
        after = np.zeros(len(tables) + 2 * max(digits[a], digits[b]))
        for half_points, chance in zip((2, 1, 0), odds[group[a], group[b]], strict=True):
            start = half_points * digits[a] + (2 - half_points) * digits[b]
            after[start : start + len(tables)] += chance * tables
        tables = after
    possible = min(len(leaders), len(tables))
    return np.bincount(leaders[:possible], tables[:possible]).astype(float)


@cache
def _score_tables(size: int, games: int) -> tuple[list[int], Ints]:
    """A table of half points is one number, with a digit for each seat but the last.

    Returns what a half point adds for each seat, and the leaders of every table.
    """
    base = 4 * games // size + 1
    digits = [base**seat for seat in range(size - 1)]
    scores = np.arange(base ** (size - 1)) // np.array(digits)[:, None] % base
    scores = np.vstack([scores, 2 * games - scores.sum(axis=0)])
    return [*digits, 0], (1 << np.arange(size)) @ (scores == scores.max(axis=0))


def _knockout(beats: Floats) -> Floats:
    """The first two in a queue play and the winner joins its end, averaged over all queues."""
    orders = np.array(list(permutations(range(len(beats)))))
    queue = list(np.eye(len(beats))[orders.T])
    while len(queue) > 1:
        one, other, *queue = queue
        queue.append(one * (other @ beats.T) + other * (one @ beats.T))
    chances: Floats = queue[0].mean(axis=0)
    return chances
