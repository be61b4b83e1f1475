"""The expected values are worked from FIDE's tables 8.1.1 and 8.1.2."""

import datetime
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.tournament.fide.rating_changes import rating_changes
from mcdesk.tournament.fide.ratings import RATING_LEAD, expected_percent
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.game import Game
from mcdesk.tournament.models.settings import ModelSettings, RatingList, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.expected_rating import count_unpaired_ratings, expected_change
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.swiss import swiss
from mcdesk.tournament.withdrawals import open_games
from tests.tournament import brute_force
from tests.tournaments import SIMPLE, random_event, written

STEPS = [
    *(3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153),
    *(162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344),
    *(357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735),
]
LEADS = [
    *(0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149),
    *(158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336),
    *(351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800),
]


def rated(games, ratings, **fields):
    event = written(games, **fields)
    players = (replace(p, rating=r) for p, r in zip(event.players, ratings, strict=True))
    return replace(event, players=tuple(players))


def so_far(event, player=0):
    return rating_changes(event).of(player)


def forecast(event, trials=20_000):
    return last(
        forecasts(ForecastJob(event, trials, questions=frozenset([count_unpaired_ratings])))
    )


def test_the_tables_are_fides():
    leads = np.arange(900)
    expected = expected_percent(2700 + 0 * leads, 2700 - leads, RatingList.FIDE)
    assert expected.tolist() == [50 + sum(lead > step for step in STEPS) for lead in leads]
    assert RATING_LEAD.tolist() == [-lead for lead in LEADS[:0:-1]] + LEADS


def test_a_change_and_a_performance():
    # Leads of -100, +50 and +500 (as 400) expect 0.36, 0.57 and 0.92. 2½ of 3 is 83%: 273.
    event = rated("A B 1-0, C A =, A D 1-0", [2000, 2100, 1950, 1500])
    assert so_far(event) == (3, 1850 + 273, pytest.approx(20 * (2.5 - 1.85)), (20, True))
    assert so_far(event, 3)[:3] == (1, 2000 - 800, pytest.approx(20 * -0.08))


def test_forfeits_and_unrated_opponents_do_not_count():
    event = rated("A B =, A C +/-, A D 0-1", [2000, 2100, 1950, None])
    assert so_far(event)[:3] == (1, 2100, pytest.approx(20 * 0.14))
    assert so_far(event, 2)[:3] == (0, None, 0)
    assert so_far(event, 3) == (1, 2800, None, None)


def test_from_2650_the_whole_difference_counts():
    assert so_far(rated("A B 1-0", [2650, 2150])).change == pytest.approx(10 * 0.04)
    assert so_far(rated("A B 1-0", [2650, 2150]), 1).change == pytest.approx(20 * -0.08)
    assert so_far(rated("A B 1-0", [2649, 2149])).change == pytest.approx(10 * 0.08)
    earlier = ModelSettings(rating_list=RatingList.FIDE_BEFORE_2024)
    assert so_far(rated("A B 1-0", [2650, 2150], model=earlier)).change == pytest.approx(0.8)


def test_k_is_the_players_then_the_events_then_a_guess():
    def k(event_k=None, **facts):
        event = written("A B 1-0", k_factor=event_k)
        return so_far(event.with_player(0, replace(event.players[0], **facts))).k

    junior = datetime.date.today().year - 18
    assert (k(30, k_factor=15), k(30)) == ((15, False), (30, False))
    assert [k(), k(rating=2400), k(rating=2350, title="IM")] == [(20, True), (10, True), (10, True)]
    ages = [k(birth_year=junior), k(birth_year=junior - 1), k(birth_year=junior, rating=2300)]
    assert [each.value for each in ages] == [40, 20, 20]


def test_k_times_the_games_stays_within_700():
    assert so_far(written(", ".join(["A B 1-0"] * 20), k_factor=40)).change == 35 * 10


def test_an_armageddon_and_three_points_change_nothing():
    event = written("A B 1/2-1/2 (1-0), A C 1-0, A D =", rules=PRESETS["norway"])
    assert so_far(event)[:3] == (3, 2125, 10)


def test_the_games_of_an_annulled_player_are_still_rated():
    event = random_event(1, 6, left=12, results=[Result.WHITE_WINS])
    gone = event.with_player(0, replace(event.players[0], withdrawn=True))
    assert gone.annulled
    assert [so_far(gone, p) for p in range(6)] == [so_far(event, p) for p in range(6)]
    assert expected_change(forecast(gone, 100), 0) == so_far(event).change


def test_only_the_games_of_one_speed_are_rated():
    event = random_event(1, 4, cycles=3, rules=PRESETS["rapid-and-blitz"])
    assert so_far(event).games == 3
    assert so_far(replace(event, model=ModelSettings(speed=Speed.BLITZ))).games == 6
    match = replace(
        knockout("Match", [Player("A", 2000), Player("B", 2000)], 2), rules=PRESETS["world-cup"]
    )
    for result in (Result.DRAW, Result.DRAW, Result.WHITE_WINS):
        match = match.with_results({next(iter(open_games(match))): result})
    assert so_far(match)[:3] == (2, 2000, 0)


@pytest.mark.parametrize("preset", ["club", "norway"])
def test_the_expected_change_equals_brute_force(preset):
    event = random_event(3, 5, left=3, model=SIMPLE, rules=PRESETS[preset])
    true = np.zeros(5)
    for results, chance in brute_force.endings(event, brute_force.simple_odds(event)):
        ended = event.with_results(dict(enumerate(results)))
        true += chance * np.array([so_far(ended, player).change for player in range(5)])
    found = [expected_change(forecast(event), player) for player in range(5)]
    assert found == pytest.approx(true)


def test_games_still_to_be_paired_count_too():
    # With 60% draws the simple model has the stronger score 0.3 + 0.4 × 0.91, and FIDE 0.92.
    players, model = [Player("A", 2200), Player("B", 1800)], replace(SIMPLE, white_advantage=0)
    each_game = 20 * (0.3 + 0.4 / 1.1 - 0.92)
    paired_once = replace(swiss("Swiss", players, 3), games=(Game(0, 1, 1),), model=model)
    assert expected_change(forecast(paired_once), 0) == pytest.approx(3 * each_game, abs=0.2)
    match = replace(knockout("Match", players, 2), model=model)
    assert expected_change(forecast(match), 1) == pytest.approx(-2 * each_game, abs=0.2)
