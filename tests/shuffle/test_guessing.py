import itertools

import pytest

from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.shuffle.decks import random_decks
from mcdesk.shuffle.guessing import Guessing, GuessingGame, computer_guesses, random_score


@pytest.mark.parametrize("cards", [2, 9, 64, 255, 256, 520])
def test_each_guess_starts_the_longest_unseen_run_and_never_peeks(cards):
    orders = random_decks(batch_rng(1, 0), cards, 3)
    for deck, guesses in zip(orders.T.tolist(), computer_guesses(orders).T, strict=True):
        for turn, guess in enumerate(guesses):
            seen = set(deck[:turn])
            groups = itertools.groupby(range(cards), seen.__contains__)
            assert guess == max((list(run) for gone, run in groups if not gone), key=len)[0]


def test_the_computer_scores_the_known_means():
    means = last(simulate(Job(Guessing(52), 20_000))).tally.means
    assert means[:8] == pytest.approx([31.17, 19.68, 12.91, 8.78, 6.57, 5.50, 5.01, 4.77], abs=0.06)
    assert means[-1] == pytest.approx(random_score(52), abs=0.06)
    assert random_score(52) == pytest.approx(4.538044)


def test_a_game_keeps_both_scores():
    game = GuessingGame.dealt(52, riffles=1, seed=1)
    while not game.over:
        game = game.after(game.order[len(game.guesses)])
    assert game.score == 52
    assert 22 < game.computer_score < 42
