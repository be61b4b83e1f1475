import threading

import numpy as np
import pytest

from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError


class Draws:
    """Its tally is the list of numbers drawn, so order and repeats show."""

    batch_size = 10

    def __init__(self):
        self.batches_run = 0

    def run(self, rng, trials):
        self.batches_run += 1
        return rng.random(trials).tolist()


def test_batches_follow_their_own_seed_sequence_in_order():
    expected = [
        number
        for batch, size in enumerate([10, 10, 5])
        for number in np.random.Generator(
            np.random.SFC64(np.random.SeedSequence(7, spawn_key=(batch,)))
        ).random(size)
    ]
    assert last(simulate(Job(Draws(), 25, seed=7))).tally == expected


@pytest.mark.parametrize("threads", [2, 3, 16])
def test_threads_do_not_change_the_numbers(threads):
    job = Job(Draws(), 995)
    assert last(simulate(job, threads)) == last(simulate(job, 1))


def test_progress_counts_up_to_the_total():
    steps = list(simulate(Job(Draws(), 25)))
    assert [(step.done, step.finished) for step in steps] == [(10, False), (20, False), (25, True)]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_small_opening_batch_runs_alone_and_repeats_no_number(threads):
    experiment, whole = Draws(), last(simulate(Job(Draws(), 30))).tally
    steps = simulate(Job(experiment, 20), threads, opening=3)
    assert (next(steps).done, experiment.batches_run) == (3, 1)
    assert last(steps).tally == whole[:3] + whole[10:27]
    assert last(simulate(Job(Draws(), 2), threads, opening=3)).tally == whole[:2]


def test_a_job_can_carry_on_from_another():
    first = last(simulate(Job(Draws(), 20))).tally
    rest = last(simulate(Job(Draws(), 20), from_batch=2)).tally
    assert first + rest == last(simulate(Job(Draws(), 40))).tally


def test_closing_stops_the_work_and_its_threads():
    experiment, before = Draws(), threading.active_count()
    steps = simulate(Job(experiment, 10**12), threads=2)
    next(steps)
    steps.close()
    assert experiment.batches_run <= 5
    assert threading.active_count() == before


@pytest.mark.parametrize(("trials", "seed", "cause"), [(0, 1, "trials"), (5, -1, "seed")])
def test_an_impossible_job_is_refused(trials, seed, cause):
    with pytest.raises(InputError, match=cause):
        Job(Draws(), trials, seed)
