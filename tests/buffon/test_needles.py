import ast
import inspect
import itertools
import math

import numpy as np
import pytest
from scipy import stats

from mcdesk.buffon import needles, setup, theory
from mcdesk.buffon.needles import NeedleCounts, Throwing, throw
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError

SETUPS = [NeedleSetup(variant, length) for variant in Variant for length in (0.3, 1, 2.5)]


def lines_between(one, other):
    return sum(min(one, other) < line <= max(one, other) for line in range(-5, 6))


@pytest.mark.parametrize("thrown", SETUPS, ids=str)
def test_the_needles_as_drawn_have_their_length_and_cross_the_lines_counted(thrown):
    sample = throw(thrown, batch_rng(1, 0), 500)
    for outline, crossings in zip(sample.outlines(thrown), sample.crossings, strict=True):
        pieces = list(itertools.pairwise(outline))
        expected = sum(lines_between(a.imag, b.imag) for a, b in pieces)
        if thrown.variant is Variant.GRID:
            expected += sum(lines_between(a.real, b.real) for a, b in pieces)
        assert crossings == expected
        assert sum(abs(b - a) for a, b in pieces) == pytest.approx(thrown.length, rel=1e-6)


@pytest.mark.parametrize("thrown", SETUPS, ids=str)
def test_the_score_has_the_mean_and_variance_of_the_theory(thrown):
    counts = last(simulate(Job(Throwing(thrown), 2_000_000))).tally
    mean = counts.score(thrown) / counts.throws
    square = mean if thrown.counts_hits else counts.squares / counts.throws
    variance = theory.score_variance(thrown)
    assert mean == pytest.approx(theory.mean_score(thrown), abs=4 * math.sqrt(variance / 2e6))
    assert square - mean**2 == pytest.approx(variance, rel=0.01)


def test_a_long_needle_hits_as_often_as_it_should():
    counts = last(simulate(Job(Throwing(NeedleSetup(length=2)), 1_000_000))).tally
    assert counts.hits / counts.throws == pytest.approx(0.8372484205582454, abs=0.0015)


def test_directions_and_places_are_uniform():
    sample = throw(NeedleSetup(), batch_rng(3, 0), 200_000)
    for values in (np.arctan2(sample.sin, sample.cos) / math.tau % 1, sample.x, sample.y):
        assert stats.kstest(values, "uniform").pvalue > 0.001


@pytest.mark.parametrize("module", [needles, setup])
def test_the_throw_never_uses_pi(module):
    forbidden = {"pi", "tau", "sin", "cos", "tan", "exp", "radians", "deg2rad", "arctan2"}
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("np", "math"):
            assert node.attr not in forbidden
        if isinstance(node, ast.ImportFrom):
            assert not {alias.name for alias in node.names} & {*forbidden, "theory"}
        if isinstance(node, ast.Constant) and isinstance(node.value, float):
            assert all(abs(node.value - math.pi * part) > 0.01 for part in (0.5, 1, 2))


def test_threads_do_not_change_the_counts():
    job = Job(Throwing(NeedleSetup()), 300_001, seed=9)
    assert last(simulate(job, 1)).tally == last(simulate(job, 3)).tally


def test_counts_add_up_past_32_bits():
    batch = Throwing(NeedleSetup(length=100)).run(batch_rng(1, 0), 2**16)
    each = throw(NeedleSetup(length=100), batch_rng(1, 0)).crossings.tolist()
    total = NeedleCounts(2**31, 2**31, 2**40, 2**63) + batch
    assert (total.throws, total.squares) == (2**31 + 2**16, 2**63 + sum(n * n for n in each))


@pytest.mark.parametrize("length", [0, -1, 101, math.nan])
def test_an_impossible_length_is_named(length):
    with pytest.raises(InputError, match="needle length"):
        NeedleSetup(length=length)
