import numpy as np
import pytest
from scipy import stats

from mcdesk.basics import coin
from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError


@pytest.mark.parametrize("tosses", [1, 63, 64, 65, 5000])
def test_a_run_is_the_running_count_of_its_bits(tosses):
    words = batch_rng(2, 0).bit_generator.random_raw(100).tolist()
    heads = np.cumsum([word >> bit & 1 for word in words for bit in range(64)])
    run = coin.Tossing().run(batch_rng(2, 0), tosses)
    assert run.tosses[-1] == tosses
    assert run.heads.tolist() == heads[run.tosses - 1].tolist()


def test_a_run_past_32_bits_stays_small_and_fair():
    tosses = 2**32 + 1
    run = last(simulate(Job(coin.Tossing(), tosses))).tally
    assert len(run.tosses) < 1000
    assert [at for at, _ in coin.milestones(run)] == [*(10**n for n in range(1, 10)), tosses]
    assert np.all(np.abs(run.leads) <= 4.5 * np.sqrt(run.tosses))


def test_seven_of_ten():
    odds = coin.set_odds(7, 10)
    assert (odds.exactly, odds.as_lopsided) == (0.1171875, 0.34375)
    assert "unremarkable" in coin.set_summary(odds)
    assert "unusual" in coin.set_summary(coin.set_odds(70, 100))


@pytest.mark.parametrize(("heads", "size"), [(0, 1), (5, 10), (3, 11), (540, 1000)])
def test_the_odds_of_a_set_are_the_two_sided_binomial_test(heads, size):
    expected = stats.binomtest(heads, size).pvalue
    assert coin.set_odds(heads, size).as_lopsided == pytest.approx(expected)


def test_simulated_sets_follow_the_exact_odds():
    counts = last(simulate(Job(coin.Sets(10), 100_000))).tally
    assert stats.chisquare(counts, 100_000 * coin.set_odds(7, 10).by_heads).pvalue > 0.001


@pytest.mark.parametrize("tosses", [1, 2, 9, 10, 1000, 2001, 10**6])
def test_the_mean_gap(tosses):
    heads = np.arange(tosses + 1)
    expected = (np.abs(2 * heads - tosses) * stats.binom.pmf(heads, tosses, 0.5)).sum()
    assert coin.mean_gap(tosses) == pytest.approx(expected, rel=1e-10)


def test_more_heads_than_tosses_are_named():
    with pytest.raises(InputError, match="10 tosses cannot give 11 heads"):
        coin.set_odds(11, 10)
