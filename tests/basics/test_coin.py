import numpy as np
import pytest
from scipy import stats

from mcdesk.basics import coin, coin_words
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
    assert list(run.latest) == np.diff(heads[:tosses], prepend=0)[-30:].tolist()


def test_a_run_past_32_bits_stays_small_and_fair():
    tosses = 2**32 + 1
    run = last(simulate(Job(coin.Tossing(), tosses))).tally
    assert len(run.tosses) < 1000
    assert [at for at, _ in coin.milestones(run)] == [*(10**n for n in range(1, 10)), tosses]
    assert np.all(np.abs(run.leads) <= 4.5 * np.sqrt(run.tosses))


def test_seven_of_ten():
    odds = coin.split_odds(7, 10)
    assert (odds.exactly, odds.as_lopsided) == (0.1171875, 0.34375)
    assert "is nothing unusual" in coin_words.split_verdict(odds)
    assert "is unusual" in coin_words.split_verdict(coin.split_odds(70, 100))


@pytest.mark.parametrize(
    ("heads", "size"),
    [(0, 1), (5, 10), (3, 11), (540, 1000), (5067, 10_000), (0, 2000), (1000, 2001)],
)
def test_the_odds_of_a_set_are_the_two_sided_binomial_test(heads, size):
    expected = stats.binomtest(heads, size).pvalue
    assert coin.split_odds(heads, size).as_lopsided == pytest.approx(expected)
    assert coin.split_odds(heads, size).exactly == pytest.approx(stats.binom.pmf(heads, size, 0.5))


@pytest.mark.parametrize(("heads", "size"), [(7, 10), (0, 999), (2048, 4040), (10**9, 2 * 10**9)])
def test_simulated_sets_follow_the_exact_odds_bin_by_bin(heads, size):
    sets = coin.TossingSets(heads, size)
    counts, exact = last(simulate(Job(sets, 100_000))).tally, coin.chances_between(sets.edges, size)
    assert len(counts) <= coin.MOST_BARS
    assert sets.edges[0] <= heads < sets.edges[-1]
    assert exact == pytest.approx(np.diff(stats.binom.cdf(sets.edges - 1, size, 0.5)), abs=1e-9)
    assert np.all(np.abs(counts - 100_000 * exact) <= 4.5 * np.sqrt(100_000 * exact) + 2)


@pytest.mark.parametrize("tosses", [1, 2, 9, 10, 1000, 2001, 10**6])
def test_the_mean_gap(tosses):
    heads = np.arange(tosses + 1)
    expected = (np.abs(2 * heads - tosses) * stats.binom.pmf(heads, tosses, 0.5)).sum()
    assert coin.mean_gap(tosses) == pytest.approx(expected, rel=1e-10)


def test_more_heads_than_tosses_are_named():
    with pytest.raises(InputError, match="10 tosses cannot give 11 heads"):
        coin.split_odds(11, 10)
