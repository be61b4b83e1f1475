"""Final scores in many trials at once, each worked out only if something asks for it."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.ranking.ledger import Ledger


class Scores:
    """`rungs` is open games x trials. Results are players x trials.

    Loops run over players, never games: many small calls would queue for the interpreter lock.
    """

    def __init__(self, ledger: Ledger, rungs: Ints) -> None:
        self.ledger = ledger
        self.rungs = rungs
        self.trials = rungs.shape[1]

    @classmethod
    def as_they_stand(cls, ledger: Ledger) -> "Scores":
        return cls(ledger, np.zeros((0, 1), np.int8))

    def select(self, trials: Ints) -> "Scores":
        return Scores(self.ledger, self.rungs.take(trials, axis=1))

    @cached_property
    def units(self) -> Ints:
        return self._by_player(
            self.ledger.settled_units.astype(self.ledger.units_type), *self._sides
        )

    @cached_property
    def against(self) -> Ints:
        """Opponent x player x trials: the units scored against each opponent."""
        ledger = self.ledger
        total = np.empty((*ledger.against.shape, self.trials), ledger.pair_type)
        total[:] = ledger.against.astype(total.dtype)[:, :, None]
        sides = np.concatenate([*self._sides, np.zeros((1, self.trials), np.int8)])
        for meeting in ledger.sources:
            for scored, rows in zip(total, meeting, strict=True):
                scored += sides.take(rows, axis=0)
        return total

    def wins(self, settled: Ints, *, with_black_only: bool = False) -> Ints:
        """The open games won, added to `settled`."""
        ledger = self.ledger
        white, black = self.rungs == len(ledger.ladder) - 1, self.rungs == 0
        if with_black_only:
            white[:] = False
            black[[row for row, game in enumerate(ledger.games) if not game.colours_known]] = False
        settled = settled.astype(int_type(ledger.most_rounds))
        return self._by_player(settled, white.view(np.int8), black.view(np.int8))

    def weighted_by_opponent(self, weights: Ints | Flags, largest: int) -> Ints:
        """The sum over opponents of the units scored against them times their weight."""
        total = np.zeros(self.units.shape, int_type(largest))
        for scored, weight in zip(self.against, weights.astype(total.dtype), strict=True):
            product = scored.astype(total.dtype)
            product *= weight
            total += product
        return total

    @cached_property
    def _sides(self) -> tuple[Ints, Ints]:
        """The units that White and Black take from each game."""
        units, kind = self.ledger.rung_units, self.ledger.pair_type
        if units == [0, 1, 2]:  # ordinary chess, where a rung is White's half points
            return self.rungs, 2 - self.rungs
        return _look_up(units, self.rungs, kind), _look_up(units[::-1], self.rungs, kind)

    def _by_player(self, settled: Ints, white: Ints, black: Ints) -> Ints:
        total = np.empty((len(settled), self.trials), settled.dtype)
        total[:] = settled[:, None]
        for side, rows_of in (
            (white, self.ledger.rows_with_white),
            (black, self.ledger.rows_with_black),
        ):
            for player, rows in rows_of.items():
                total[player] += side.take(rows, axis=0).sum(axis=0, dtype=total.dtype)
        return total


def _look_up(values: list[int], rungs: Ints, kind: np.dtype) -> Ints:
    """values[rungs], by comparisons, which numpy does many times faster than indexing."""
    found: Ints = np.full(rungs.shape, values[0], kind)
    for rung, (below, above) in enumerate(pairwise(values)):
        found += (rungs > rung).view(np.int8) * kind.type(above - below)
    return found
