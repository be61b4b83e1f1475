"""From counts to pi and its 95% interval. Call these on a worker: they may load SciPy."""

import math
from dataclasses import dataclass
from enum import StrEnum

from mcdesk.buffon import theory
from mcdesk.buffon.needles import NeedleCounts
from mcdesk.buffon.setup import NeedleSetup
from mcdesk.engine.intervals import Z_95, Interval, clopper_pearson
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say_count

THROWS = Limit(phrase("The number of throws"), 0, 10**12)
CROSSINGS = Limit(phrase("The number of crossings"), 0, 10**14)

# With fewer hits than this, the sample variance is too rough, and can even be zero.
HITS_FOR_SAMPLE_VARIANCE = 100


class IntervalKind(StrEnum):
    EXACT = "exact"
    APPROXIMATE = "approximate"


@dataclass(frozen=True)
class PiEstimate:
    pi: float
    low: float
    high: float
    interval_kind: IntervalKind

    @property
    def holds_pi(self) -> bool:
        return self.low <= math.pi <= self.high


def from_counts(setup: NeedleSetup, counts: NeedleCounts) -> PiEstimate | None:
    """For simulated needles. There is no estimate before the first crossing."""
    throws, variance = counts.throws, theory.score_variance(setup)
    spread = variance / theory.mean_score(setup)
    if counts.hits >= HITS_FOR_SAMPLE_VARIANCE:
        spread = (throws * counts.squares - counts.crossings**2) / (throws - 1) / counts.crossings
    return _estimate(setup, throws, counts.score(setup), spread)


def from_totals(length: float, throws: int, crossings: int) -> PiEstimate | None:
    """For real needles. Totals hold no sample variance, so long needles take the theory's."""
    setup = NeedleSetup(length=length)
    _check_totals(length, throws, crossings)
    spread = theory.score_variance(setup) / theory.mean_score(setup)
    return _estimate(setup, throws, crossings, spread)


def chance_this_far_off(length: float, throws: int, crossings: int) -> float:
    """That well-thrown needles do as badly: twice the smaller tail. Exact for short needles."""
    from scipy.special import betainc

    setup = NeedleSetup(length=length)
    mean, misses = theory.mean_score(setup), throws - crossings
    if not throws:
        return 1.0
    if not setup.counts_hits:
        excess = max(abs(crossings - mean * throws) - 0.5, 0)
        return math.erfc(excess / math.sqrt(2 * throws * theory.score_variance(setup)))
    so_many = betainc(crossings, misses + 1, mean) if crossings else 1
    so_few = betainc(misses, crossings + 1, 1 - mean) if misses else 1
    return min(1.0, 2 * float(min(so_many, so_few)))


def _check_totals(length: float, throws: int, crossings: int) -> None:
    most = math.ceil(length)
    if crossings > most * throws:
        claim = say_count(
            "{count:,} throw cannot give {crossings:,} crossings.",
            "{count:,} throws cannot give {crossings:,} crossings.",
            throws,
            crossings=crossings,
        )
        reason = say_count(
            "A needle no longer than the line spacing crosses at most one line.",
            "A needle {length:g} line spacings long crosses at most {count} lines.",
            most,
            length=length,
        )
        raise InputError(f"{claim} {reason}")


def _estimate(setup: NeedleSetup, throws: int, score: int, spread: float) -> PiEstimate | None:
    if not score:
        return None
    if setup.counts_hits:
        rate, kind = clopper_pearson(score, throws), IntervalKind.EXACT
    else:
        rate, kind = _rate_interval(score, throws, spread), IntervalKind.APPROXIMATE
    factor = setup.factor
    return PiEstimate(factor * throws / score, factor / rate.high, factor / rate.low, kind)


def _rate_interval(score: int, throws: int, spread: float) -> Interval:
    """A score interval, given variance / mean. Unlike mean ± 2 sd, it stays above zero."""
    pull = Z_95**2 * spread / 2
    reach = math.sqrt(pull * (2 * score + pull))
    return Interval((score + pull - reach) / throws, (score + pull + reach) / throws)
