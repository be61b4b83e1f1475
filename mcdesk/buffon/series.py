"""A series of throws that can be carried on at any pace.

Needle n is the same however the series was cut up, and the same as on the command line.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from mcdesk.buffon.estimate import PiEstimate, from_counts
from mcdesk.buffon.needles import NEEDLES_IN_BATCH, NO_NEEDLES, NeedleCounts, Needles, throw
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.engine.batches import batch_rng, in_order, thread_count
from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.engine.intervals import clopper_pearson

RECENT_NEEDLES = 1500
# Evenly spaced on a log axis, so that the history of 10^12 throws is under 500 points.
CHECKPOINTS = np.unique(np.logspace(0, 12, 12 * 40 + 1).round().astype(np.int64))
MOST_IN_STEP = 20 * NEEDLES_IN_BATCH
SECONDS_BETWEEN_STEPS = 0.026
THREADS = max(1, thread_count() - 1)  # one core animates


class Checkpoint(NamedTuple):
    throws: int
    hits: int
    crossings: int


class _BatchPart(NamedTuple):
    counts: NeedleCounts
    checkpoints: list[Checkpoint]  # hits and crossings count from the part's first needle
    needles: Needles


@dataclass(frozen=True, eq=False)
class NeedleSeries:
    setup: NeedleSetup
    seed: int = DEFAULT_SEED
    counts: NeedleCounts = NeedleCounts()  # noqa: RUF009
    estimate: PiEstimate | None = None
    history: tuple[Checkpoint, ...] = ()
    recent: Needles = NO_NEEDLES  # the last ones thrown, with none left out

    @property
    def throws(self) -> int:
        return self.counts.throws

    @property
    def score(self) -> int:
        return self.counts.score(self.setup)

    def extended_to(self, throws: int) -> Self:
        first, last = self.throws // NEEDLES_IN_BATCH, (throws - 1) // NEEDLES_IN_BATCH
        counts, history, recent = self.counts, list(self.history), self.recent
        batches = last - first + 1
        for part in in_order(lambda index: self._part(first + index, throws), batches, THREADS):
            history += [
                Checkpoint(at, counts.hits + hits, counts.crossings + crossings)
                for at, hits, crossings in part.checkpoints
            ]
            counts += part.counts
            recent = (recent + part.needles).latest(RECENT_NEEDLES)
        estimate = from_counts(self.setup, counts)
        return replace(
            self, counts=counts, estimate=estimate, history=tuple(history), recent=recent
        )

    def _part(self, batch: int, goal: int) -> _BatchPart:
        """Those needles of a batch that lie between the throws so far and `goal`."""
        offset = batch * NEEDLES_IN_BATCH
        start, stop = max(self.throws, offset), min(goal, offset + NEEDLES_IN_BATCH)
        needles = throw(self.setup, batch_rng(self.seed, batch))[start - offset : stop - offset]
        passed = CHECKPOINTS[slice(*CHECKPOINTS.searchsorted([start, stop], "right"))].tolist()
        so_far = {at: NeedleCounts.of(needles[: at - start]) for at in passed}
        checkpoints = [Checkpoint(at, each.hits, each.crossings) for at, each in so_far.items()]
        return _BatchPart(NeedleCounts.of(needles), checkpoints, needles.latest(RECENT_NEEDLES))


def carry_on(
    series: NeedleSeries, goal: int, per_second: float = math.inf
) -> Iterator[NeedleSeries]:
    """Throws up to `goal`, the first at once. It also yields while it waits, to allow a stop."""
    clopper_pearson(1, 1)  # loads SciPy before the clock starts
    first, start = series.throws + 1, time.monotonic()
    while series.throws < goal:
        due = (
            math.inf if math.isinf(per_second) else first + per_second * (time.monotonic() - start)
        )
        reached = int(min(goal, due, series.throws + MOST_IN_STEP))
        behind = reached == series.throws + MOST_IN_STEP
        if reached > series.throws:
            series = series.extended_to(reached)
        yield series
        if series.throws < goal and not behind:
            time.sleep(SECONDS_BETWEEN_STEPS)
