"""The prime test's evidence in words, and numbers worth testing."""

from typing import NamedTuple

from mcdesk.basics.integers import written
from mcdesk.basics.prime import Evidence, Round, Verdict, split
from mcdesk.figures import counted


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
        odds = f"{4**bases:,}" if bases <= 20 else f"10^{len(str(4**bases)) - 1}"
        return (
            f"Error bound: a composite passes {counted(bases, 'random base')} with a chance of "
            f"at most 4^−{bases}, which is at most 1 in {odds}. That is no proof."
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
    return (
        f"Here n − 1 = d × 2^{twos}, with d = {written(odd)}. If n is prime, then for any base a, "
        f"modulo n, either a^d is 1, or −1 comes within the first {counted(twos, 'term')} of "
        "a^d, its square, the square of that, and so on. A base that breaks this rule is a witness."
    )


def round_verdict(evidence: Evidence, one: Round) -> str:
    if one.is_witness:
        return "witness"
    return "passes" if evidence.witness is None else "liar"


def round_cells(evidence: Evidence, one: Round) -> tuple[str, str, str, str]:
    """Under ROUND_TITLES."""
    powers = " → ".join(written(power).replace("-", "−") for power in one.powers)
    if one.squarings >= len(one.powers):
        powers += " → … never −1" if one.is_witness else " → … −1"
    picked = "at random" if one.is_random else "chosen"
    return written(one.base), picked, round_verdict(evidence, one), powers


ROUND_TITLES = ("Base", "Picked", "Verdict", "a^d and its squares, modulo n")
