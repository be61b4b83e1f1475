from collections import Counter

import numpy as np
import pytest
from scipy import stats

from mcdesk.engine.batches import last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.shuffle import arrivals, bottom_card


@pytest.mark.parametrize("cards", [2, 5, 52])
def test_simulated_times_and_waits_follow_their_exact_laws(cards):
    decks = 40_000
    tally = last(simulate(Job(bottom_card.BottomCard(cards), decks))).tally
    assert tally.mean == pytest.approx(bottom_card.mean_time(cards), rel=0.005)
    finished = tally.times.cumsum()[:-1] / decks
    assert finished == pytest.approx(bottom_card.finished_by(cards), abs=0.01)
    for stage in range(1, cards + 1):
        law = bottom_card.wait_law(cards, stage)
        assert tally.waits[stage - 1, :-1] / decks == pytest.approx(law, abs=0.01)


def test_the_law_of_a_wait_is_geometric():
    edges = bottom_card.wait_bin_width(52, 3) * np.arange(bottom_card.WAIT_BINS + 1)
    assert bottom_card.wait_law(52, 3) == pytest.approx(np.diff(stats.geom.cdf(edges, 3 / 52)))


def test_the_marked_part_is_what_lies_under_the_bottom_card():
    deck = arrivals.bottom_card_history(52, seed=3)
    for moves in range(deck.shuffles):
        assert deck.random_cards(moves) == 51 - deck.position(51, moves)
    assert deck.order(deck.shuffles - 1)[0] == 51
    assert deck.random_cards(deck.shuffles) == 52


def test_the_deck_is_uniform_at_the_stopping_time():
    histories = [arrivals.bottom_card_history(3, seed) for seed in range(3000)]
    orders = Counter(tuple(history.order(-1)) for history in histories)
    assert len(orders) == 6
    assert stats.chisquare(list(orders.values())).pvalue > 1e-3
    assert np.mean([history.shuffles for history in histories]) == pytest.approx(5.5, abs=0.15)


def test_an_album_takes_as_long_as_the_deck():
    albums = [arrivals.album_purchases(4, seed) for seed in range(3000)]
    assert all(set(album) == {0, 1, 2, 3} != set(album[:-1]) for album in albums)
    assert np.mean([len(album) for album in albums]) == pytest.approx(25 / 3, abs=0.2)


def test_the_first_cards_under_it_take_each_order_equally_often():
    orders = Counter(tuple(arrivals.first_arrivals(5, seed, 3).order) for seed in range(1200))
    assert set(orders) == set(arrivals.orders_under(3))
    assert stats.chisquare(list(orders.values())).pvalue > 1e-3
