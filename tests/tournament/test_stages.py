import itertools
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import last
from mcdesk.errors import InputError
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts, sampled
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.questions.next_opponents import next_opponents
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.rules import Rules, Stage
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.dutch import with_next_round
from mcdesk.tournament.tiebreak import TieBreak
from tests.tournaments import SIMPLE, random_event, random_swiss, written

MODEL = replace(SIMPLE, rapid_draw_rate=0.4, blitz_draw_rate=0.2)
STAGES = (Stage(Speed.RAPID, Scoring(3, 1, 0)), Stage(Speed.BLITZ, Scoring()))
POINTS = [{1: 3, 0.5: 1, 0: 0}, {1: 1, 0.5: 0.5, 0: 0}]


def starting_with(event, *points):
    players = itertools.zip_longest(event.players, points, fillvalue=0)
    return replace(event, players=tuple(replace(p, start_points=own) for p, own in players))


def test_rapid_counts_double():
    event = written("A B 1-0, B A =, A B 0-1, A C =", rules=PRESETS["rapid-and-blitz"])
    assert standings(event).points == [2 + 0.5 + 1, 0.5 + 1, 1]


def test_stages_and_start_points_agree_with_brute_force():
    event = random_event(1, 3, 2, left=5, rules=Rules(tiebreaks=(), stages=STAGES), model=MODEL)
    event, truth = starting_with(event, 0, 1.5, -1), np.zeros(3)
    for results in itertools.product(USUAL_RESULTS, repeat=5):
        points, chance = np.array([0, 1.5, -1]), 1.0
        for at, (game, result) in enumerate(
            zip(event.games, (event.games[0].result, *results), strict=True)
        ):
            white, draw = 1 - USUAL_RESULTS.index(result) / 2, (0.4, 0.2)[at // 3]
            points[[game.white, game.black]] += POINTS[at // 3][white], POINTS[at // 3][1 - white]
            lead = event.players[game.white].rating + 35 - event.players[game.black].rating
            expected = 1 / (1 + 10 ** (-lead / 400))
            chance *= (
                {1: (1 - draw) * expected, 0.5: draw, 0: (1 - draw) * (1 - expected)}[white]
                if at
                else 1
            )
        truth += chance * (points == points.max()) / (points == points.max()).sum()
    job = ForecastJob(event, 100_000, questions=EVERY_QUESTION)
    assert last(forecasts(job)).win == pytest.approx(truth)
    assert last(sampled(job, job.kernel())).win == pytest.approx(truth, abs=0.007)


def test_start_points_count_in_proofs_but_not_in_tiebreaks():
    event = written("A B 1-0, B C 1-0, " + ", ".join(["A C *"] * 13))
    ahead = starting_with(event, 0, 13.5)
    assert standings(ahead).tiebreaks[TieBreak.SONNEBORN_BERGER] == [1, 0, 0]
    assert last(forecasts(ForecastJob(ahead, 100))).statuses[1] is Status.CLINCHED


def test_start_points_count_for_pairing_a_swiss():
    event = starting_with(random_swiss(1, 8, 3, played=0, model=SIMPLE), 0, 0, 1, 0, 0, 0, 0, 1)
    found = last(forecasts(ForecastJob(event, 100, questions=EVERY_QUESTION)))
    first = with_next_round(event).games[0]
    assert {first.white, first.black} == {2, 7}
    assert next_opponents(found, 2) == [(7, 1)]
    assert sum(found.expected_points) == pytest.approx(12 + 2)


def test_points_that_the_scoring_cannot_hold_are_refused():
    with pytest.raises(InputError, match=r"steps of 0\.5, so not 0\.25"):
        starting_with(written("A B *"), 0.25)
    with pytest.raises(InputError, match="steps of 1"):
        Rules(Scoring(3, 1, 0), stages=STAGES)
