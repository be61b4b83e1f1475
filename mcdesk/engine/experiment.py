"""What the engine runs: experiments, and jobs that say how often."""

from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

import numpy as np

from mcdesk.limits import Limit
from mcdesk.wording import phrase

TRIALS = Limit(phrase("The number of trials"), 1, 10**12)
SEED = Limit(phrase("The seed"), 0, 2**31 - 1)
DEFAULT_SEED = 1


class Tally(Protocol):
    """Counts that add up. Adding changes neither side, so a tally can cross threads."""

    def __add__(self, other: Self, /) -> Self: ...


TallyT_co = TypeVar("TallyT_co", bound=Tally, covariant=True)


class Experiment(Protocol[TallyT_co]):
    @property
    def batch_size(self) -> int:
        """Never depends on timing or cores. A stop waits for a batch, so keep one under 50 ms."""

    def run(self, rng: np.random.Generator, trials: int) -> TallyT_co:
        """A pure function of its arguments, called on several threads at once."""


@dataclass(frozen=True)
class Job(Generic[TallyT_co]):
    experiment: Experiment[TallyT_co]
    trials: int
    seed: int = DEFAULT_SEED

    def __post_init__(self) -> None:
        TRIALS.check(self.trials)
        SEED.check(self.seed)


@dataclass(frozen=True)
class Progress(Generic[TallyT_co]):
    """Everything counted so far."""

    tally: TallyT_co
    done: int
    total: int

    @property
    def finished(self) -> bool:
        return self.done == self.total
