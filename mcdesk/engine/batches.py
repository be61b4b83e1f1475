"""The one loop that runs every experiment."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

import numpy as np

from mcdesk.engine.experiment import Job, Progress, Tally
from mcdesk.engine.memory import reuse_freed_memory
from mcdesk.limits import Limit
from mcdesk.wording import phrase

THREADS = Limit(phrase("The number of threads"), 1, 256)
# Each thread holds a batch in memory, and past this many they only queue for the interpreter lock.
MOST_THREADS_USED = 6

TallyT = TypeVar("TallyT", bound=Tally)
T = TypeVar("T")


def batch_rng(seed: int, batch: int) -> np.random.Generator:
    return np.random.Generator(np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(batch,))))


def thread_count(asked: int | None = None) -> int:
    return min(asked or os.cpu_count() or 1, MOST_THREADS_USED)


def simulate(
    job: Job[TallyT], threads: int | None = None, *, opening: int = 0, from_batch: int = 0
) -> Generator[Progress[TallyT], None, None]:
    """Yields the running total after each batch. Closing the generator stops the work.

    Batches merge in order, so a seed gives the same counts on any number of threads. A first
    batch of `opening` trials runs before any thread starts, so that its figures come quickly.
    `from_batch` passes over the random numbers of earlier batches, which another job has used.
    """
    size, done = job.experiment.batch_size, min(opening, job.trials)
    starts, total = range(done, job.trials, size), None
    if opening:
        reuse_freed_memory()
        total = job.experiment.run(batch_rng(job.seed, from_batch), done)
        yield Progress(total, done, job.trials)

    def run_batch(index: int) -> TallyT:
        rng = batch_rng(job.seed, from_batch + bool(opening) + index)
        return job.experiment.run(rng, min(size, job.trials - starts[index]))

    for start, tally in zip(starts, in_order(run_batch, len(starts), threads), strict=True):
        total = tally if total is None else total + tally
        yield Progress(total, min(start + size, job.trials), job.trials)


def in_order(
    task: Callable[[int], T], count: int, threads: int | None = None
) -> Generator[T, None, None]:
    """task(0), task(1), ... computed on threads, only a few ahead so that memory stays flat."""
    threads = thread_count(threads)
    reuse_freed_memory()
    if threads == 1:  # nothing is begun ahead, so a stop waits for one task at most
        yield from map(task, range(count))
        return
    pool = ThreadPoolExecutor(threads, thread_name_prefix="mcdesk-batch")
    running: deque[Future[T]] = deque()
    try:
        for index in range(count):
            running.append(pool.submit(copy_context().run, task, index))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def last(results: Iterable[T]) -> T:
    """The final one of a stream of ever better results."""
    return deque(results, maxlen=1)[0]
