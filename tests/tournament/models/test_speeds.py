"""The forecast, its tooltip and the backtest agree on a game that has its own speed."""

from dataclasses import replace

import pytest

from mcdesk.engine.batches import last
from mcdesk.tournament.backtest.backtest import backtests
from mcdesk.tournament.backtest.replay import Goal, Moment
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.models.settings import ModelSettings, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Decider, Rules
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.withdrawals import open_games
from tests.tournaments import random_event


def cup(draws, rules=PRESETS["world-cup"]):
    players = [Player("Ada", 2700, blitz_rating=2500), Player("Bram", 2600)]
    event = replace(knockout("Cup", players, 2), rules=rules)
    event = event.with_game(0, replace(event.games[0], colours_known=True))
    return event.with_results(dict.fromkeys(range(draws), Result.DRAW))


def staged(left):
    rapid = ModelSettings(speed=Speed.RAPID)
    return random_event(1, 4, 3, left, rules=PRESETS["rapid-and-blitz"], model=rapid)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (cup(0), "at this level:"),
        (cup(2), "in rapid"),
        (cup(6), "in blitz"),
        (staged(14), "in rapid"),
        (staged(2), "in blitz"),
    ],
)
def test_the_tooltip_explains_the_odds_that_the_forecast_uses(event, words):
    forecast, index = last(forecasts(ForecastJob(event, 100))), min(open_games(event))
    lines = forecast.explain(index)
    assert any(words in line for line in lines)
    draws = int(lines[-1].split()[-1].removesuffix("%")) / 100
    assert draws == pytest.approx(forecast.odds[index].draw, abs=0.012)  # colours may be open


def test_an_armageddon_is_explained_as_one():
    event = cup(2, Rules(match_decider=Decider.ARMAGEDDON))
    [line] = last(forecasts(ForecastJob(event, 100))).explain(2)
    assert "Armageddon" in line


def test_a_backtest_gives_a_stages_game_the_odds_of_the_forecast_before_its_round():
    event = staged(0)
    [replay] = last(backtests([event], 100, seed=1)).replays
    before = last(forecasts(ForecastJob(event.after_round(8), 100)))
    assert len(before.odds) == 2
    for index, odds in before.odds.items():
        assert replay.odds[index] == pytest.approx(odds)


def test_a_knockout_is_replayed_with_fewer_draws_in_its_tie_breaks():
    event = cup(6).with_results({6: Result.WHITE_WINS, 7: Result.BLACK_WINS})
    backtest = last(backtests([event], 100, seed=1))
    classical, rapid, blitz = backtest.replays[0].odds[[0, 2, 6], 1]
    assert classical > rapid > blitz
    [start] = backtest.places(Goal.FIRST_PLACE, Moment.START)
    assert start.chances[0] > 0.5
    assert start.happened[event.games[6].white] == 1
