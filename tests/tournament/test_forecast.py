from dataclasses import replace

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng, last
from mcdesk.errors import InputError
from mcdesk.formats.saved.examples import example
from mcdesk.tournament.arrays import added, histograms
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts, sampled
from mcdesk.tournament.game import Bye, Odds
from mcdesk.tournament.models.settings import Factor, ModelSettings
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.systems.catalogue import ROUND_ROBIN, SWISS, UNCONFIRMED
from mcdesk.tournament.tiebreak import TieBreak
from tests.tournament import brute_force
from tests.tournaments import SIMPLE, random_event, written

CANDIDATES = example("candidates-2026")
TEXTBOOK = replace(CANDIDATES, model=SIMPLE, rules=PRESETS["lots"])
KNOWN_STRENGTHS = ModelSettings(switched_off=frozenset([Factor.UNCERTAINTY]))

RULES_WITHOUT_PLAY_OFF = [
    PRESETS["lots"],
    PRESETS["club"],
    PRESETS["three-points"],
    Rules(PRESETS["norway"].scoring),
    Rules(Scoring(100, 33.33, 0.01), (TieBreak.KOYA, TieBreak.SONNEBORN_BERGER)),
    Rules(tiebreaks=tuple(map(TieBreak, ["bwg", "won", "bpg", "de"]))),
]


def forecast(event, trials=200_000, **options):
    return last(forecasts(ForecastJob(event, trials, **options)))


def sample(event, trials=200_000, seed=1):
    """Samples even where the app would enumerate."""
    job = ForecastJob(event, trials, seed)
    return last(sampled(job, job.kernel()))


def assert_within_sampling_error(found, expected, trials, slack=0.0):
    expected = np.asarray(expected)
    allowed = 4.5 * np.sqrt(expected * (1 - expected).clip(0) / trials) + slack + 2 / trials
    assert (np.abs(found - expected) <= allowed).all(), (found, expected)


@pytest.mark.parametrize(
    ("after_round", "published"),
    [
        (0, [22.41, 19.18, 12.26, 12.22, 11.09, 10.57, 6.17, 6.11]),
        (7, [0.21, 14.88, 0.46, 1.60, 81.34, 1.31, 0.20, 0.01]),
    ],
)
def test_the_tables_published_by_ct_magazine(after_round, published):
    win = np.array(forecast(TEXTBOOK.after_round(after_round), 1_000_000).win)
    # Both are samples of a million, and theirs is rounded.
    assert_within_sampling_error(win, np.array(published) / 100, 500_000, slack=0.00005)


def test_the_published_chances_after_round_5():
    win = np.array(forecast(TEXTBOOK.after_round(5), 1_000_000).win)
    assert_within_sampling_error(win[[4, 1]], [0.614, 0.273], 500_000, slack=0.0005)


@pytest.mark.parametrize("rules", RULES_WITHOUT_PLAY_OFF)
@pytest.mark.parametrize(("players", "cycles"), [(5, 1), (3, 2), (2, 7)])
def test_both_methods_agree_with_brute_force(rules, players, cycles):
    event = random_event(players, players, cycles, left=5, rules=rules, model=SIMPLE)
    truth, exact = brute_force.places(event), forecast(event)
    assert exact.exact
    assert exact.places == pytest.approx(truth, abs=1e-12)
    assert_within_sampling_error(sample(event).places, truth, 200_000)


def test_an_armageddon_still_to_play_is_all_that_is_left_of_its_game():
    event = written("A B =, B C 1-0, C A *", rules=Rules(PRESETS["norway"].scoring), model=SIMPLE)
    truth = brute_force.places(event)
    assert forecast(event).places == pytest.approx(truth)
    assert_within_sampling_error(sample(event).places, truth, 200_000)


@pytest.mark.parametrize("preset", ["candidates", "tata", "norway"])
def test_sampling_agrees_with_enumeration_under_play_offs(preset):
    event = random_event(3, 5, left=8, rules=PRESETS[preset], model=KNOWN_STRENGTHS)
    exact, estimate = forecast(event), sample(event)
    assert exact.exact
    assert_within_sampling_error(estimate.places, exact.places, 200_000)
    assert_within_sampling_error(estimate.undecided, exact.undecided, 200_000)


def test_twelve_games_are_exact_and_thirteen_are_sampled():
    twelve = CANDIDATES.after_round(11)
    assert forecast(twelve).exact
    assert not forecast(twelve.with_results({0: None}), 1000).exact


def test_a_sampled_play_off_is_not_called_exact():
    all_drawn = random_event(1, 7, results=[Result.DRAW], rules=PRESETS["candidates"])
    equals = replace(all_drawn, players=tuple(replace(p, rating=2500) for p in all_drawn.players))
    found = forecast(equals)
    assert not found.exact
    assert_within_sampling_error(np.array(found.win), [1 / 7] * 7, 200_000)
    assert found.interval(0).low < found.win[0] < found.interval(0).high


@pytest.mark.parametrize("trials", [1, 2, 31, 70_001])
@pytest.mark.parametrize("preset", ROUND_ROBIN.presets)
def test_places_add_up_both_ways(preset, trials):
    counts = forecast(random_event(2, 7, left=16, rules=PRESETS[preset]), trials).tally.places
    assert set(counts.sum(axis=0)) == set(counts.sum(axis=1)) == {trials}


@pytest.mark.parametrize("seed", range(6))
def test_relabelling_the_players_changes_nothing(seed):
    event = random_event(seed, 5, left=6, rules=list(PRESETS.values())[seed])
    new = np.random.default_rng(seed).permutation(5).tolist()
    relabelled = replace(
        event,
        players=tuple(event.players[new.index(place)] for place in range(5)),
        games=tuple(replace(g, white=new[g.white], black=new[g.black]) for g in event.games),
    )
    assert forecast(relabelled).places[new] == pytest.approx(forecast(event).places, abs=1e-9)


@pytest.mark.parametrize("scoring", [Scoring(), Scoring(100, 49.99, 0.01)])
def test_a_long_event_with_large_scores_does_not_overflow(scoring):
    rules = Rules(scoring, ROUND_ROBIN.tiebreaks)
    event = random_event(5, 3, cycles=100, left=3, rules=rules, model=SIMPLE)
    assert forecast(event).places == pytest.approx(brute_force.places(event))
    # Swapping both the field and the colours keeps a match between equals even.
    match = written(", ".join(["A B *, B A *"] * 200), rules=rules, model=SIMPLE)
    assert_within_sampling_error(forecast(match, 20_000).win[0], 0.5, 20_000)


def test_a_hundred_equal_players_have_equal_chances():
    event = random_event(1, 100, left=4950, model=replace(SIMPLE, white_advantage=0))
    event = replace(event, players=tuple(replace(p, rating=None) for p in event.players))
    assert_within_sampling_error(np.array(forecast(event, 5000).win), [0.01] * 100, 5000)


def test_threads_do_not_change_the_numbers():
    job = ForecastJob(CANDIDATES.after_round(3), 300_000, seed=9)
    assert (last(forecasts(job, 1)).tally.places == last(forecasts(job, 3)).tally.places).all()


@pytest.mark.parametrize("trials", [64, 16_384])
@pytest.mark.parametrize("model", [SIMPLE, ModelSettings()])
def test_the_interval_matches_the_spread_between_seeds(model, trials):
    # Unrated players are the hard case: trials that share strengths are most alike there.
    event = random_event(1, 4, cycles=4, left=24, model=model)
    event = replace(event, players=tuple(replace(p, rating=None) for p in event.players))
    runs = [forecast(event, trials, seed=seed) for seed in range(150)]
    spread = np.var([run.win for run in runs], axis=0, ddof=1).mean() ** 0.5
    stated = np.mean([np.diff(run.interval(p)) for run in runs for p in range(4)]) / (2 * 1.96)
    # It never claims more than independent trials would give, though mirrored strengths can.
    assert 0.88 < stated / spread < (1.12 if trials > 1000 else 1.35)


def test_a_what_if_shares_its_luck_with_the_baseline():
    event = TEXTBOOK.after_round(2)
    pin = {8: Result.DRAW}
    shared, apart = [], []
    for seed in range(25):
        job = ForecastJob(event, 4096, seed)
        baseline = last(forecasts(job)).win[4]
        shared.append(last(forecasts(job.supposing(pin))).win[4] - baseline)
        apart.append(forecast(event.with_results(pin), 4096, seed=seed).win[4] - baseline)
    assert np.std(shared) < np.std(apart) / 1.5


def test_the_users_own_odds_replace_the_models_and_certain_means_certain():
    event = written("A B *")
    event = event.with_game(0, replace(event.games[0], odds=Odds(1, 0, 0)))
    assert sample(event, 1_000_000).win == [1, 0]
    event = event.with_game(0, replace(event.games[0], odds=Odds(0.2, 0.1, 0.7)))
    assert forecast(event).win == pytest.approx([0.25, 0.75])


def test_looking_back_a_later_bye_counts_in_the_forecast_but_not_yet_in_the_table():
    then = written("B A 1-0", byes=(Bye(0, 2, Outcome.WIN),), rules=PRESETS["lots"]).after_round(1)
    assert (standings(then).points, forecast(then).win) == ([0, 1], [0.5, 0.5])


def test_expected_points_come_from_the_odds():
    event = written("A B 1-0, B A *", model=replace(SIMPLE, white_advantage=0))
    assert forecast(event).expected_points == pytest.approx([1.5, 0.5])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"system": SWISS}, "how many rounds"),
        ({"system": UNCONFIRMED}, "system"),
        ({"games": ()}, "no games"),
    ],
)
def test_what_cannot_be_forecast_is_refused_with_the_reason(changes, reason):
    with pytest.raises(InputError, match=reason):
        forecast(replace(CANDIDATES, **changes))


def test_too_many_players_are_refused():
    with pytest.raises(InputError, match="up to 10,000 games"):
        forecast(random_event(1, 142, left=10_011))


def test_a_field_of_five_hundred_is_ranked_as_a_plain_sort_would():
    rules = Rules(tiebreaks=(TieBreak.SONNEBORN_BERGER, TieBreak.DIRECT_ENCOUNTER, TieBreak.WINS))
    games = [f"P{n:03} P{(n + step) % 500:03} *" for n in range(500) for step in (1, 7)]
    event = written(", ".join(games), rules=rules, model=SIMPLE)
    batch = ForecastJob(event).kernel().play(batch_rng(1, 0), 3)
    for places, rungs in zip(batch.places.T, batch.rungs.T, strict=True):
        groups, _ = brute_force.tied_groups(event, [rules.scoring.ladder[rung] for rung in rungs])
        assert np.concatenate([np.sort(places[group]) for group in groups]).tolist() == [
            *range(500)
        ]
    assert sum(forecast(event, 64).win) == pytest.approx(1)


def test_narrow_counts_widen_before_they_overflow():
    rows = np.zeros((2, 127), np.int8)
    rows[1, :27] = 1
    total = one = histograms(rows, 2, narrow=True)
    for _ in range(40):
        total = added(total, total)
    assert (one.itemsize, total.tolist()) == (1, [[127 << 40, 0], [100 << 40, 27 << 40]])
