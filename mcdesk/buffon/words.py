"""What the needles found, in the same words for the window and the command line."""

import math

from mcdesk.buffon import theory
from mcdesk.buffon.classroom import GroupFinding
from mcdesk.buffon.estimate import IntervalKind, PiEstimate
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.wording import number, phrase, say, say_count

NO_ESTIMATE = phrase("no estimate yet")
VARIANT_TITLES = {
    Variant.LINES: phrase("Parallel lines"),
    Variant.GRID: phrase("Square grid"),
    Variant.BENT: phrase("Bent needles"),
}


def estimate_text(found: PiEstimate) -> str:
    return number(found.pi, f",.{max(4, _decimals_of_width(found))}f")


def rounded_estimate(found: PiEstimate, setup: NeedleSetup, throws: int) -> str:
    """To the decimals that so many throws are enough for, and to at least one."""
    return number(found.pi, f",.{max(1, theory.good_decimals(setup, throws))}f")


def interval_text(found: PiEstimate) -> str:
    spec = f",.{max(3, _decimals_of_width(found))}f"
    return say("{low} to {high}", low=number(found.low, spec), high=number(found.high, spec))


def interval_meaning(found: PiEstimate) -> str:
    if found.interval_kind is IntervalKind.EXACT:
        return say("An interval made this way holds π at least 95 times in 100.")
    return say(
        "An interval made this way holds π about 95 times in 100. "
        "It is approximate, since these needles can cross more than once."
    )


def throws_text(throws: int) -> str:
    return say_count("{count:,} throw", "{count:,} throws", throws)


def score_text(setup: NeedleSetup, score: int) -> str:
    if setup.scores_hits_on_grid:
        return say_count("{count:,} hit", "{count:,} hits", score)
    return say_count("{count:,} crossing", "{count:,} crossings", score)


def rate_sentence(setup: NeedleSetup, throws: int, score: int) -> str:
    seen, exact = score / throws, theory.mean_score(setup)
    decimals = theory.good_decimals(setup, throws) + 1
    if setup.counts_hits:
        return say(
            "{seen} of the needles cross a line. Theory says {exact}.",
            seen=number(seen, f".{decimals}%"),
            exact=number(exact, f".{decimals}%"),
        )
    return say(
        "A needle averages {seen} crossings. Theory says {exact}.",
        seen=number(seen, f".{decimals + 1}f"),
        exact=number(exact, f".{decimals + 1}f"),
    )


def decimals_sentence(setup: NeedleSetup, throws: int) -> str:
    good = theory.good_decimals(setup, throws)
    needed = roughly(theory.throws_for_decimals(setup, good + 1))
    if not good:
        return say(
            "Too few for 1 decimal (±{tolerance}): that takes about {needed} throws.",
            tolerance=tolerance_text(1),
            needed=needed,
        )
    return say_count(
        "Enough for {count} decimal (±{tolerance}). One more takes about {needed} throws.",
        "Enough for {count} decimals (±{tolerance}). One more takes about {needed} throws.",
        good,
        tolerance=tolerance_text(good),
        needed=needed,
    )


def decimals_text(decimals: int) -> str:
    return say_count("{count} decimal", "{count} decimals", decimals)


def tolerance_text(decimals: int) -> str:
    return number(theory.tolerance(decimals), f".{decimals + 1}f")


def luck_sentence(finding: GroupFinding, length: float) -> str:
    """Whether real counts can be put down to chance. Nothing, if their interval holds pi."""
    throws, crossings = finding.group.throws or 0, finding.group.crossings or 0
    if not finding.too_far_off:
        if finding.estimate is None or finding.estimate.holds_pi:
            return ""
        return say("The interval misses π. Luck can do that: about 1 in 20 miss.")
    expected = throws * theory.mean_score(NeedleSetup(length=length))
    surprise = say(
        "{score} in {throws} is too far off to be luck: expect about {expected:,}.",
        score=score_text(NeedleSetup(), crossings),
        throws=throws_text(throws),
        expected=round(expected),
    )
    if length <= 1 and abs(throws - crossings - expected) <= math.sqrt(throws):
        return f"{surprise} {say('Were the misses counted by mistake?')}"
    return f"{surprise} {say('Check both lengths, the counting, and that nobody aimed.')}"


def roughly(count: float) -> str:
    """To two figures: 8,700 or 87 million."""
    rounded = float(f"{count:.2g}")
    if rounded >= 10**12:
        return say("{count:,.12g} trillion", count=rounded / 10**12)
    if rounded >= 10**9:
        return say("{count:g} billion", count=rounded / 10**9)
    if rounded >= 10**6:
        return say("{count:g} million", count=rounded / 10**6)
    return number(rounded, ",g")


def _decimals_of_width(found: PiEstimate) -> int:
    """Enough to show two figures of the interval's width."""
    return 1 - math.floor(math.log10(found.high - found.low))
