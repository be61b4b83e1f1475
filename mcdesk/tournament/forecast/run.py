"""From a job to ever sharper forecasts."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

import numpy as np

from mcdesk.engine.batches import in_order, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError
from mcdesk.tournament.forecast.forecast import Forecast, statuses
from mcdesk.tournament.forecast.job import ForecastJob, Question
from mcdesk.tournament.forecast.tally import ForecastTally, count_units
from mcdesk.tournament.kernels.kernel import Endings, Kernel


def forecasts(job: ForecastJob, threads: int | None = None) -> Generator[Forecast, None, None]:
    """Each one stands alone, and the last is the answer. Closing the generator stops the work."""
    if reason := job.tournament.obstacle:
        raise InputError(reason)
    kernel = job.kernel()
    if endings := kernel.endings():
        yield from _enumerated(job, kernel, endings, threads)
    else:
        for forecast in sampled(job, kernel, threads):
            yield forecast
        yield from _proven(forecast)


def sampled(job: ForecastJob, kernel: Kernel, threads: int | None = None) -> Iterator[Forecast]:
    known = statuses(kernel.plainly_out)
    questions = job.questions | ({count_units} if kernel.expected_units is None else set())
    trials = Job(_Trials(kernel, questions), job.trials, job.seed)
    for step in simulate(trials, threads, opening=kernel.opening_batch):
        yield Forecast(job, kernel, step.tally, known, step.done, step.total)


@dataclass(frozen=True)
class _Trials:
    """The kernel plays, and the questions count."""

    kernel: Kernel
    questions: frozenset[Question]

    @property
    def batch_size(self) -> int:
        return self.kernel.batch_size

    def run(self, rng: np.random.Generator, trials: int) -> ForecastTally:
        return ForecastTally.of(self.kernel, self.kernel.play(rng, trials), self.questions)


def _proven(forecast: Forecast) -> Iterator[Forecast]:
    """Asks the kernel about each player who won no trial."""
    out = forecast.kernel.plainly_out.copy()
    for player in np.flatnonzero(~out).tolist():
        if player not in forecast.tally.wins_seen:
            if forecast.kernel.is_out(player):
                out[player] = True
                forecast = replace(forecast, statuses=statuses(out))
            yield forecast  # gives the caller a moment to stop


def _enumerated(
    job: ForecastJob, kernel: Kernel, endings: Endings, threads: int | None
) -> Iterator[Forecast]:
    preview = None
    if endings.chunks > 1:  # part of an enumeration says nothing, so show a sample meanwhile
        one_batch = replace(job, trials=kernel.opening_batch or kernel.batch_size)
        preview = replace(next(sampled(one_batch, kernel, 1)), job=job, total=endings.count)
        yield preview

    def count_chunk(index: int) -> ForecastTally:
        return ForecastTally.of(kernel, endings.chunk(index), job.questions)

    tallies = in_order(count_chunk, endings.chunks, threads)
    tally = next(tallies)
    for more in tallies:
        tally += more
        if preview:
            yield preview  # gives the caller a moment to stop
    known = statuses(kernel.plainly_out | ~np.isin(range(len(tally.places)), list(tally.wins_seen)))
    yield Forecast(job, kernel, tally, known, endings.count, endings.count, enumerated=True)
