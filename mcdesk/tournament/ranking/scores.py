"""Final scores in many trials at once, each worked out only if something asks for it."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.ranking.ledger import Ledger


class Scores:
    """`rungs` is open games x trials. Results are players x trials.

    Every step is a few calls on large arrays: many small ones would queue for the interpreter lock.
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
    def against(self) -> Ints:
        """Opponent x player x trials: the units scored against each opponent."""
        ledger = self.ledger
        sides, white, black = self._blank_sides()
        if ledger.rung_units == [0, 1, 2]:  # ordinary chess, where a rung is White's half points
            white[:] = self.rungs
            np.subtract(2, self.rungs, out=black)
        else:
            _look_up(ledger.rung_units, self.rungs, out=white)
            _look_up(ledger.rung_units[::-1], self.rungs, out=black)
        against = self._by_opponent(sides)
        if ledger.against.any():
            against += ledger.against.astype(against.dtype)[:, :, None]
        return against

    @cached_property
    def units(self) -> Ints:
        return _total(self.against, self.ledger.bye_units, self.ledger.most_units + 1)

    def wins(self, settled: Ints, *, with_black_only: bool = False) -> Ints:
        """The open games won, added to `settled`."""
        ledger = self.ledger
        sides, white, black = self._blank_sides()
        white[:] = 0 if with_black_only else (self.rungs == len(ledger.ladder) - 1).view(np.int8)
        black[:] = (self.rungs == 0).view(np.int8)
        if with_black_only:
            black[[row for row, game in enumerate(ledger.games) if not game.colours_known]] = 0
        return _total(self._by_opponent(sides), settled, ledger.most_rounds)

    def weighted_by_opponent(self, weights: Ints | Flags, largest: int) -> Ints:
        """The sum over opponents of the units scored against them times their weight."""
        total = np.zeros(self.units.shape, int_type(largest))
        for scored, weight in zip(self.against, weights.astype(total.dtype), strict=True):
            product = scored.astype(total.dtype)
            product *= weight
            total += product
        return total

    def _blank_sides(self) -> tuple[Ints, Ints, Ints]:
        """The rows that `Ledger.sources` points to; then White's and Black's, to be filled."""
        games = len(self.rungs)
        sides = np.empty((2 * games + 1, self.trials), self.ledger.pair_type)
        sides[-1] = 0
        return sides, sides[:games], sides[games:-1]

    def _by_opponent(self, sides: Ints) -> Ints:
        total: Ints = sides.take(self.ledger.sources[0], axis=0)
        for sources in self.ledger.sources[1:]:
            total += sides.take(sources, axis=0)
        return total


def _total(by_opponent: Ints, settled: Ints, largest: int) -> Ints:
    total: Ints = by_opponent.sum(axis=0, dtype=int_type(largest))
    total += settled.astype(total.dtype)[:, None]
    return total


def _look_up(values: list[int], rungs: Ints, out: Ints) -> None:
    """out = values[rungs], by comparisons, which numpy does many times faster than indexing."""
    out[:] = values[0]
    for rung, (below, above) in enumerate(pairwise(values)):
        out += (rungs > rung).view(np.int8) * out.dtype.type(above - below)
