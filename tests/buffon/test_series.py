import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcdesk.buffon import series as module
from mcdesk.buffon.needles import NeedleCounts, Throwing, throw
from mcdesk.buffon.series import NeedleSeries, carry_on
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job


@settings(max_examples=20)
@given(
    st.sampled_from(Variant),
    st.lists(st.sampled_from([1, 10, 1000, 65_535, 65_536, 100_000]), min_size=1, max_size=4),
)
def test_however_it_is_cut_up_a_series_is_the_engines_job(variant, drops):
    series = start = NeedleSeries(NeedleSetup(variant), seed=4)
    for goal in itertools.accumulate(drops):
        series = series.extended_to(goal)
    whole = start.extended_to(sum(drops))
    assert series.counts == last(simulate(Job(Throwing(series.setup), sum(drops), 4))).tally
    assert series.history == whole.history
    assert np.array_equal(series.recent.y, whole.recent.y)


def test_the_history_is_the_running_count():
    series = NeedleSeries(NeedleSetup(length=2)).extended_to(100_000)
    each = np.concatenate([throw(series.setup, batch_rng(1, batch)).crossings for batch in (0, 1)])
    assert [point.throws for point in series.history[:10]] == list(range(1, 11))
    assert all(
        (hits, crossings) == (np.count_nonzero(each[:throws]), each[:throws].sum())
        for throws, hits, crossings in series.history
    )
    assert np.array_equal(series.recent.crossings, each[100_000 - len(series.recent) : 100_000])


@pytest.mark.parametrize("boundary", [2**31, 2**32])
def test_a_series_carries_on_past_32_bits(boundary):
    before = NeedleCounts(boundary - 10, *[round((boundary - 10) * 2 / math.pi)] * 3)
    series = NeedleSeries(NeedleSetup(), counts=before).extended_to(boundary + 10)
    assert series.throws == boundary + 10
    assert series.score == before.crossings + int(series.recent.crossings.sum())
    assert series.estimate.low < math.pi < series.estimate.high


def test_the_pace_follows_the_clock(monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds

    monkeypatch.setattr(module, "time", clock := Clock())
    first_seen = {}
    for series in carry_on(NeedleSeries(NeedleSetup()), 4, per_second=1):
        first_seen.setdefault(series.throws, clock.now)
    assert first_seen == pytest.approx({1: 0, 2: 1, 3: 2, 4: 3}, abs=0.03)
