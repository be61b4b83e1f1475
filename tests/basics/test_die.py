import numpy as np
import pytest
from scipy import stats

from mcdesk.basics.die import Die, FaceCounts, chi_square_test, mystery_die
from mcdesk.basics.die_words import evidence, how_built, verdict
from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError

LOADED = Die((16.4,) * 5 + (18,))


def test_faces_come_up_in_proportion_to_their_weights():
    faces = last(simulate(Job(Die((0, 1, 2, 3, 4, 0)), 600_000))).tally
    assert (faces.counts[0], faces.counts[5], faces.throws) == (0, 0, 600_000)
    assert stats.chisquare(faces.counts[1:5], np.arange(1, 5) * 60_000).pvalue > 0.001


def test_the_dice_on_show_are_those_counted():
    faces = Die().run(batch_rng(1, 0), 20)
    assert tuple(faces.latest.count(face) for face in range(1, 7)) == faces.counts


@pytest.mark.parametrize("scale", [1, 2**32])
def test_the_test_is_pearsons(scale):
    counts = tuple(100 * scale + int(step * scale**0.5) for step in (-12, 9, 3, -20, 14, 6))
    test, peer = chi_square_test(FaceCounts(counts)), stats.chisquare(counts)
    assert (test.chi_square, test.p_value) == pytest.approx((peer.statistic, peer.pvalue))


@pytest.mark.parametrize(
    ("die", "throws", "power"),
    [(Die(), 600, 0.05), (LOADED, 1000, 0.11407751624502566), (LOADED, 10_000, 0.799009657806786)],
)
def test_a_die_fails_as_often_as_stated(die, throws, power):
    tests = [chi_square_test(die.run(batch_rng(seed, 0), throws), die) for seed in range(1000)]
    assert tests[0].power == pytest.approx(power)
    assert stats.binomtest(sum(not test.looks_fair for test in tests), 1000, power).pvalue > 0.001


@pytest.mark.parametrize(
    ("die", "sixes", "headline", "remark"),
    [
        (Die(), 100, "no sign", "We built this die fair. That is how we know"),
        (Die(), 145, "suggest that the die is loaded", "false alarm"),
        (LOADED, 100, "no sign", "missed it"),
        (LOADED, 300, "strong evidence", "18.0% of the time"),
    ],
)
def test_the_verdict_in_words(die, sixes, headline, remark):
    test = chi_square_test(FaceCounts((100,) * 5 + (sixes,)), die)
    assert headline in verdict(500 + sixes, test)
    assert remark in how_built(die, test)
    assert ("cannot prove" in evidence(test)) == test.looks_fair


def test_half_of_the_mystery_dice_are_loaded_on_any_face():
    loaded = [die for die in map(mystery_die, range(1000)) if not die.is_fair]
    assert stats.binomtest(len(loaded), 1000).pvalue > 0.001
    assert {np.argmax(die.weights) for die in loaded} == set(range(6))


def test_too_few_throws_get_no_verdict():
    assert "too few" in verdict(29, chi_square_test(FaceCounts((29, 0, 0, 0, 0, 0))))


@pytest.mark.parametrize(
    ("weights", "cause"), [((1,) * 5, "6 weights"), ((0,) * 6, "above 0"), ((-1,) * 6, "not -1")]
)
def test_an_impossible_die_is_named(weights, cause):
    with pytest.raises(InputError, match=cause):
        Die(weights)
