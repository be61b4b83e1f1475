from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.backtest import Call, calibration, log_loss
from mcdesk.tournament.game import Game, HeadToHead
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.models.curve import drawishness_for, win_and_draw
from mcdesk.tournament.models.learning import learn
from mcdesk.tournament.models.model import Pairs
from mcdesk.tournament.models.settings import Factor, ModelSettings
from mcdesk.tournament.player import Player
from tests.tournaments import written


def odds(event):
    return model_for(event).odds(Pairs.of([Game(0, 1)]))[0]


def expected(event):
    return odds(event) @ [1, 0.5, 0]


def match(white, black, games="A B *", **fields):
    return replace(written(games, **fields), players=(Player("A", white), Player("B", black)))


@pytest.mark.parametrize(
    ("rating", "low", "high"),
    [
        (1200, 0.18, 0.22),
        (1800, 0.30, 0.34),
        (2450, 0.47, 0.53),
        (2750, 0.6, 0.7),
        (2850, 0.6, 0.7),
        (None, 0.15, 0.3),
    ],
)
def test_draws_between_equals_rise_with_the_level(rating, low, high):
    assert low < odds(match(rating, rating))[1] < high


def test_a_favourite_by_250_points_scores_about_80_percent():
    both_colours = (expected(match(2650, 2400)) + 1 - expected(match(2400, 2650))) / 2
    assert both_colours == pytest.approx(0.8, abs=0.03)


@pytest.mark.parametrize("black", [100, 1200, 2000, 2850, 4000])
def test_odds_are_chances_and_more_rating_never_hurts(black):
    rows = np.array([odds(match(white, black)) for white in range(100, 4001, 100)])
    assert (rows >= 0).all()
    assert rows.sum(axis=1) == pytest.approx(1)
    assert (np.diff(rows @ [1, 0.5, 0]) > 0).all()


def test_the_split_keeps_elos_expectation_and_solves_its_equation():
    leads = np.linspace(-900, 900, 19)
    win, draw = win_and_draw(leads, 0.3)
    assert win + draw / 2 == pytest.approx(1 / (1 + 10 ** (-leads / 400)))
    assert draw == pytest.approx(2 * np.exp(0.3) * np.sqrt(win * (1 - win - draw)))
    assert drawishness_for(draw[3], leads[3]) == pytest.approx(0.3)


@pytest.mark.parametrize("rate", [0, 0.26, 0.8])
def test_the_users_draw_rate_holds_between_equals(rate):
    assert odds(match(2600, 2600, model=ModelSettings(draw_rate=rate)))[1] == pytest.approx(
        rate, abs=0.015
    )


def with_everything():
    event = match(
        2500, 2400, "A B 1-0, B A =, A B =, B A 0-1", head_to_head=(HeadToHead(0, 1, 9, 1, 0),)
    )
    return event.with_player(0, replace(event.players[0], adjustment=30))


@pytest.mark.parametrize("factor", Factor)
def test_each_factor_does_something_and_can_be_switched_off(factor):
    event = with_everything()
    without = replace(event, model=ModelSettings(switched_off=frozenset([factor])))
    assert np.abs(odds(without) - odds(event)).max() > 1e-4


def test_with_every_factor_off_nothing_tells_the_players_apart():
    event = replace(with_everything(), model=ModelSettings(switched_off=frozenset(Factor)))
    assert expected(event) == pytest.approx(0.5)


def test_results_teach_form_and_draw_habits_but_forfeits_do_not():
    def after(result, rating=2500):
        return match(rating, rating, ", ".join([f"A B {result}"] * 6))

    assert expected(after("0-1")) < expected(after("*")) < expected(after("1-0"))
    assert odds(after("="))[1] > odds(after("*"))[1]
    assert odds(after("+/-")) == pytest.approx(odds(after("*")))
    assert expected(after("1-0", rating=None)) > expected(after("1-0")) + 0.1


def test_head_to_head_gets_little_weight_whichever_way_it_is_written():
    one, other = (
        expected(match(2700, 2700, head_to_head=(record,)))
        for record in (HeadToHead(0, 1, 5, 5, 0), HeadToHead(1, 0, 0, 5, 5))
    )
    assert one == pytest.approx(other)
    assert 0 < one - expected(match(2700, 2700)) < 0.03


def test_the_trials_odds_average_to_the_odds_shown():
    event = match(1500, None, "A B 1-0, A B *")
    model = model_for(event)
    white, black = model.draw_strengths(batch_rng(1, 0), 400_000)[:2]
    ratio, drawishness = model.matchups(Pairs.of([Game(0, 1)]))
    win, draw = model.split(ratio * white / black, drawishness)
    assert win.std() > 0.1
    assert [win.mean(), draw.mean()] == pytest.approx(odds(event)[:2], abs=0.002)


def test_learning_finds_the_same_peak_as_a_general_optimiser():
    rng = np.random.default_rng(1)
    design, logits, observed = (
        rng.normal(size=(40, 3)),
        rng.normal(5, size=40),
        rng.random(40) < 0.1,
    )
    sd = np.array([0.1, 1, 10])

    def surprise(values):
        lead = logits + design @ values
        return (np.logaddexp(0, lead) - observed * lead).sum() + ((values / sd) ** 2).sum() / 2

    belief = learn(design, logits, observed, np.ones(40), sd)
    assert belief.mean == pytest.approx(minimize(surprise, np.zeros(3)).x, abs=1e-4)


def test_log_loss_and_calibration_by_hand():
    calls = [
        Call(np.array([0.75, 0.25]), np.array(truth)) for truth in ([1, 0], [1, 0], [0.5, 0.5])
    ]
    assert log_loss(calls) == pytest.approx(-(2.5 * np.log(0.75) + 0.5 * np.log(0.25)) / 3)
    assert calibration(calls) == [pytest.approx((0.25, 1 / 6, 3)), pytest.approx((0.75, 5 / 6, 3))]
