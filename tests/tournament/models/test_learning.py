"""The curve and the learning, against equations and brute force."""

import numpy as np
import pytest

from mcdesk.tournament.models.curve import averaged_odds, drawishness_for, win_and_draw
from mcdesk.tournament.models.learning import Belief, Evidence, learn


def logistic(logits):
    return 1 / (1 + np.exp(-logits))


def test_the_split_keeps_elos_expectation_and_solves_its_equation():
    leads = np.linspace(-900, 900, 19)
    win, draw = win_and_draw(leads, 0.3)
    assert win + draw / 2 == pytest.approx(1 / (1 + 10 ** (-leads / 400)))
    assert draw[9] == pytest.approx(logistic(0.3))
    assert draw / (win * (1 - win - draw)) == pytest.approx(draw[9] / win[9] ** 2)


def test_averaged_odds_match_a_large_sample_of_leads():
    win, draw = win_and_draw(np.random.default_rng(1).normal(150, 330, 1_000_000), -0.5)
    averaged = averaged_odds(np.array(150.0), np.array(330.0), np.array(-0.5))
    assert averaged[:2] == pytest.approx([win.mean(), draw.mean()], abs=0.002)


@pytest.mark.parametrize("rate", [0, 0.05, 0.3, 0.45])
def test_drawishness_for_a_rate_gives_that_rate(rate):
    sds = np.array([0.0, 55, 170, 330])
    odds = averaged_odds(np.array(40.0), sds, drawishness_for(rate, 40, sds))
    assert odds[:, 1] == pytest.approx(rate, abs=0.002)


def random_problem(seed, sign, players=8, games=24):
    rng = np.random.default_rng(seed)
    white = rng.integers(players, size=games)
    black = (white + rng.integers(1, players, size=games)) % players
    shared = rng.normal(0, 0.15, (2, players))
    prior = Belief(np.zeros(players), rng.uniform(0.2, 1.2, players), shared)
    observed = rng.choice([0, 0.5, 1], games)
    return prior, Evidence(white, black, sign, rng.normal(size=games), observed, np.ones(games))


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("seed", range(3))
def test_learning_comes_close_to_bayes_rule_by_brute_force(seed, sign):
    prior, games = random_problem(seed, sign)
    errors = np.random.default_rng(0).normal(size=(100_000, 10))
    truths = errors[:, :8] * prior.own_sd + errors[:, 8:] @ prior.shared
    logits = games.expected + truths[:, games.white] + sign * truths[:, games.black]
    likelihood = np.exp((games.observed * logits - np.logaddexp(0, logits)).sum(axis=1))
    mean = np.average(truths, axis=0, weights=likelihood)
    sd = np.sqrt(np.average((truths - mean) ** 2, axis=0, weights=likelihood))

    belief = learn(prior, games, np.zeros(8, int))
    assert np.abs(mean).max() > 0.3
    assert belief.mean == pytest.approx(mean, abs=0.06)
    assert np.sqrt(belief.own_sd**2 + (belief.shared**2).sum(0)) == pytest.approx(sd, rel=0.15)


def test_events_learnt_in_one_go_do_not_affect_each_other():
    (prior, games), (other_prior, other) = random_problem(1, -1), random_problem(2, -1)
    other = other._replace(white=other.white + 8, black=other.black + 8)
    both = Evidence(*map(np.append, games, other))._replace(black_sign=-1)
    priors = Belief(*map(np.hstack, zip(prior, other_prior, strict=True)))
    together, alone = (
        learn(priors, both, np.repeat([0, 1], 8)),
        learn(prior, games, np.zeros(8, int)),
    )
    for part, expected in zip(together, alone, strict=True):
        assert part[..., :8] == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize("expected", [-20, -8, 0, 12])
def test_a_long_match_outweighs_any_rating(expected):
    sides, scores = np.zeros(20_000, int), np.resize([1, 1, 1, 0.0], 20_000)
    games = Evidence(sides, sides + 1, -1, np.full(20_000, expected), scores, np.ones(20_000))
    belief = learn(Belief(np.zeros(2), np.full(2, 0.7), np.zeros((0, 2))), games, np.zeros(2, int))
    assert logistic(expected + belief.mean @ (1, -1)) == pytest.approx(0.75, abs=0.005)
