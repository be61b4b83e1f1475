import math

import numpy as np
import pytest
from scipy import stats

from mcdesk.buffon import lazzarini
from mcdesk.buffon.estimate import from_totals
from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job


def test_his_counts_give_355_over_113_inside_a_wide_interval():
    found = from_totals(lazzarini.SETUP.length, lazzarini.THROWS, lazzarini.CROSSINGS)
    expected = (355 / 113, 3.0447717947349955, 3.245105061100001)
    assert (found.pi, found.low, found.high) == pytest.approx(expected, rel=1e-10)


def test_the_exact_luck():
    odds = lazzarini.exact_luck()
    assert odds.fixed[-1] == pytest.approx(0.013692055068947743)
    assert odds.stopping[[1, 2, 3, 5]] == pytest.approx(
        [0.9232318685993072, 0.8112312816356766, 0.581643176582779, 0.2887341320782101]
    )
    binomial = stats.binom.pmf(np.arange(3409), 3408, 5 / 3 / math.pi)
    assert odds.by_crossings == pytest.approx(binomial, abs=1e-13)


def test_six_decimals_mean_355_over_113_and_nothing_else():
    throws = np.arange(1, lazzarini.THROWS + 1)
    nearest = np.round(5 * throws / 3 / math.pi)
    right = np.abs(5 * throws / 3 / nearest - math.pi) < lazzarini.TOLERANCES[-1]
    assert throws[right].tolist() == list(range(213, 3409, 213))
    assert nearest[right].tolist() == list(range(113, 1809, 113))


def test_thrown_repeats_agree_with_the_exact_luck():
    tally, odds = (
        last(simulate(Job(lazzarini.RepeatingLazzarini(), 5010))).tally,
        lazzarini.exact_luck(),
    )
    assert tally.by_crossings.sum() == 5010
    assert tally.by_crossings[lazzarini.CROSSINGS] == tally.fixed[-1]
    for count, chance in zip(
        [*tally.fixed, *tally.stopping], [*odds.fixed, *odds.stopping], strict=True
    ):
        assert stats.binomtest(int(count), 5010, chance).pvalue > 0.001
