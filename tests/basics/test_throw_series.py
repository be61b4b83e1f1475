import itertools

import pytest

from mcdesk.basics.coin import Tossing
from mcdesk.basics.die import Die
from mcdesk.basics.throw_series import ThrowSeries
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job


@pytest.mark.parametrize(
    ("experiment", "counted"),
    [(Die(), lambda faces: faces.counts), (Tossing(), lambda run: run.heads[-1])],
    ids=["die", "coin"],
)
def test_however_it_is_cut_up_a_series_is_the_engines_job(experiment, counted):
    size, series = experiment.batch_size, ThrowSeries(experiment, seed=3)
    for goal in itertools.accumulate((1, 1, 70, size - 73, 1, 1, 2 * size, 1)):
        before, series = series, last(series.carried_to(goal))
        whole = last(simulate(Job(experiment, goal, 3))).tally
        assert (series.throws, series.tally.latest) == (goal, whole.latest)
        assert counted(series.tally) == counted(whole)
        if goal == before.throws + 1 > 1:
            assert series.tally.latest[-2] == before.tally.latest[-1]
