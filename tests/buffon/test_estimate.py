import math

import numpy as np
import pytest
from scipy import stats

from mcdesk.buffon.estimate import IntervalKind, from_counts, from_totals
from mcdesk.buffon.needles import NeedleCounts, throw
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.engine.batches import batch_rng
from mcdesk.errors import InputError

SEEDS = 1000


def holds_pi(found):
    return found is not None and found.low <= math.pi <= found.high


def test_127_of_200():
    found = from_totals(1, 200, 127)
    expected = (3.1496062992125986, 2.8499505036926505, 3.545056074997803)
    assert (found.pi, found.low, found.high) == pytest.approx(expected, rel=1e-10)
    assert found.interval_kind is IntervalKind.EXACT


def test_the_exact_interval_has_its_known_coverage():
    covered = [count for count in range(201) if holds_pi(from_totals(1, 200, count))]
    assert stats.binom.pmf(covered, 200, 2 / math.pi).sum() == pytest.approx(0.9606283981784358)


@pytest.mark.parametrize("throws", [30, 2000])
@pytest.mark.parametrize(
    "setup",
    [NeedleSetup(variant, length) for variant in Variant for length in (0.5, 2)],
    ids=str,
)
def test_intervals_hold_pi_for_about_95_percent_of_seeds(setup, throws):
    samples = (NeedleCounts.of(throw(setup, batch_rng(seed, 0), throws)) for seed in range(SEEDS))
    coverage = np.mean([holds_pi(from_counts(setup, counts)) for counts in samples])
    assert 0.925 <= coverage <= (0.99 if throws == 30 else 0.975)


def test_totals_of_long_needles_give_an_approximate_interval_that_covers():
    samples = [
        NeedleCounts.of(throw(NeedleSetup(length=2), batch_rng(seed, 0), 100))
        for seed in range(SEEDS)
    ]
    found = [from_totals(2, 100, counts.crossings) for counts in samples]
    assert {each.interval_kind for each in found} == {IntervalKind.APPROXIMATE}
    assert np.mean([holds_pi(each) for each in found]) == pytest.approx(0.95, abs=0.025)


def test_long_needles_take_their_interval_from_the_sample_variance():
    crossings = np.repeat([0, 1, 2], [10_000, 80_000, 10_000])  # far steadier than in theory
    counts = NeedleCounts(100_000, 90_000, int(crossings.sum()), int((crossings**2).sum()))
    found, reach = from_counts(NeedleSetup(length=2), counts), 1.959964 * stats.sem(crossings)
    assert (found.low, found.high) == pytest.approx((4 / (1 + reach), 4 / (1 - reach)), rel=1e-5)


def test_counts_past_32_bits():
    found = from_totals(1, 10**10, 6_366_197_724)
    assert found.pi == pytest.approx(math.pi, abs=1e-9)
    assert found.high - found.low == pytest.approx(2 * 1.959964 * 2.37350667e-5, rel=1e-4)


def test_no_crossing_gives_no_estimate():
    assert from_totals(1, 5, 0) is None
    assert from_counts(NeedleSetup(Variant.BENT), NeedleCounts()) is None


@pytest.mark.parametrize(("length", "most"), [(0.5, 10), (1, 10), (1.5, 20), (2, 20), (2.1, 30)])
def test_too_many_crossings_are_named(length, most):
    assert from_totals(length, 10, most)
    with pytest.raises(InputError, match=f"10 throws cannot give {most + 1} crossings"):
        from_totals(length, 10, most + 1)
