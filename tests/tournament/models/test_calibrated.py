import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.formats import saved
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.game import Bye, Game, HeadToHead
from mcdesk.tournament.models.choice import model_for, play_off_draw_rate, usual_settings
from mcdesk.tournament.models.pairs import Pairs, pairs_of
from mcdesk.tournament.models.settings import Factor, ModelKind, ModelSettings, RatingList, Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.systems.swiss import swiss
from tests.pseudo_language import untranslated
from tests.tournaments import random_event, written

A_AGAINST_B = Pairs(np.array([0]), np.array([1]))


def odds(event):
    return model_for(event).odds(A_AGAINST_B)[0]


def expected(event):
    return odds(event) @ [1, 0.5, 0]


def match(white, black, games="A B *", head_to_head=(), **settings):
    players = (Player("A", white), Player("B", black))
    event = written(games, head_to_head=head_to_head, model=ModelSettings(**settings))
    return replace(event, players=players)


def changed(event, player, **fields):
    return event.with_player(player, replace(event.players[player], **fields))


@pytest.mark.parametrize(
    ("speed", "rating", "counted"),
    [
        (Speed.CLASSICAL, 1600, 0.19),
        (Speed.CLASSICAL, 2750, 0.65),
        (Speed.RAPID, 1600, 0.08),
        (Speed.RAPID, 2750, 0.49),
        (Speed.BLITZ, 1600, 0.07),
        (Speed.BLITZ, 2750, 0.37),
    ],
)
def test_draws_between_equals_are_near_those_counted_in_real_games(speed, rating, counted):
    assert odds(match(rating, rating, speed=speed))[1] == pytest.approx(counted, abs=0.035)


def test_a_favourite_by_250_points_scores_about_80_percent():
    both_colours = (expected(match(2650, 2400)) + 1 - expected(match(2400, 2650))) / 2
    assert both_colours == pytest.approx(0.8, abs=0.03)


@pytest.mark.parametrize("rating_list", RatingList)
@pytest.mark.parametrize("black", [100, 1200, 2000, 2850, 4000])
def test_odds_are_chances_and_more_rating_never_hurts(black, rating_list):
    ratings = range(100, 4001, 100)
    rows = np.array([odds(match(white, black, rating_list=rating_list)) for white in ratings])
    assert (rows >= 0).all()
    assert rows.sum(axis=1) == pytest.approx(1)
    assert (np.diff(rows @ [1, 0.5, 0]) > 0).all()


def test_the_rating_list_matters_to_amateurs_only():
    def gain(white, black):
        older = match(white, black, rating_list=RatingList.FIDE_BEFORE_2024)
        return expected(match(white, black)) - expected(older)

    assert gain(1800, 1600) > 0.08
    assert gain(2600, 2400) == 0


def test_the_rating_for_the_speed_is_used_and_any_other_beats_none():
    def as_if(rating, speed):
        return pytest.approx(odds(match(rating, 2000, speed=speed)))

    for speed, rating in zip(Speed, (1900, 2100, 2300), strict=True):
        event = changed(match(1900, 2000, speed=speed), 0, rapid_rating=2100, blitz_rating=2300)
        assert odds(event) == as_if(rating, speed)
        assert odds(changed(match(None, 2000, speed=speed), 0, rapid_rating=2100)) == as_if(
            2100, speed
        )


def test_an_unrated_player_scores_a_quarter_to_a_third_against_a_club():
    ratings = (None, 1250, 1400, 1500, 1600, 1700, 1800, 1950)
    club = swiss("Club", [Player(f"P{n}", rating) for n, rating in enumerate(ratings)], 5)
    club = replace(club, model=ModelSettings(rating_list=RatingList.NATIONAL))
    against_all = Pairs(np.zeros(7, int), np.arange(1, 8), colours_known=False)
    assert 0.18 < (model_for(club).odds(against_all) @ [1, 0.5, 0]).mean() < 0.33


def test_a_junior_who_wins_everything_is_the_favourite_against_an_unrated_player_who_loses():
    event = saved.read((Path(__file__).parent / "junior_on_four.mcdesk").read_bytes())
    junior, unrated = 6, 8
    before = event.after_round(5)
    pair = Pairs(np.array([unrated]), np.array([junior]))
    as_rated, improving = (
        model_for(each).odds(pair)[0] for each in (before, changed(before, junior, improving=True))
    )
    assert as_rated[2] > 1.3 * as_rated[0]
    assert improving[2] > as_rated[2] + 0.1
    forecast = last(forecasts(ForecastJob(event, 20_000)))
    assert forecast.order[0] == 0
    assert forecast.top(4)[junior] > 0.5


def test_an_improving_player_starts_level_but_results_move_them_further():
    def both(games):
        event = match(1500, 1500, games, white_advantage=0)
        return expected(event), expected(changed(event, 0, improving=True))

    assert both("A B *") == pytest.approx((0.5, 0.5))
    usual, improving = both("A B 1-0, B A 0-1, A B 1-0")
    assert improving > usual + 0.02


@pytest.mark.parametrize("rating", [None, 1200, 1900, 2600])
@pytest.mark.parametrize("rate", [0, 0.26, 0.45])
def test_the_users_draw_rate_holds_between_equals_at_any_speed(rate, rating):
    for speed in Speed:
        event = match(rating, rating, draw_rate=rate, speed=speed)
        in_only_round = model_for(event).odds(pairs_of(event, event.games))
        assert in_only_round[0, 1] == pytest.approx(rate, abs=0.003)


def test_the_users_advantage_and_form_adjustment_are_points_on_elos_curve():
    certain = frozenset([Factor.UNCERTAINTY])
    event = match(1500, 1500, white_advantage=60, switched_off=certain)
    assert expected(changed(event, 0, adjustment=140)) == pytest.approx(1 / (1 + 10**-0.5))


@pytest.mark.parametrize("kind", ModelKind)
@pytest.mark.parametrize("rating", [1500, 2700])
def test_taking_the_usual_settings_as_ones_own_changes_nothing(kind, rating):
    event = match(rating, rating, kind=kind, speed=Speed.RAPID)
    rate, advantage = usual_settings(event, kind)
    own = replace(event, model=replace(event.model, draw_rate=rate, white_advantage=advantage))
    assert odds(own) == pytest.approx(odds(event), abs=0.001)


def with_everything():
    record = HeadToHead(0, 1, 9, 1, 0)
    event = match(2300, 2200, "A B 1-0, B A =, A B =, B A 0-1", head_to_head=(record,))
    return changed(event, 0, adjustment=30)


@pytest.mark.parametrize("factor", Factor)
def test_each_factor_does_something_and_can_be_switched_off(factor):
    event = with_everything()
    without = replace(event, model=ModelSettings(switched_off=frozenset([factor])))
    assert np.abs(odds(without) - odds(event)).max() > 1e-4


def test_with_every_factor_off_nothing_tells_the_players_apart():
    event = replace(with_everything(), model=ModelSettings(switched_off=frozenset(Factor)))
    assert expected(changed(event, 1, rating=None)) == pytest.approx(0.5)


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
    assert 0 < one - expected(match(2700, 2700)) < 0.035


def test_head_to_head_touches_only_the_pairs_that_have_a_record():
    event = written("A B *, C D *")
    everyone = Pairs.among(np.arange(4))
    with_record = replace(event, head_to_head=(HeadToHead(1, 2, 4, 0, 0),))
    change = (model_for(with_record).odds(everyone) - model_for(event).odds(everyone))[..., 0]
    assert np.argwhere(change).tolist() == [[1, 2], [2, 1]]
    assert change[1, 2] > 0 > change[2, 1]


def test_leaders_are_judged_by_earlier_rounds_and_draw_more_in_a_swiss():
    event = swiss("Open", [Player(name, 2000) for name in "ABCDE"], 5)
    games = [Game(0, 2, n, Result.WHITE_WINS) for n in (1, 2, 3)]
    games += [Game(1, 3, 1, Result.DRAW), Game(1, 3, 2, Result.WHITE_WINS_BY_FORFEIT)]
    games += [Game(0, 1, 4, Result.WHITE_WINS), Game(2, 3, 4), Game(1, 0, 5)]
    event = replace(event, games=tuple(games), byes=(Bye(1, 3, Outcome.WIN),))
    pairs = pairs_of(event, games)
    assert np.flatnonzero(pairs.leaders).tolist() == [5]
    assert np.flatnonzero(pairs.first_round).tolist() == [0, 3]
    assert np.flatnonzero(pairs.last_round).tolist() == [7]
    first, usual, final, leaders = (
        model_for(event).odds(A_AGAINST_B._replace(**{flag: True}))[0, 1]
        for flag in ("first_round", "colours_known", "last_round", "leaders")
    )
    assert first < usual < final < leaders


@pytest.mark.parametrize("kind", ModelKind)
@pytest.mark.parametrize("records", [(), (HeadToHead(0, 1, 0, 0, 30),)])
@pytest.mark.parametrize("flags", [{}, {"colours_known": False}, {"leaders": np.array([True])}])
def test_the_trials_odds_average_to_the_odds_shown(kind, records, flags):
    model = model_for(match(1500, None, "A B 1-0, A B *", records, kind=kind))
    pair = A_AGAINST_B._replace(**flags)
    ratio, drawishness = model.matchups(pair)
    if (strengths := model.draw_strengths(batch_rng(1, 0), 400_001)) is not None:
        assert strengths.shape == (2, 400_001)
        ratio = ratio * strengths[0] / strengths[1]
    win, draw = model.split(ratio, drawishness)
    assert win.dtype == draw.dtype == np.float32
    assert (win.std() > 0.1) == (kind is ModelKind.CALIBRATED)
    assert [win.mean(), draw.mean()] == pytest.approx(model.odds(pair)[0, :2], abs=0.002)


def test_a_play_off_has_the_draws_of_its_speed_and_level_unless_the_user_set_them():
    for rating in (1500, 2750):
        for speed in (Speed.RAPID, Speed.BLITZ):
            event = match(rating, rating, draw_rate=0.7)
            in_play_off = model_for(event).at_speed(speed).odds(A_AGAINST_B)[0]
            assert in_play_off == pytest.approx(odds(match(rating, rating, speed=speed)))
            assert play_off_draw_rate(event, speed) == pytest.approx(in_play_off[1])
    own = model_for(match(1500, 1500, rapid_draw_rate=0.4, blitz_draw_rate=0.2))
    rates = [own.at_speed(speed).odds(A_AGAINST_B)[0, 1] for speed in (Speed.RAPID, Speed.BLITZ)]
    assert rates == pytest.approx([0.4, 0.2], abs=0.002)


def test_an_unrated_player_takes_their_form_into_a_play_off():
    def in_blitz(result):
        model = model_for(match(None, 1700, ", ".join([f"A B {result}"] * 6)))
        return model.at_speed(Speed.BLITZ).odds(A_AGAINST_B)[0, 0], model.armageddon(A_AGAINST_B)[0]

    assert max(in_blitz("*")) < 0.4
    assert min(in_blitz("1-0")) > 0.6


@pytest.mark.parametrize("kind", ModelKind)
def test_an_armageddon_has_the_users_chance_between_equals_and_follows_blitz_ratings(kind):
    event = match(1600, 1600, kind=kind, armageddon_white_chance=0.6)
    assert model_for(event).armageddon(A_AGAINST_B) == pytest.approx([0.6])
    assert model_for(changed(event, 1, blitz_rating=1900)).armageddon(A_AGAINST_B) < 0.35


def test_the_explanation_adds_up_to_the_odds():
    certain = ModelSettings(switched_off=frozenset([Factor.UNCERTAINTY]))
    event = replace(with_everything(), model=certain)
    model, game = model_for(event), Game(0, 1, 4)
    lines = [line.strip() for line in model.explain(game)]
    terms = dict(line.split(": ") for line in lines[1 : lines.index("The chance of a draw")])
    win, draw, _ = model.odds(pairs_of(event, [game]))[0]
    assert (len(terms), terms["Your form adjustments"]) == (5, "+30")
    lead = sum(map(int, terms.values()))
    assert 1 / (1 + 10 ** (-lead / 400)) == pytest.approx(win + draw / 2, abs=0.003)
    assert lines[-2].startswith("In the last round")
    assert lines[-1] == f"With the gap between them: {draw:.0%}"


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("settings", [{}, {"draw_rate": 0.3}, {"kind": ModelKind.SIMPLE}])
def test_every_line_of_an_explanation_is_a_phrase(settings):
    model = model_for(match(1500, None, "A B 1-0, B A =, A B *", **settings))
    assert not untranslated(line for n in (1, 2, 3) for line in model.explain(Game(0, 1, n)))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(40))
def test_the_most_extreme_events_still_give_chances(seed):
    choose = random.Random(seed).choice
    settings = ModelSettings(
        draw_rate=choose([None, 0, 0.99]),
        white_advantage=choose([None, -400, 400]),
        switched_off=frozenset([choose(list(Factor))]),
        blitz_draw_rate=choose([None, 0, 0.99]),
        speed=choose(list(Speed)),
        rating_list=choose(list(RatingList)),
    )
    results = choose([[Result.DRAW], [Result.WHITE_WINS], list(Result)])
    event = random_event(seed, choose([2, 3, 7]), 4, 1, results, model=settings)
    for index in range(len(event.players)):
        rating, adjustment = choose([None, 100, 1500, 4000]), choose([-500, 0, 500])
        event = changed(event, index, rating=rating, adjustment=adjustment, improving=seed % 2)
    everyone = Pairs.among(np.arange(len(event.players)))
    for model in (model_for(event), model_for(event).at_speed(Speed.BLITZ)):
        in_trials = np.array(model.split(*model.matchups(everyone)))
        for chances in (model.odds(everyone), model.armageddon(everyone), in_trials):
            assert (np.abs(chances - 0.5) <= 0.5 + 1e-6).all()
        assert model.odds(everyone).sum(axis=-1) == pytest.approx(1)
        assert model.explain(event.games[-1])
