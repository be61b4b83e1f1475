"""Random bits give each chance its due, also where trials share some of them."""

import numpy as np
import pytest

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.kernels.luck import STEPS, Luck


@pytest.mark.parametrize("chance", [0, 0.0001, 0.3, 0.5, 0.999, 1])
def test_over_all_bits_a_shared_chance_comes_true_as_often_as_it_should(chance):
    every_rounding = np.arange(STEPS, dtype=np.uint16)
    every_byte = np.arange(256, dtype=np.uint8).repeat(STEPS).view(np.uint16)
    luck = Luck(np.hstack([every_rounding, every_byte])[None], 256 * STEPS, sharing=256)
    happened = np.count_nonzero(luck.happens(np.full((1, STEPS), chance, np.float32)))
    assert happened / luck.trials == pytest.approx(chance, abs=2**-23)


@pytest.mark.parametrize("sharing", [1, 2, 16])
def test_trials_take_the_columns_in_turn_and_games_are_independent(sharing):
    trials = 320_000
    chances = np.tile(np.float32([[0.1, 0.7], [0.5, 0.5]]), trials // sharing // 2)
    one, other = Luck.draw(batch_rng(1, 0), 2, trials, sharing).happens(chances)
    shares = [one[::2].mean(), one[1::2].mean(), (one & other).mean()]
    assert shares == pytest.approx([0.1, 0.7, 0.2], abs=0.004)
