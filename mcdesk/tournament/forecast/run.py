"""From a job to ever sharper forecasts."""

from collections.abc import Generator, Iterator
from dataclasses import replace

import numpy as np

from mcdesk.engine.batches import in_order, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError
from mcdesk.tournament.forecast.enumeration import Enumeration, can_enumerate, outcome_count
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.forecast.job import ForecastJob, obstacle
from mcdesk.tournament.forecast.proofs import is_eliminated, plainly_eliminated, statuses
from mcdesk.tournament.forecast.prospects import Prospects
from mcdesk.tournament.forecast.sampling import Sampling


def forecasts(job: ForecastJob, threads: int | None = None) -> Generator[Forecast, None, None]:
    """Each one stands alone, and the last is the answer. Closing the generator stops the work."""
    if reason := obstacle(job.tournament):
        raise InputError(reason)
    prospects = Prospects(job.tournament)
    if can_enumerate(prospects):
        yield from _enumerated(job, prospects, threads)
    else:
        for forecast in sampled(job, prospects, threads):
            yield forecast
        yield from _proven(forecast)


def sampled(
    job: ForecastJob, prospects: Prospects, threads: int | None = None
) -> Iterator[Forecast]:
    known = statuses(plainly_eliminated(prospects))
    for progress in simulate(Job(Sampling(job, prospects), job.trials, job.seed), threads):
        yield Forecast(job, prospects, progress.tally, known, progress.done, progress.total)


def _proven(forecast: Forecast) -> Iterator[Forecast]:
    """Asks the solver about each player who won no trial."""
    eliminated = plainly_eliminated(forecast.prospects)
    for player in np.flatnonzero(~eliminated & (forecast.tally.example_weights < 0)).tolist():
        eliminated[player] = is_eliminated(forecast.prospects, player)
        yield replace(forecast, statuses=statuses(eliminated))


def _enumerated(job: ForecastJob, prospects: Prospects, threads: int | None) -> Iterator[Forecast]:
    enumeration, outcomes = Enumeration(job, prospects), outcome_count(prospects)
    preview = None
    if enumeration.chunks > 1:  # part of an enumeration says nothing, so show a sample meanwhile
        first_batch = replace(job, trials=Sampling(job, prospects).batch_size)
        preview = replace(next(sampled(first_batch, prospects, threads=1)), job=job, total=outcomes)
        yield preview
    tallies = in_order(enumeration.chunk, enumeration.chunks, threads)
    tally = next(tallies)
    for more in tallies:
        tally += more
        if preview:
            yield preview  # gives the caller a moment to stop
    known = statuses(tally.example_weights < 0)
    yield Forecast(job, prospects, tally, known, outcomes, outcomes, enumerated=True)
