import cmath
import math

import numpy as np
import pytest

from mcdesk.buffon import wire
from mcdesk.buffon.wire import ThrowingWire, WireShape
from mcdesk.engine.batches import batch_rng, last, simulate
from mcdesk.engine.experiment import Job


@pytest.mark.parametrize("shape", WireShape)
def test_every_shape_averages_two_crossings_and_every_piece_a_third(shape):
    counts = last(simulate(Job(ThrowingWire(shape), 100_000))).tally
    assert counts.throws == 100_000
    assert counts.mean == pytest.approx(2, abs=0.02)
    assert counts.by_piece / counts.throws == pytest.approx([1 / 3] * 6, abs=0.008)
    assert counts.by_crossings @ np.arange(7) == counts.by_piece.sum()


def test_the_circle_is_as_wide_as_the_spacing_and_always_crosses_twice():
    assert np.abs(wire.outline(wire.headings(WireShape.CIRCLE))) == pytest.approx(0.5, abs=1e-3)
    counts = ThrowingWire(WireShape.CIRCLE).run(batch_rng(1, 0), 10_000)
    assert counts.by_crossings[2] == 10_000
    for height in np.linspace(0, 1, 21):
        points = wire.circle_crossing_points(0.3 + 1j * height)
        assert len(set(points.tolist())) == 2
        assert np.abs(points - (0.3 + 1j * height)) == pytest.approx(0.5)
        assert points.imag % 1 == pytest.approx(0)


@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_bending_keeps_the_length(share):
    mixed = share * wire.headings(WireShape.ZIGZAG) + (1 - share) * wire.headings(WireShape.CIRCLE)
    assert np.abs(np.diff(wire.outline(mixed))).sum() == pytest.approx(math.pi)


@pytest.mark.parametrize("shape", WireShape)
def test_the_crossings_that_are_drawn_are_those_that_are_counted(shape):
    for seed in range(30):
        counts = ThrowingWire(shape).run(batch_rng(seed, 0), 1)
        turn = cmath.rect(1, cmath.phase(counts.first_turn))
        marks = wire.crossing_points(counts.first_place + turn * wire.outline(wire.headings(shape)))
        assert len(marks) == counts.mean
        assert marks.imag == pytest.approx(marks.imag.round())
