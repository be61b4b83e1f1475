import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from mcdesk.engine.batches import batch_rng, last
from mcdesk.errors import InputError
from mcdesk.shuffle import sentences, statistics
from mcdesk.shuffle.bound import lower_bound, tally_statistics
from mcdesk.shuffle.comparison import PEELING, compare, quoted_figures
from mcdesk.shuffle.decks import random_decks
from mcdesk.shuffle.landing import (
    all_orders,
    count_orders,
    count_places,
    exact_order_chances,
    landings,
)
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import HALF_WAY, mixing_curve, whole_run
from mcdesk.shuffle.rising import count_sequences
from mcdesk.shuffle.run import ShuffleRun
from tests.shuffle import brute_force


def bounds(*run):
    return [point.bound.at_least for point in last(mixing_curve(ShuffleRun(*run))).points]


@pytest.mark.parametrize("cards", [2, 5, 255, 256, 520])
def test_statistics_against_their_definitions(cards):
    orders = random_decks(batch_rng(1, 0), cards, 6)
    orders[:, 0], orders[:, 1] = range(cards), range(cards)[::-1]
    for deck, values in zip(orders.T.tolist(), statistics.measure(orders).T, strict=True):
        place = {card: position for position, card in enumerate(deck)}
        rising = 1 + sum(place[card + 1] < place[card] for card in range(cards - 1))
        kept = [[card for card in deck if card >= low] for low in range(cards)]
        assert values == pytest.approx(
            [
                rising,
                stats.spearmanr(deck, range(cards)).statistic,
                sum(after == before + 1 for before, after in itertools.pairwise(deck)),
                place[0] + 1,
                max(len(part) for part in kept if part == sorted(part)),
            ]
        )
        assert count_sequences(np.array(deck)) == rising


@pytest.mark.parametrize("cards", range(2, 8))
def test_random_means_are_the_means_over_all_orders(cards):
    means = statistics.measure(all_orders(cards)).mean(axis=1)
    assert statistics.random_means(cards) == pytest.approx(means)


@pytest.mark.parametrize(
    ("method", "cards", "stops"),
    [(Riffle(), 52, (5, 7, 10)), (Riffle(), 312, (10, 12)), (TopToRandom(), 52, (150, 205))],
)
def test_the_bound_lies_just_under_the_exact_distance(method, cards, stops):
    exact = method.exact(cards, stops[-1]).distance[list(stops)]
    shortfall = exact - bounds(method, cards, stops, 15_000)
    assert ((shortfall > -0.003) & (shortfall < 0.03)).all()


def test_the_overhand_bound_holds_on_odd_and_even_passes():
    laws = brute_force.repeated(brute_force.overhand(5, Fraction(1, 2)), 5)
    for bound, law in zip(bounds(Overhand(0.5), 5, range(6), 20_000), laws, strict=True):
        assert 0.4 * brute_force.distance(law) < bound <= brute_force.distance(law)


@pytest.mark.parametrize(
    ("method", "half_way"), [(Overhand(0.25), 38), (Overhand(0.5), 232), (Smoosh(), 82)]
)
def test_the_bound_passes_one_half_where_independent_simulations_put_it(method, half_way):
    (point,) = last(mixing_curve(ShuffleRun(method, 52, [half_way], 10_000))).points
    assert point.bound.gap == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("decks", [1, 3, 40, 400])
def test_noise_is_seldom_taken_for_order(decks):
    rng = batch_rng(2, 0)
    tallies = [tally_statistics(random_decks(rng, 52, decks)) for _ in range(400)]
    alarms = sum(lower_bound(*pair).at_least > 0 for pair in itertools.pairwise(tallies))
    assert alarms < 0.05 * len(tallies)


def test_a_seed_gives_the_same_curve_on_any_number_of_threads():
    def curve(threads, seed=1):
        points = last(
            mixing_curve(ShuffleRun(Smoosh(), 300, (1, 30, 60), 1500, seed), threads)
        ).points
        return [(point.bound, point.decks, *point.means) for point in points]

    assert curve(1) == curve(2) == curve(5) != curve(1, seed=2)


def test_a_very_long_run_gives_its_first_points_without_finishing_a_batch():
    curves = mixing_curve(whole_run(Overhand(0.95), 520, 10**6, 1))
    early = list(itertools.islice(curves, 4))[-1]
    curves.close()
    assert 0 < early.points[-1].shuffles < 200
    assert early.run.stops[-1] == 20_000


def test_the_comparison_matches_seven_riffles_and_explains_the_quoted_figures():
    comparison = last(compare(52, PEELING, Smoosh(), 200, 1))
    sentence = sentences.comparison_sentence(comparison, HALF_WAY)
    assert sentence == "To mix 52 cards takes 7 riffles, or 151 top-to-random moves"
    assert [curve.needed(0.5) for curve in comparison.curves[:2]] == [7, 151]
    assert 2500 < comparison.curves[3].needed(0.5) < 3900
    quotes = quoted_figures()
    assert "leaves 0.334" in quotes[0].why
    assert "takes 167 moves" in quotes[1].why


def test_the_top_card_stays_as_often_as_theory_says():
    places = last(landings(ShuffleRun(Riffle(), 52, [4], 30_000), count_places)).counts
    assert places.chances[0, 0] == pytest.approx(0.064895, abs=0.004)
    assert places.decks == 30_000


def test_whole_orders_come_as_often_as_theory_says():
    orders = last(landings(ShuffleRun(Riffle(), 4, [2], 30_000), count_orders)).counts
    assert (
        stats.chisquare(orders.counts, 30_000 * exact_order_chances(Riffle(), 4, 2)).pvalue > 1e-3
    )


def test_places_are_indexed_by_card_then_position():
    chances = last(landings(ShuffleRun(TopToRandom(), 300, [1], 100), count_places)).counts.chances
    assert chances[1, 0] > 0.9
    assert chances[0, 1] < 0.1


def test_each_order_is_counted_under_its_own_name():
    assert count_orders(all_orders(4)[:, [5, 5, 17]]).counts[[5, 17]].tolist() == [2, 1]


@pytest.mark.parametrize(
    ("cards", "stop", "trials", "limit"),
    [(521, 1, 1, "2 to 520"), (52, 20_001, 1, "1 to 20,000"), (52, 1, 0, "1 to 100,000,000")],
)
def test_a_run_out_of_range_names_the_limit(cards, stop, trials, limit):
    with pytest.raises(InputError, match=limit):
        ShuffleRun(Riffle(), cards, [stop], trials)
