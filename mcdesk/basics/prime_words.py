"""The prime test's evidence in words, and numbers worth testing."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from mcdesk.basics.integers import shortened, written
from mcdesk.basics.prime import BaseTrial, Primality, PrimeEvidence, split
from mcdesk.wording import Phrase, number, phrase, say, say_count


class NumberToTry(NamedTuple):
    title: Phrase
    number: str
    chosen_bases: str = ""


class BaseVerdict(StrEnum):
    WITNESS = "witness"
    PASSES = "passes"
    LIAR = "liar"


EXAMPLES = (
    NumberToTry(phrase("2,047 fools base 2"), "2047", "2"),
    NumberToTry(phrase("Carmichael's 561 fools base 50"), "561", "50"),
    NumberToTry(phrase("1,891 fools nearly a quarter of all bases"), "1891"),
    NumberToTry(phrase("3,215,031,751 fools 2, 3, 5 and 7"), "3215031751", "2, 3, 5, 7"),
    NumberToTry(phrase("2^32 + 1, which Fermat thought prime, fools 2"), "2^32 + 1", "2"),
    NumberToTry(phrase("2^127 − 1 is prime"), "2^127 - 1"),
    NumberToTry(phrase("10^999 + 7, with 1,000 digits"), "10^999 + 7"),
)
COLUMN_TITLES = (
    phrase("Base"),
    phrase("Picked"),
    phrase("Result"),
    phrase("Composites passing"),
    phrase("Powers"),
)
VERDICT_TITLES = {
    BaseVerdict.WITNESS: phrase("proves composite"),
    BaseVerdict.PASSES: phrase("passed"),
    BaseVerdict.LIAR: phrase("was fooled"),
}


def headline(evidence: PrimeEvidence) -> str:
    tested, witness = evidence.number, evidence.witness
    subject = written(tested)
    if tested >= 10**21:
        subject = say("This {digits:,}-digit number", digits=len(str(tested)))
    if witness is not None:
        return say(
            "{number} is composite: base {base} proves it", number=subject, base=_base(witness)
        )
    if evidence.verdict is Primality.COMPOSITE:
        return say("{number} is composite: it is even", number=subject)
    if evidence.verdict is Primality.PRIME:
        return say("{number} is prime", number=subject)
    if evidence.verdict is Primality.NEITHER:
        return say("{number} is neither prime nor composite", number=subject)
    if not evidence.random_bases:
        return say("{number} has passed only chosen bases, which proves nothing", number=subject)
    return say_count(
        "{number} is probably prime: it passed {count:,} random base",
        "{number} is probably prime: it passed {count:,} random bases",
        evidence.random_bases,
        number=subject,
    )


def certainty(evidence: PrimeEvidence) -> str:
    if not evidence.rounds:
        return say("This is certain, and needs no base.")
    if evidence.witness is None:
        return say_count(
            "This is no proof. But a composite (a number with factors) passes {count:,} random "
            "base at most once in {odds} tries.",
            "This is no proof. But a composite (a number with factors) passes {count:,} random "
            "bases at most once in {odds} tries.",
            evidence.random_bases,
            odds=_odds(evidence.random_bases),
        )
    words = say_count(
        "It has factors for certain, since a prime passes every base. "
        "It fooled {fooled:,} of the {count:,} base tried.",
        "It has factors for certain, since a prime passes every base. "
        "It fooled {fooled:,} of the {count:,} bases tried.",
        evidence.done,
        fooled=sum(not each.is_witness for each in evidence.rounds),
    )
    if evidence.liars is None:
        return words
    census = say(
        "Of all {bases:,} bases, it fools exactly {liars:,}.",
        bases=evidence.number - 1,
        liars=evidence.liars,
    )
    return f"{words} {census}"


def method(tested: int) -> str:
    odd, twos = split(tested)
    parts = say(
        "Here n − 1 = d × {twos}, with the odd d = {odd}.", twos=written(2**twos), odd=written(odd)
    )
    rule = say("If n is prime, then any base to the power d, divided by n, leaves 1 or −1.")
    if twos > 1:
        rule = say_count(
            "If n is prime, then any base to the power d, divided by n, leaves 1 or −1, "
            "or squaring that once leaves −1.",
            "If n is prime, then any base to the power d, divided by n, leaves 1 or −1, "
            "or squaring that up to {count:,} times leaves −1.",
            twos - 1,
        )
    moral = say(
        "A base that breaks this rule proves that n is composite. "
        "A composite can fool at most a quarter of all bases."
    )
    return f"{parts} {rule}\n\n{moral}"


def base_verdict(evidence: PrimeEvidence, trial: BaseTrial) -> BaseVerdict:
    if trial.is_witness:
        return BaseVerdict.WITNESS
    return BaseVerdict.PASSES if evidence.witness is None else BaseVerdict.LIAR


def base_cells(evidence: PrimeEvidence, place: int) -> tuple[str, ...]:
    """Under COLUMN_TITLES. The chance is as it stood after that base."""
    trial, so_far = evidence.rounds[place], replace(evidence, rounds=evidence.rounds[: place + 1])
    if so_far.witness is not None:
        chance = "–"
    elif so_far.random_bases:
        chance = say("at most 1 in {odds}", odds=_odds(so_far.random_bases))
    else:
        chance = say("no promise")
    powers = [written(power).replace("-", "−") for power in trial.powers]
    if trial.squarings >= len(powers):
        powers.append(say("… never −1") if trial.is_witness else "… −1")
    return (
        _base(trial.base),
        say("at random") if trial.is_random else say("by you"),
        say(VERDICT_TITLES[base_verdict(evidence, trial)]),
        chance,
        " → ".join(powers),
    )


def _base(base: int) -> str:
    """With no thousands mark, so that it can be typed back into a list of bases."""
    return shortened(str(base))


def _odds(bases: int) -> str:
    """4^bases, rounded down when it is long, so that a bound stays a bound."""
    digits = str(4**bases)
    return number(4**bases) if bases <= 14 else f"{digits[0]} × 10^{len(digits) - 1}"
