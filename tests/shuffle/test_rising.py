import itertools
import math
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from mcdesk.engine.batches import last
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import (
    MysteryDeck,
    count_sequences,
    likeliest_riffles,
    sequence_histograms,
    sequence_laws,
)
from tests.shuffle import brute_force


def passes(order):
    """Goes through the deck again and again, picking out the next card of the old order."""
    wanted = count = 0
    while wanted < len(order):
        count += 1
        for card in order:
            wanted += card == wanted
    return count


@pytest.mark.parametrize("cards", [2, 3, 5])
def test_the_laws_against_every_way_a_riffle_can_go(cards):
    laws = sequence_laws(cards)
    for riffles, law in enumerate(brute_force.repeated(brute_force.riffle(cards), 4)):
        expected = np.zeros(cards)
        for order, chance in law.items():
            expected[passes(order) - 1] += chance
        assert laws.riffled[riffles] == pytest.approx(expected)
        assert laws.distances[riffles] == pytest.approx(brute_force.distance(law))
    counts = Counter(map(passes, itertools.permutations(range(cards))))
    assert laws.random * math.factorial(cards) == pytest.approx([counts[r] for r in sorted(counts)])


@pytest.mark.parametrize("cards", [52, 312, 520])
def test_the_gap_between_the_histograms_is_the_distance(cards):
    laws = sequence_laws(cards)
    assert laws.distances == pytest.approx(Riffle().exact(cards, laws.most_riffles).distance)


def test_the_published_figures_for_one_pack():
    laws = sequence_laws(52)
    assert laws.distances[5:11] == pytest.approx(
        [0.924, 0.614, 0.334, 0.167, 0.085, 0.043], abs=5e-4
    )
    assert (laws.ruled_out, laws.enough) == (4, 7)
    assert not laws.riffled[4, 16:].any()


def test_simulated_decks_follow_the_laws():
    counts, laws = last(sequence_histograms(52, 10_000, 1)).tally, sequence_laws(52)
    assert counts.chances == pytest.approx(np.vstack([laws.riffled, laws.random]), abs=0.02)


def test_the_best_bet_wins_as_often_as_promised():
    laws, decks = sequence_laws(52), [MysteryDeck.dealt(52, 6, 1, deal) for deal in range(1000)]
    wins = sum(
        (count_sequences(deck.order) <= laws.best_limit(6)) == deck.riffled for deck in decks
    )
    assert stats.binomtest(wins, len(decks), laws.best_chance(6)).pvalue > 0.01
    assert stats.binomtest(sum(deck.riffled for deck in decks), len(decks)).pvalue > 0.01


@pytest.mark.parametrize("cards", [2, 3, 13, 52, 63])
def test_the_likeliest_count_against_a_far_longer_search(cards):
    for sequences in range(1, cards + 1):
        scaled = [math.comb(2**k + cards - sequences, cards) << cards * (40 - k) for k in range(41)]
        beats_random = max(scaled) * math.factorial(cards) > 1 << 40 * cards
        expected = scaled.index(max(scaled)) if beats_random else None
        assert likeliest_riffles(cards, sequences) == expected
