"""95% confidence intervals."""

import math
from typing import NamedTuple

Z_95 = 1.959963984540054


class Interval(NamedTuple):
    low: float
    high: float


def wilson(share: float, trials: float) -> Interval:
    """For a share of trials. Unlike share ± 2 sd, it stays honest at 0 and 1."""
    pull = Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))


def clopper_pearson(successes: int, trials: int) -> Interval:
    """The exact binomial interval. Call it on a worker: SciPy is slow to load."""
    from scipy.special import betaincinv

    failures = trials - successes
    return Interval(
        float(betaincinv(successes, failures + 1, 0.025)) if successes else 0.0,
        float(betaincinv(successes + 1, failures, 0.975)) if failures else 1.0,
    )
