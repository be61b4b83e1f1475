import pytest
from scipy.stats import binomtest

from mcdesk.engine.intervals import clopper_pearson, wilson

CASES = [(0, 10), (10, 10), (1, 3), (127, 200), (3, 1_000_000)]


@pytest.mark.parametrize(("successes", "trials"), CASES)
def test_wilson_agrees_with_scipy(successes, trials):
    expected = binomtest(successes, trials).proportion_ci(method="wilson")
    assert wilson(successes / trials, trials) == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("successes", "trials"), CASES)
def test_clopper_pearson_agrees_with_the_inverted_binomial_test(successes, trials):
    expected = binomtest(successes, trials).proportion_ci(method="exact")
    assert clopper_pearson(successes, trials) == pytest.approx(tuple(expected), rel=1e-5)
