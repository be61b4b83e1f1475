"""What the throws should come to. Unlike the throw, this uses pi."""

import functools
import itertools
import math

import numpy as np
from numpy.typing import NDArray

from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.engine.intervals import Z_95

ANGLES = (np.arange(2**14) + 0.5) * math.pi / 2**14  # the midpoint rule, over half a turn


def mean_score(setup: NeedleSetup) -> float:
    return setup.factor / math.pi


@functools.lru_cache(maxsize=64)
def score_variance(setup: NeedleSetup) -> float:
    """Of one needle's score."""
    mean = mean_score(setup)
    if setup.counts_hits:
        return mean * (1 - mean)
    points = np.outer(np.exp(1j * ANGLES), setup.shape)
    means, variances = _crossings_by_angle(points.imag)
    if setup.variant is Variant.GRID:  # at a given angle, the two sets of lines are independent
        more_means, more_variances = _crossings_by_angle(points.real)
        means, variances = means + more_means, variances + more_variances
    return float(variances.mean() + means.var())


def estimate_variance(setup: NeedleSetup) -> float:
    """Throws × the variance of the estimate of pi, for many throws."""
    return math.pi**2 * score_variance(setup) / mean_score(setup) ** 2


def margin(setup: NeedleSetup, throws: float) -> float:
    """About 95% of estimates are this close to pi."""
    return Z_95 * math.sqrt(estimate_variance(setup) / throws)


def tolerance(decimals: int) -> float:
    """An estimate is good to so many decimals when it is this close. No other meaning is used."""
    return 0.5 * 10.0**-decimals


def throws_for_decimals(setup: NeedleSetup, decimals: int) -> int:
    """After so many, 95% of estimates are good to that many decimals."""
    return math.ceil((margin(setup, 1) / tolerance(decimals)) ** 2)


def good_decimals(setup: NeedleSetup, throws: int) -> int:
    """How many decimals 95% of estimates are good to, after so many throws."""
    return next(good for good in itertools.count() if throws_for_decimals(setup, good + 1) > throws)


def band(setup: NeedleSetup, throws: NDArray[np.float64]) -> NDArray[np.float64]:
    """Two rows, between which about 95% of estimates fall after each number of throws."""
    reach = margin(setup, 1) / np.sqrt(throws) / math.pi
    # The score is the nearly normal quantity. Its reciprocal reaches further up than down.
    return np.stack([math.pi / (1 + reach), math.pi / np.maximum(1 - reach, 1e-3)])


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
