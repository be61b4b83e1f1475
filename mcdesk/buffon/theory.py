"""What the throws should come to. Unlike the throw, this uses pi."""

import functools
import itertools
import math

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.setup import Setup, Variant
from mcdesk.engine.intervals import Z_95

ANGLES = (np.arange(2**14) + 0.5) * math.pi / 2**14  # the midpoint rule, over half a turn


def mean_score(setup: Setup) -> float:
    return setup.factor / math.pi


def hit_chance(length: float) -> float:
    """That a straight needle crosses at least one of the parallel lines."""
    if length <= 1:
        return 2 * length / math.pi
    return 2 / math.pi * (1 / (length + math.sqrt(length**2 - 1)) + math.acos(1 / length))


def heights(setup: Setup, angles: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far the needle reaches across the lines when it is turned by each angle."""
    return np.asarray(np.ptp(_turned(setup, angles).imag, axis=1), np.float64)


@functools.lru_cache(maxsize=64)
def score_variance(setup: Setup) -> float:
    """Of one needle's score."""
    mean = mean_score(setup)
    if setup.counts_hits:
        return mean * (1 - mean)
    points = _turned(setup, ANGLES)
    means, variances = _crossings_by_angle(points.imag)
    if setup.variant is Variant.GRID:  # at a given angle, the two sets of lines are independent
        more_means, more_variances = _crossings_by_angle(points.real)
        means, variances = means + more_means, variances + more_variances
    return float(variances.mean() + means.var())


def estimate_variance(setup: Setup) -> float:
    """Throws × the variance of the estimate of pi, for many throws."""
    return math.pi**2 * score_variance(setup) / mean_score(setup) ** 2


def throws_for_decimals(setup: Setup, decimals: int) -> int:
    """After so many, 95% of estimates are within half a unit of that decimal place."""
    return math.ceil(estimate_variance(setup) * (Z_95 / (0.5 * 10.0**-decimals)) ** 2)


def next_decimal(setup: Setup, throws: int) -> int:
    """The first decimal place that needs more throws than these."""
    return next(place for place in itertools.count(1) if throws_for_decimals(setup, place) > throws)


def band(setup: Setup, throws: NDArray[np.float64]) -> NDArray[np.float64]:
    """Two rows, between which about 95% of estimates fall after each number of throws."""
    reach = Z_95 * np.sqrt(estimate_variance(setup) / throws) / math.pi
    # The score is the nearly normal quantity. Its reciprocal reaches further up than down.
    return np.stack([math.pi / (1 + reach), math.pi / np.maximum(1 - reach, 1e-3)])


def _turned(setup: Setup, angles: NDArray[np.float64]) -> NDArray[np.complex128]:
    return np.outer(np.exp(1j * angles), setup.shape)


def _crossings_by_angle(
    places: NDArray[np.float64],
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Mean and variance over a uniform offset u, for each row of places of ends and bends.

    The crossings are a weighted sum of floor(u + place). Two such terms, a fraction f of a
    spacing apart, have covariance 1/12 - f(1 - f)/2, where 1/12 drops out: the weights sum to 0.
    """
    rises = np.diff(places, axis=1)
    weights = -np.diff(np.sign(rises), axis=1, prepend=0, append=0)
    apart = (places[:, :, None] - places[:, None, :]) % 1
    variances = -0.5 * np.einsum("ak,al,akl->a", weights, weights, apart * (1 - apart))
    return np.abs(rises).sum(axis=1), variances
