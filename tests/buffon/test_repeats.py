import math

import numpy as np
import pytest

from mcdesk.buffon import theory, words
from mcdesk.buffon.repeats import SETUP, RepeatingRuns
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job


def test_a_hundred_times_the_throws_make_the_error_ten_times_smaller():
    experiment = RepeatingRuns(100)
    runs = last(simulate(Job(experiment, 1000))).tally
    errors = np.abs(experiment.estimates(runs) - math.pi)
    assert errors[:, 0].mean() / errors[:, -1].mean() == pytest.approx(10, rel=0.1)
    margins = [theory.margin(SETUP, throws) for throws in experiment.stages]
    assert (errors < margins).mean(axis=0) == pytest.approx([0.95] * 5, abs=0.025)
    assert np.mean([run.short.holds_pi for run in runs]) == pytest.approx(0.95, abs=0.025)
    assert [run.short.pi for run in runs] == experiment.estimates(runs)[:, 0].tolist()


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (2.404, "2.4"),
        (8657, "8,700"),
        (996_000, "1 million"),
        (86_563_955, "87 million"),
        (8_656_395_457, "8.7 billion"),
        (8.66e15, "8,700 trillion"),
    ],
)
def test_rough_counts_have_two_figures(count, text):
    assert words.roughly(count) == text
