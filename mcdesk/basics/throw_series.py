"""Throws of a die or a coin that can be carried on, from one more to a billion more."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self

from mcdesk.engine.batches import TallyT, simulate
from mcdesk.engine.experiment import Experiment, Job

REMEMBERED_THROWS = 30


@dataclass(frozen=True)
class ThrowSeries(Generic[TallyT]):
    """Throw n is the same however the series was cut up, and the same as on the command line.

    For that, the experiment's short batch must be the start of its full one.
    """

    experiment: Experiment[TallyT]
    seed: int
    throws: int = 0
    tally: TallyT | None = None
    of_full_batches: TallyT | None = None

    def carried_to(self, goal: int) -> Iterator[Self]:
        size = self.experiment.batch_size
        batches, before = self.throws // size, self.of_full_batches
        full, start = before, batches * size
        for progress in simulate(Job(self.experiment, goal - start, self.seed), from_batch=batches):
            tally = progress.tally if before is None else before + progress.tally
            if progress.done % size == 0:
                full = tally
            yield replace(self, throws=start + progress.done, tally=tally, of_full_batches=full)
