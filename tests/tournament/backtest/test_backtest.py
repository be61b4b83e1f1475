from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.formats.saved.examples import past_events
from mcdesk.tournament.backtest.backtest import backtests
from mcdesk.tournament.backtest.replay import Goal, Level, Moment
from mcdesk.tournament.backtest.scoring import Prediction, calibration, favourites, log_loss
from mcdesk.tournament.models.constants import FITTED
from mcdesk.tournament.models.settings import ModelSettings, Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from tests.benchmarks.fitting.likelihood import fit
from tests.benchmarks.fitting.stacked_events import StackedEvents
from tests.tournaments import random_event, written


def replayed(*events, trials=500):
    return last(backtests(events, trials, seed=1))


@pytest.fixture(scope="module")
def bundled():
    return past_events()


@pytest.fixture(scope="module")
def frome(bundled):
    return next(event for event in bundled if event.name.startswith("Frome"))


def test_log_loss_and_calibration_by_hand():
    calls = [
        Prediction(np.array([0.75, 0.25]), np.array(truth))
        for truth in ([1, 0], [1, 0], [0.5, 0.5])
    ]
    assert log_loss(calls) == pytest.approx(-(2.5 * np.log(0.75) + 0.5 * np.log(0.25)) / 3)
    assert calibration(calls) == [pytest.approx((0.25, 1 / 6, 3)), pytest.approx((0.75, 5 / 6, 3))]


def test_there_are_as_many_favourites_as_places():
    call = Prediction(np.array([0.5, 0.9, 0.2, 0.6, 0.8]), np.array([1, 1, 0, 0.5, 0.5]))
    assert favourites([call]) == pytest.approx((3, 2, 2.3, 1, 3))


def test_true_chances_stay_within_the_range_19_times_in_20():
    rng = np.random.default_rng(1)
    chances = rng.dirichlet(np.ones(4), 60)
    inside = []
    for _ in range(500):
        counts = favourites(list(map(Prediction, chances, rng.multinomial(1, chances))))
        inside.append(counts.fewest <= counts.observed <= counts.most)
    assert 0.94 < np.mean(inside) < 0.985


def test_players_who_share_a_place_share_what_came_true():
    event = written(
        "A B 1-0, A C 1-0, A D 1-0, B C =, C D =, D B =, A E 1-0", rules=PRESETS["lots"]
    )
    backtest = replayed(event)
    [first], [top_three] = (backtest.places(goal, Moment.START) for goal in Goal)
    assert first.happened.tolist() == [1, 0, 0, 0, 0]
    assert top_three.happened == pytest.approx([1, 2 / 3, 2 / 3, 2 / 3, 0])
    assert (first.chances.sum(), top_three.chances.sum()) == pytest.approx((1, 3))


def test_an_unfinished_event_has_only_its_games_scored_and_a_match_has_no_top_three():
    unfinished, match = replayed(written("A B 1-0, B A *"), written("A B 1-0, B A =")).replays
    assert (unfinished.played, unfinished.places) == (1, {})
    assert {goal for goal, _ in match.places} == {Goal.FIRST_PLACE}


def test_forfeits_alone_are_nothing_to_test_on():
    with pytest.raises(InputError, match="no played games"):
        replayed(written("A B +/-"))


def test_a_swiss_is_replayed_without_its_later_results_pairings_or_absences(frome):
    """Half-way is after round 2, when the pairings of round 3 are out."""
    seats = np.random.default_rng(1).permutation(len(frome.players)).tolist()

    def altered(game):
        if game.round > 3:
            game = replace(game, white=seats[game.white], black=seats[game.black])
        return replace(game, result=Result.BLACK_WINS) if game.round > 2 else game

    byes = (replace(bye, player=seats[bye.player]) if bye.round > 3 else bye for bye in frome.byes)
    other = replace(frome, games=tuple(map(altered, frome.games)), byes=tuple(byes))
    real, fake = replayed(frome, other).replays
    early = [game.round <= 3 for game in frome.games]
    assert (real.odds[early] == fake.odds[early]).all()
    assert len(real.places) == 4
    for key, call in real.places.items():
        assert (call.chances == fake.places[key].chances).all()
    first = (Goal.FIRST_PLACE, Moment.START)
    assert (real.places[first].happened != fake.places[first].happened).any()


def test_events_are_grouped_by_speed_and_by_the_mean_rating():
    blitz = ModelSettings(speed=Speed.BLITZ)
    events = [written("A B =", rating) for rating in (None, 1999, 2000, 2500)]
    groups = replayed(*events, written("A B =", 2700, model=blitz)).groups()
    assert {key: part.done for key, part in groups.items()} == {
        (Speed.CLASSICAL, None): 4,
        (Speed.CLASSICAL, Level.AMATEUR): 2,
        (Speed.CLASSICAL, Level.MASTER): 1,
        (Speed.CLASSICAL, Level.ELITE): 1,
        (Speed.BLITZ, None): 1,
        (Speed.BLITZ, Level.ELITE): 1,
    }


def test_the_fit_scores_the_same_model_as_the_backtest(bundled):
    events = bundled[8:16]
    calls = replayed(*events, trials=2).games
    shown = np.concatenate([(chances * happened).sum(axis=1) for chances, happened in calls])
    assert np.exp(StackedEvents(events).log_chances(FITTED)) == pytest.approx(shown, abs=0.001)


def test_the_fit_finds_a_planted_advantage_for_white():
    results = [Result.WHITE_WINS] * 2 + [Result.DRAW] * 2 + [Result.BLACK_WINS]  # 60%, or 70 points
    events = [random_event(seed, 2, cycles=4, results=results) for seed in range(500)]
    events = [
        replace(event, players=tuple(replace(player, rating=2800) for player in event.players))
        for event in events
    ]
    constants = fit(StackedEvents(events), np.ones(2000), FITTED)
    assert constants.elite_white_advantage == pytest.approx(70, abs=16)
    assert constants.worth_on_national == FITTED.worth_on_national
