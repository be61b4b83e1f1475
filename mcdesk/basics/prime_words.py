"""The prime test's evidence in words, and numbers worth testing."""

from dataclasses import replace
from typing import NamedTuple

from mcdesk.basics.integers import written
from mcdesk.basics.prime import Evidence, Round, Verdict, split
from mcdesk.wording import counted


class Example(NamedTuple):
    title: str
    number: str
    chosen_bases: str = ""


EXAMPLES = (
    Example("2,047 fools base 2", "2047", "2"),
    Example("561, a Carmichael number, fools base 50", "561", "50"),
    Example("1,891 fools nearly a quarter of all bases", "1891"),
    Example("3,215,031,751 fools 2, 3, 5 and 7", "3215031751", "2, 3, 5, 7"),
    Example("2^32 + 1, which Fermat thought prime, fools 2", "2^32 + 1", "2"),
    Example("2^127 − 1 is prime", "2^127 - 1"),
    Example("10^999 + 7, with 1,000 digits", "10^999 + 7"),
)
ROUND_TITLES = ("Base", "Picked", "Verdict", "Error bound", "Powers")


def headline(evidence: Evidence) -> str:
    number, witness = evidence.number, evidence.witness
    subject = written(number) if number < 10**21 else f"This {len(str(number)):,}-digit number"
    if witness is not None:
        return f"{subject} is composite: base {written(witness)} is a witness"
    if evidence.verdict is Verdict.COMPOSITE:
        return f"{subject} is composite: it is even"
    if evidence.verdict is not Verdict.PROBABLY_PRIME:
        return f"{subject} is {evidence.verdict}"
    if not evidence.random_bases:
        return f"{subject} has passed only chosen bases, which proves nothing"
    passed = counted(evidence.random_bases, "random base")
    return f"{subject} is probably prime: it passed {passed}"


def certainty(evidence: Evidence) -> str:
    if not evidence.rounds:
        return "This is certain, and needs no base."
    if evidence.witness is None:
        bases = evidence.random_bases
        return (
            f"Error bound: a composite passes {counted(bases, 'random base')} with a chance of "
            f"at most 4^−{bases}, or 1 in {_odds(bases)}. That is no proof."
        )
    fooled = sum(not each.is_witness for each in evidence.rounds)
    words = (
        "This is certain: a prime has no witness. "
        f"The number fooled {fooled:,} of the {counted(evidence.done, 'base')} tried."
    )
    if evidence.liars is not None:
        words += f" Of all {evidence.number - 1:,} bases, exactly {evidence.liars:,} are liars."
    return words


def method(number: int) -> str:
    odd, twos = split(number)
    squares = f", or squaring it up to {counted(twos - 1, 'time')} gives −1" if twos > 1 else ""
    return (
        f"Here n − 1 = d × {written(2**twos)}, with the odd d = {written(odd)}. If n is prime, "
        f"then for any base a, modulo n, a^d is 1 or −1{squares}. The table has these powers."
        "\n\n"
        "A base that breaks this rule is a witness that n is composite. One that keeps it for a "
        "composite is a liar, and at most a quarter of the bases are."
    )


def round_verdict(evidence: Evidence, one: Round) -> str:
    if one.is_witness:
        return "witness"
    return "passes" if evidence.witness is None else "liar"


def round_cells(evidence: Evidence, place: int) -> tuple[str, ...]:
    """Under ROUND_TITLES. The bound is as it stood after that round."""
    one, so_far = evidence.rounds[place], replace(evidence, rounds=evidence.rounds[: place + 1])
    bound = f"1 in {_odds(so_far.random_bases)}" if so_far.random_bases else "none yet"
    powers = " → ".join(written(power).replace("-", "−") for power in one.powers)
    if one.squarings >= len(one.powers):
        powers += " → … never −1" if one.is_witness else " → … −1"
    return (
        written(one.base),
        "at random" if one.is_random else "chosen",
        round_verdict(evidence, one),
        bound if so_far.witness is None else "certain",
        powers,
    )


def _odds(bases: int) -> str:
    """4^bases, rounded down when it is long, so that a bound stays a bound."""
    return f"{4**bases:,}" if bases <= 20 else f"10^{len(str(4**bases)) - 1}"
