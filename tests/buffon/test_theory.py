import math

import numpy as np
import pytest
from scipy import stats

from mcdesk.buffon import theory
from mcdesk.buffon.setup import NeedleSetup, Variant


@pytest.mark.parametrize(
    ("length", "crossings", "variance"),
    [
        (0.25, 0.15915494309189535, 52.142948959510264),
        (1, 0.6366197723675814, 5.6335339390605474),
        (1.5, 0.954929658551372, 4.282560397409367),
        (2, 1.2732395447351628, 3.190652157106397),
        (5, 3.183098861837907, 2.455598599056984),
        (10, 6.366197723675814, 2.34476714365548),
    ],
)
def test_parallel_lines_match_the_closed_forms(length, crossings, variance):
    setup = NeedleSetup(length=length)
    assert theory.mean_score(setup) == pytest.approx(crossings)
    assert theory.estimate_variance(setup) == pytest.approx(variance)


def test_very_long_needles_approach_their_limit():
    limit = math.pi**2 * (math.pi**2 / 8 - 1)
    assert theory.estimate_variance(NeedleSetup(length=100)) == pytest.approx(limit, rel=1e-3)


@pytest.mark.parametrize(
    ("length", "score", "variance"),
    [
        (0.5, 0.5570423008216338, 7.848267987653393),
        (1, 0.954929658551372, 0.4658211590105814),
        (1 + 1e-9, 4 / math.pi, 1.7577493540230718),  # from here on, crossings are counted
    ],
)
def test_the_grid_matches_the_closed_forms(length, score, variance):
    setup = NeedleSetup(Variant.GRID, length)
    assert theory.mean_score(setup) == pytest.approx(score)
    assert theory.estimate_variance(setup) == pytest.approx(variance)


def test_bending_keeps_the_mean():
    assert theory.mean_score(NeedleSetup(Variant.BENT, 2.5)) == pytest.approx(1.5915494309189535)


def test_each_decimal_takes_a_hundred_times_the_throws():
    needed = [theory.throws_for_decimals(NeedleSetup(), decimals) for decimals in range(1, 6)]
    assert needed == [8657, 865_640, 86_563_955, 8_656_395_457, 865_639_545_676]
    assert [theory.good_decimals(NeedleSetup(), n) for n in (0, 8656, 8657, 2**33 * 2)] == [
        0,
        0,
        1,
        4,
    ]


@pytest.mark.parametrize("throws", [300, 10_000, 10**10])
def test_the_band_holds_95_percent_of_estimates(throws):
    (low,), (high,) = theory.band(NeedleSetup(), np.array([float(throws)]))
    crossings = stats.binom(throws, 2 / math.pi)
    inside = crossings.cdf(2 * throws / low) - crossings.cdf(2 * throws / high)
    assert inside == pytest.approx(0.95, abs=0.01)
