from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.game import Odds
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.questions.headline import basis, headline
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.way_to_win import way_to_win
from mcdesk.tournament.questions.winning_score import final_scores, winning_scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from tests.tournament import brute_force
from tests.tournaments import SIMPLE, random_event, written

SCORINGS = [Scoring(), Scoring(3, 1, 0), Scoring(3, 1, 0, 0.5), Scoring(3, 2, 1), Scoring(5, 1.25)]
CANDIDATES = example("candidates-2026")


def forecast(event, trials=100_000):
    return last(forecasts(ForecastJob(event, trials, questions=EVERY_QUESTION)))


def ranked_endings(event):
    for results, chance in brute_force.endings(event, brute_force.simple_odds(event)):
        yield *brute_force.tied_groups(event, results), chance


@pytest.mark.parametrize("scoring", SCORINGS)
@pytest.mark.parametrize("seed", range(8))
def test_statuses_agree_with_brute_force(scoring, seed):
    event = random_event(seed, 5, 1 + seed % 2, left=4, rules=Rules(scoring), model=SIMPLE)
    can_win, can_tie_on_points = set(), set()
    for groups, points, _ in ranked_endings(event):
        can_win.update(groups[0])
        can_tie_on_points.update(p for p in range(5) if points[p] == max(points))
    alive = Status.CLINCHED if len(can_win) == 1 else Status.OPEN
    assert forecast(event).statuses == [
        alive if p in can_win else Status.ELIMINATED for p in range(5)
    ]
    kernel = ForecastJob(event).kernel()
    assert {p for p in range(5) if not kernel.is_out(p)} == can_tie_on_points
    assert not kernel.plainly_out[list(can_tie_on_points)].any()


def test_the_solver_sees_that_rivals_must_score_against_each_other():
    # C can reach the leaders' 14, but one of them gains in every game that they have left.
    games = ["A D 1-0", "B D 1-0"] * 14 + ["C D *"] * 14 + ["A B *"]
    found = forecast(written(", ".join(games)))
    assert not found.enumerated
    assert not found.kernel.plainly_out[2]
    assert found.statuses[2] is Status.ELIMINATED


def test_a_sample_without_wins_eliminates_nobody():
    found = forecast(CANDIDATES.after_round(8), trials=100)
    assert found.win[7] == 0
    assert (found.statuses[7], found.win_text(7)) == (Status.OPEN, "<3%")
    assert found.interval(7).high > 0


def test_odds_of_zero_do_not_eliminate():
    event = written("A B *")
    found = forecast(event.with_game(0, replace(event.games[0], odds=Odds(1, 0, 0))))
    assert found.statuses == [Status.OPEN, Status.OPEN]


@pytest.mark.parametrize("after_round", [7, 9, 11])
def test_each_way_to_win_really_wins(after_round):
    found = forecast(CANDIDATES.after_round(after_round), trials=100)
    for player, status in enumerate(found.statuses):
        way = way_to_win(found, player)
        assert bool(way.results) == (status is not Status.ELIMINATED)
        if way.results:
            assert standings(found.tournament.with_results(way.results)).ranks[player] == 1


@pytest.mark.parametrize("after_round", [4, 12])
def test_conditional_chances_average_back_to_the_forecast(after_round):
    found = forecast(example("candidates-2024").after_round(after_round))
    assert {found.tournament.games[stake.game].round for stake in stakes(found)} == {
        after_round + 1
    }
    for stake in stakes(found):
        assert sum(b.chance * np.array(b.win) for b in stake.branches) == pytest.approx(found.win)
    for player, win in enumerate(found.win):
        averaged = sum(row.chance * (row.win or 0) for row in final_scores(found, player))
        assert averaged == pytest.approx(win, abs=1e-12 if found.exact else 0.002)


def test_a_branch_equals_the_forecast_after_that_result():
    event = random_event(3, 6, left=6, rules=PRESETS["candidates"], model=SIMPLE)
    for stake in stakes(forecast(event)):
        for branch in stake.branches:
            after = forecast(event.with_results({stake.game: branch.result}))
            assert branch.win == pytest.approx(after.win)


def test_the_leaders_game_is_ranked_first_and_a_dead_game_moves_nothing():
    event = written("A C 1-0, B D 1-0, A D 1-0, B C 1-0, C D *, A B *", rules=PRESETS["lots"])
    event = event.with_game(5, replace(event.games[5], round=5))
    big, small = stakes(forecast(event))
    assert (big.game, small.game, small.swing) == (5, 4, pytest.approx(0))


def test_winning_scores_agree_with_brute_force():
    event = random_event(2, 4, 2, left=5, rules=PRESETS["three-points"], model=SIMPLE)
    expected = Counter()
    for _, points, chance in ranked_endings(event):
        expected[float(max(points))] += chance
    assert winning_scores(forecast(event)) == pytest.approx(dict(expected))


@pytest.mark.parametrize(
    ("name", "after_round", "sentence", "kind"),
    [
        (
            "candidates-2013",
            14,
            "Carlsen won on tie-break (Number of wins), ahead of Kramnik",
            "Exact",
        ),
        ("candidates-2026", 14, "Sindarov won", "Exact"),
        (
            "candidates-2026",
            13,
            "Sindarov is certain to win",
            "Exact if the model's odds are right",
        ),
        ("candidates-2026", 7, "% of simulated tournaments", "Estimated from 100,000 trials"),
    ],
)
def test_the_answer_says_what_kind_it_is(name, after_round, sentence, kind):
    found = forecast(example(name).after_round(after_round))
    assert headline(found).endswith(sentence)
    assert basis(found).startswith(kind)
