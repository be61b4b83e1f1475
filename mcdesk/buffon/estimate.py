"""From counts to pi and its 95% interval. Call these on a worker: they may load SciPy."""

import math
import os.path
from dataclasses import dataclass
from enum import StrEnum

from mcdesk.buffon import theory
from mcdesk.buffon.needles import Counts
from mcdesk.buffon.setup import Setup
from mcdesk.engine.intervals import Z_95, Interval, clopper_pearson
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import counted, phrase

THROWS = Limit(phrase("The number of throws"), 0, 10**12)
CROSSINGS = Limit(phrase("The number of crossings"), 0, 10**14)
NO_ESTIMATE = "no estimate yet"

# With fewer hits than this, the sample variance is too rough, and can even be zero.
HITS_FOR_SAMPLE_VARIANCE = 100


class Method(StrEnum):
    EXACT = "exact"
    APPROXIMATE = "approximate"


@dataclass(frozen=True)
class Estimate:
    pi: float
    low: float
    high: float
    method: Method  # of the interval

    @property
    def decimals(self) -> int:
        """Enough to show two figures of the interval's width, and at least four."""
        return max(4, self._resolving_decimals)

    @property
    def _resolving_decimals(self) -> int:
        return 1 - math.floor(math.log10(self.high - self.low))

    @property
    def text(self) -> str:
        return f"{self.pi:,.{self.decimals}f}"

    @property
    def interval_text(self) -> str:
        decimals = max(3, self._resolving_decimals)
        return f"{self.low:,.{decimals}f} to {self.high:,.{decimals}f}"

    def digits(self, decimals: int) -> tuple[str, str]:
        """The estimate, split into the digits that the whole interval shares, and the rest."""
        low, high, text = f"{self.low:.15f}", f"{self.high:.15f}", f"{self.pi:.{decimals}f}"
        same_size = low.index(".") == high.index(".")
        shared = os.path.commonprefix([low, high, text]) if same_size else ""  # noqa: RUF071
        return shared, text[len(shared) :]


def from_counts(setup: Setup, counts: Counts) -> Estimate | None:
    """For simulated needles. There is no estimate before the first crossing."""
    throws, variance = counts.throws, theory.score_variance(setup)
    spread = variance / theory.mean_score(setup)
    if counts.hits >= HITS_FOR_SAMPLE_VARIANCE:
        spread = (throws * counts.squares - counts.crossings**2) / (throws - 1) / counts.crossings
    return _estimate(setup, throws, counts.score(setup), spread)


def from_totals(length: float, throws: int, crossings: int) -> Estimate | None:
    """For real needles. Totals hold no sample variance, so long needles take the theory's."""
    setup = Setup(length=length)
    check_totals(length, throws, crossings)
    spread = theory.score_variance(setup) / theory.mean_score(setup)
    return _estimate(setup, throws, crossings, spread)


def check_totals(length: float, throws: int, crossings: int) -> None:
    most = math.ceil(length)
    if crossings > most * throws:
        reason = (
            "a needle no longer than the line spacing crosses at most one line"
            if most == 1
            else f"a needle {length:g} line spacings long crosses at most {most} lines"
        )
        raise InputError(
            f"{counted(throws, 'throw')} cannot give {counted(crossings, 'crossing')}: {reason}."
        )


def _estimate(setup: Setup, throws: int, score: int, spread: float) -> Estimate | None:
    if not score:
        return None
    if setup.counts_hits:
        rate, method = clopper_pearson(score, throws), Method.EXACT
    else:
        rate, method = _rate_interval(score, throws, spread), Method.APPROXIMATE
    factor = setup.factor
    return Estimate(factor * throws / score, factor / rate.high, factor / rate.low, method)


def _rate_interval(score: int, throws: int, spread: float) -> Interval:
    """A score interval, given variance / mean. Unlike mean ± 2 sd, it stays above zero."""
    pull = Z_95**2 * spread / 2
    reach = math.sqrt(pull * (2 * score + pull))
    return Interval((score + pull - reach) / throws, (score + pull + reach) / throws)
