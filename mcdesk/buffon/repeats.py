"""The whole experiment done many times over, to show how far apart its estimates fall."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.estimate import PiEstimate, from_totals
from mcdesk.buffon.needles import NEEDLES_IN_BATCH, NeedleCounts, throw
from mcdesk.buffon.setup import NeedleSetup

SETUP = NeedleSetup()
RUNS = 100
LONGER = 100  # times the throws, which buy one decimal
MOST_IN_BATCH = 8 * NEEDLES_IN_BATCH


class RepeatedRun(NamedTuple):
    crossings: NDArray[np.int64]  # so far, at each of the experiment's stages
    short: PiEstimate  # after the experiment's throws


@dataclass(frozen=True)
class RepeatingRuns:
    """The experiment. One trial is a run of LONGER × `throws` needles, each really thrown."""

    throws: int  # 100 or more, so that a run without a crossing never happens

    @property
    def batch_size(self) -> int:
        return max(1, MOST_IN_BATCH // (LONGER * self.throws))

    @property
    def stages(self) -> NDArray[np.int64]:
        """The numbers of throws at which each run is read."""
        return np.array([self.throws * times for times in (1, 3, 10, 30, LONGER)])

    def run(self, rng: np.random.Generator, trials: int) -> tuple[RepeatedRun, ...]:
        return tuple(self._one_run(rng) for _ in range(trials))

    def estimates(self, runs: tuple[RepeatedRun, ...]) -> NDArray[np.float64]:
        """A row for each run, and a column for each stage."""
        crossings = np.array([run.crossings for run in runs]).reshape(-1, len(self.stages))
        return np.asarray(SETUP.factor * self.stages / crossings, np.float64)

    def _one_run(self, rng: np.random.Generator) -> RepeatedRun:
        more = np.diff(self.stages, prepend=0).tolist()
        crossings = np.cumsum([_crossings(rng, throws) for throws in more])
        short = from_totals(SETUP.length, self.throws, int(crossings[0]))
        assert short is not None
        return RepeatedRun(crossings, short)


def _crossings(rng: np.random.Generator, throws: int) -> int:
    parts = (min(NEEDLES_IN_BATCH, throws - done) for done in range(0, throws, NEEDLES_IN_BATCH))
    return sum(NeedleCounts.of(throw(SETUP, rng, count)).crossings for count in parts)
