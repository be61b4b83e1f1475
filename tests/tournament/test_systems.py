"""What every kind of event must do. A new system is tested here by being in the catalogue."""

from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.tournament.editing.edits import with_new_player, without_player
from mcdesk.tournament.forecast.forecast import Status
from mcdesk.tournament.forecast.job import ForecastJob, default_trials
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.questions.briefing import EVERY_QUESTION
from mcdesk.tournament.questions.stakes import stakes
from mcdesk.tournament.questions.winning_score import winning_scores
from mcdesk.tournament.ranking.reasons import why_above
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import USUAL_RESULTS
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import SYSTEMS
from mcdesk.tournament.systems.knockout import MATCH, knockout
from mcdesk.tournament.withdrawals import open_games
from tests.tournaments import random_event

FORECAST = [key for key, system in SYSTEMS.items() if system.is_confirmed]


@pytest.fixture(params=SYSTEMS)
def finished(request):
    """Eight players who have all met, or else a bracket that is played out."""
    system = SYSTEMS[request.param]
    if system.has_bracket:
        event = knockout("Test", random_event(4, 2 if system is MATCH else 8).players, 6)
        while waiting := open_games(event):
            event = event.with_results({min(waiting): USUAL_RESULTS[min(waiting) ** 2 % 7 % 3]})
        return event
    return system.arranged(
        replace(random_event(4, 8), planned_rounds=7, rules=system.usual_rules), []
    )


forecast_systems = pytest.mark.parametrize("finished", FORECAST, indirect=True)
on_points = pytest.mark.parametrize(
    "finished", [key for key in FORECAST if not SYSTEMS[key].has_bracket], indirect=True
)


def forecast(event):
    return last(forecasts(ForecastJob(event, 2000, questions=EVERY_QUESTION)))


def test_it_is_saved_and_opened_as_itself(finished):
    assert saved.read(saved.write(finished)) == finished
    assert SYSTEMS[finished.system.key].title


def test_arranging_it_again_changes_nothing(finished):
    assert finished.system.describes(finished)
    assert finished.system.arranged(finished, []) == finished


def test_it_forecasts_or_says_why_not(finished):
    if finished.system.is_confirmed:
        assert finished.obstacle is None
    else:
        with pytest.raises(InputError, match=finished.obstacle):
            forecast(finished)


@pytest.mark.parametrize("number", [0, 1, 2])
def test_looking_back_knows_no_later_result(finished, number):
    later = [i for i, game in enumerate(finished.games) if game.round > number and game.result]
    otherwise = finished.with_results({i: finished.games[i].result.mirrored() for i in later})
    then = finished.after_round(number)
    assert then == otherwise.after_round(number) == then.after_round(number)
    assert then == finished.after_round(2).after_round(number)
    assert sum(standings(then).points) == sum(g.round <= number for g in finished.games if g.result)


def test_a_late_entry_takes_nobodys_points_and_can_be_taken_back(finished):
    then = finished.after_round(1)
    if finished.system.has_bracket:
        with pytest.raises(InputError, match="no free seat"):
            with_new_player(then)
        return
    grown = with_new_player(then)
    assert standings(grown).points == [*standings(then).points, 0]
    assert without_player(grown, 8) == then


def test_a_withdrawn_player_has_nothing_left_to_play(finished):
    then = finished.after_round(finished.latest_round - 1)
    player = next(iter(open_games(then).values())).white
    left = then.with_player(player, replace(then.players[player], withdrawn=True))
    assert not any(player in (game.white, game.black) for game in open_games(left).values())
    assert standings(left).points[player] == standings(then).points[player]


@on_points
def test_it_applies_and_explains_every_tiebreak_that_it_offers(finished):
    level = finished.with_results(dict.fromkeys(range(28), Rules().scoring.ladder[1]))
    for tiebreak in finished.system.tiebreaks:
        event = replace(level, rules=Rules(tiebreaks=(tiebreak,)))
        assert list(standings(event).tiebreaks) == [tiebreak]
        assert why_above(event, 0, 1)[2].startswith(tiebreak.title)


@forecast_systems
def test_the_forecast_of_a_finished_event_is_its_table(finished):
    found, ranks = forecast(finished), standings(finished).ranks
    assert found.exact
    assert (found.places.argmax(axis=1) + 1).tolist() == ranks


@forecast_systems
def test_its_kernel_plays_whole_tables_and_repeats_for_a_seed(finished):
    kernel = ForecastJob(finished.after_round(1)).kernel()
    batch, again = (kernel.play(batch_rng(5, 0), 101) for _ in range(2))
    assert (batch.places == again.places).all()
    assert (np.sort(batch.places, axis=0) == np.arange(len(finished.players))[:, None]).all()
    assert default_trials(finished) == default_trials(finished.after_round(1))


@on_points
def test_more_points_are_a_better_place(finished):
    kernel = ForecastJob(finished.after_round(1)).kernel()
    batch = kernel.play(batch_rng(5, 0), 101)
    assert (batch.units.sum(axis=0) == 2 * 28).all()
    by_place = np.take_along_axis(batch.units, batch.places.argsort(axis=0), axis=0)
    assert (np.diff(by_place, axis=0) <= 0).all()
    assert batch.units.max() <= kernel.most_units


@forecast_systems
@pytest.mark.parametrize("number", [5, 2, 1])
def test_the_questions_work_and_the_real_winner_is_never_out(finished, number):
    found = forecast(finished.after_round(max(finished.latest_round - number, 0)))
    assert found.statuses[standings(finished).order[0]] is not Status.ELIMINATED
    if not finished.system.has_bracket:
        assert sum(winning_scores(found).values()) == pytest.approx(1)
        assert sum(found.expected_points) == pytest.approx(28)
    assert stakes(found)
    for stake in stakes(found):
        assert sum(b.chance * np.array(b.win) for b in stake.branches) == pytest.approx(found.win)
