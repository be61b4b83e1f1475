import itertools
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from mcdesk.engine.batches import batch_rng
from mcdesk.errors import InputError
from mcdesk.shuffle.history import woven_history
from mcdesk.shuffle.methods.catalogue import METHODS
from mcdesk.shuffle.methods.faro import Faro, top_card_to
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from tests.shuffle import brute_force


def states(method, cards, decks, shuffles):
    return list(itertools.islice(method.shuffles(batch_rng(1, 0), cards, decks), shuffles + 1))


def seen(orders):
    return Counter(map(tuple, orders.T.tolist()))


def fits(counts, law):
    if not set(counts) <= set(law):
        return False
    expected = [float(chance * counts.total()) for chance in law.values()]
    return stats.chisquare([counts[order] for order in law], expected).pvalue > 1e-4


@pytest.mark.parametrize("shuffles", [1, 2, 3])
@pytest.mark.parametrize("cards", [2, 4, 5])
@pytest.mark.parametrize(
    ("method", "one_shuffle"),
    [
        (Riffle(), brute_force.riffle),
        (TopToRandom(), brute_force.top_to_random),
        (Overhand(0.25), lambda cards: brute_force.overhand(cards, Fraction(1, 4))),
        (Overhand(0.6), lambda cards: brute_force.overhand(cards, Fraction(3, 5))),
    ],
)
def test_simulated_decks_follow_the_exact_law(method, one_shuffle, cards, shuffles):
    law = brute_force.repeated(one_shuffle(cards), shuffles)[-1]
    assert fits(seen(states(method, cards, 30_000, shuffles)[-1].orders), law)


def test_that_check_would_catch_an_inverse_riffle():
    inverse = states(Riffle(), 4, 30_000, 1)[-1].orders.argsort(axis=0)
    assert not fits(seen(inverse), brute_force.riffle(4))


@pytest.mark.parametrize(("moves", "radius", "push"), [(4, 0.5, 0.3), (15, 0.3, 0.5)])
def test_the_smoosh_agrees_with_one_played_card_by_card(moves, radius, push):
    source = random.Random(1)
    plain = Counter(brute_force.smoosh(source, 3, moves, radius, push) for _ in range(6000))
    ours = seen(states(Smoosh(radius, push), 3, 60_000, moves)[-1].orders)
    counts = [[tally[order] for order in ours] for tally in (ours, plain)]
    assert stats.chi2_contingency(counts).pvalue > 1e-3


def test_smooshed_cards_go_on_top_in_order_and_are_read_from_the_left():
    stack = list(range(300))
    for table in states(Smoosh(), 300, 1, 60)[1:]:
        stack.sort(key=lambda card, table=table: table.palm.covered[card, 0])
        across = table.points[0, :, 0]
        assert table.orders[:, 0].tolist() == sorted(stack, key=across.__getitem__)
        assert 0 <= table.points.min() <= table.points.max() <= 1


@pytest.mark.parametrize("cards", [2, 3, 52, 128, 255, 256, 257, 520])
@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_every_method_starts_in_order_and_keeps_every_card(method, cards):
    orders = np.array([state.orders for state in states(method, cards, 7, 30)])
    in_order = np.arange(cards)[:, None]
    assert (orders[0] == in_order).all()
    assert (np.sort(orders, axis=1) == in_order).all()
    assert cards == 2 or (orders != in_order).any()


@pytest.mark.parametrize("cards", [255, 256, 520])
def test_one_shuffle_of_a_large_deck_has_its_shape(cards):
    places = states(Riffle(), cards, 50, 1)[1].orders.argsort(axis=0)
    assert ((np.diff(places, axis=0) < 0).sum(axis=0) == 1).all()
    steps = np.diff(states(Overhand(), cards, 50, 1)[1].orders.astype(int), axis=0)
    assert ((steps == 1) | (steps < 0)).all()
    assert (steps < 0).mean() == pytest.approx(0.25, abs=0.02)


@pytest.mark.parametrize("inward", [False, True])
def test_a_faro_restores_the_deck_when_it_says_and_its_sums_follow_each_card(inward):
    faro = Faro(inward)
    for cards in [*range(2, 70), 519, 520]:
        history = woven_history([faro] * faro.restored_after(cards), cards)
        in_order = [(state.orders[:, 0] == np.arange(cards)).all() for state in history.states]
        assert in_order == [True, *[False] * (history.shuffles - 1), True]
        for card in range(cards):
            working, result = faro.arithmetic(cards, card).split(" = ")
            working = working.replace("×", "*").replace("−", "-")
            assert eval(working) == int(result) == history.position(card, 1)


def test_26_in_shuffles_reverse_the_deck():
    assert woven_history([Faro(inward=True)] * 26, 52).order(26).tolist() == [*range(52)][::-1]


@pytest.mark.parametrize("cards", [2, 7, 52, 53])
def test_binary_digits_bring_the_top_card_anywhere(cards):
    for target in range(cards):
        history = woven_history(top_card_to(target, cards), cards)
        assert history.position(0, history.shuffles) == target


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: Overhand(1.0), "0.05 to 0.95"),
        (lambda: Smoosh(palm_radius=0.0), "0.15 to 0.5"),
        (lambda: Smoosh(push=2.0), "0.15 to 0.6"),
        (lambda: top_card_to(52, 52), "0 to 51"),
    ],
)
def test_a_setting_out_of_range_names_its_limit(make, limit):
    with pytest.raises(InputError, match=limit):
        make()
