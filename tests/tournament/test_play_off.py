import itertools
from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.models.pairs import Pairs
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.play_off.exact import ExactPlayOffs
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.play_off.stages import stages_for
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import standings
from tests.tournaments import SIMPLE, random_event, written

NO_COLOUR = replace(SIMPLE, white_advantage=0)


def blitz_odds(event):
    return model_for(event).at_speed(Speed.BLITZ).odds(Pairs.among(np.arange(len(event.players))))


def stages_of(event):
    return stages_for(event, model_for(event), np.arange(len(event.players)))


def level_match(preset, model=NO_COLOUR, games="A B 1-0, B A 1-0"):
    """A is level with B in classical, 400 points stronger in rapid and 400 weaker in blitz."""
    players = (Player("A", 2000, 2400, 1600), Player("B", 2000))
    return replace(written(games, rules=PRESETS[preset], model=model), players=players)


def win(event):
    return last(forecasts(ForecastJob(event))).win


def two_games(expected, draw):
    """The chances of winning and of tying a two-game match."""
    won, lost = (1 - draw) * expected, (1 - draw) * (1 - expected)
    return won**2 + 2 * won * draw, draw**2 + 2 * won * lost


def test_blitz_then_sudden_death_by_hand():
    won, tied = two_games(1 / 11, 0.30)
    assert win(level_match("tata"))[0] == pytest.approx(won + tied / 11)


def test_rapid_then_blitz_then_knockout_by_hand():
    (rapid_won, rapid_tied), (won, tied) = two_games(10 / 11, 0.45), two_games(1 / 11, 0.30)
    expected = rapid_won + rapid_tied * (won + tied / 11)
    assert win(level_match("candidates"))[0] == pytest.approx(expected)


def test_blitz_then_armageddon_by_hand():
    model = replace(NO_COLOUR, armageddon_white_chance=2 / 3)
    won, tied = two_games(1 / 11, 0.30)
    # Odds of 1 to 10, doubled with White and halved with Black.
    armageddon = (2 / 12 + 1 / 21) / 2
    assert win(level_match("norway", model))[0] == pytest.approx(won + tied * armageddon)


def test_a_draw_goes_to_armageddon_with_the_same_colours():
    model = replace(NO_COLOUR, armageddon_white_chance=2 / 3)
    assert win(level_match("norway", model, "A B *"))[0] == pytest.approx(0.2 + 0.6 * 2 / 12)


def test_two_games_with_each_colour_by_brute_force():
    stages = stages_of(event := random_event(4, 2, rules=PRESETS["tata"]))
    odds = blitz_odds(event)
    # The chance that player 0 wins it all, by their half points in the two games.
    after = [0, 0, stages.knockout[0, 1], 1, 1]
    expected = sum(
        odds[0, 1, first] * odds[1, 0, second] * after[2 - first + second]
        for first, second in itertools.product(range(3), repeat=2)
    )
    assert ExactPlayOffs(stages).chances((0, 1)) == pytest.approx([expected, 1 - expected])


def test_a_three_way_league_by_brute_force():
    stages = stages_of(event := random_event(4, 3, rules=PRESETS["tata"]))
    exact, odds = (
        ExactPlayOffs(stages),
        blitz_odds(event),
    )
    expected = np.zeros(3)
    pairs = [(0, 1), (0, 2), (1, 2)]
    for colours in itertools.product(*[[pair, pair[::-1]] for pair in pairs]):
        for results in itertools.product(range(3), repeat=3):
            points, chance = np.zeros(3), 1 / 8
            for (white, black), result in zip(colours, results, strict=True):
                chance *= odds[white, black, result]
                points[[white, black]] += 2 - result, result
            expected += chance * exact.chances(tuple(np.flatnonzero(points == points.max())), 1)
    assert exact.chances((0, 1, 2)) == pytest.approx(expected)


@pytest.mark.parametrize("preset", ["candidates", "tata", "norway"])
@pytest.mark.parametrize("group", [(1, 5), (0, 2, 6), (0, 1, 2, 3), (0, 1, 2, 4, 5, 6)])
@pytest.mark.parametrize("knockout_only", [False, True])
def test_playing_game_by_game_agrees_with_the_exact_chances(preset, group, knockout_only):
    stages = stages_of(random_event(7, 7, rules=PRESETS[preset]))
    stage = len(stages.leagues) * knockout_only
    contenders = np.isin(range(7), group)[:, None].repeat(50_000, axis=1)
    shares = np.bincount(play(stages, contenders, batch_rng(1, 0), stage), minlength=7) / 50_000
    assert shares == pytest.approx(ExactPlayOffs(stages).chances(group, stage), abs=0.01)


def test_the_real_winner_settles_it_but_only_if_they_were_in_it():
    event = written("A B =, B C 1-0, C A 0-1", rules=PRESETS["tata"])
    assert standings(event).ranks == [1, 1, 3]
    assert standings(replace(event, play_off_winner=1)).ranks == [2, 1, 3]
    assert win(replace(event, play_off_winner=1)) == [0, 1, 0]
    assert standings(replace(event, play_off_winner=2)).ranks == [1, 1, 3]
