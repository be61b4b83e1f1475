"""The Miller-Rabin test: random bases can prove a number composite, but never prime."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

import numpy as np

from mcdesk.basics.integers import read_integer, written
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

BASES = Limit(phrase("The number of random bases"), 1, 500)  # 4^-500 still fits a float
CHOSEN_BASES = Limit(phrase("The number of chosen bases"), 0, 100)
DEFAULT_BASES = 20
LARGEST_FOR_CENSUS = 20_000
SHOWN_POWERS = 6
WINDOW_BITS = 5


class Primality(StrEnum):
    PRIME = "prime"
    PROBABLY_PRIME = "probably prime"
    COMPOSITE = "composite"
    NEITHER = "neither prime nor composite"


class BaseTrial(NamedTuple):
    base: int
    is_witness: bool
    powers: tuple[int, ...]  # the first few of base^d, base^2d, ...; n - 1 is given as -1
    squarings: int  # how many it took to decide
    is_random: bool = False


@dataclass(frozen=True)
class PrimeEvidence:
    number: int
    rounds: tuple[BaseTrial, ...] = ()
    total: int = 0  # rounds planned
    liars: int | None = None  # of all bases from 1 to number - 1, for a small composite

    @property
    def done(self) -> int:
        return len(self.rounds)

    @property
    def witness(self) -> int | None:
        return next((each.base for each in self.rounds if each.is_witness), None)

    @property
    def random_bases(self) -> int:
        return sum(each.is_random for each in self.rounds)

    @property
    def verdict(self) -> Primality:
        if self.number < 4:
            return Primality.PRIME if self.number >= 2 else Primality.NEITHER
        if self.number % 2 == 0 or self.witness is not None:
            return Primality.COMPOSITE
        return Primality.PROBABLY_PRIME

    @property
    def error_bound(self) -> float:
        """On the chance that a composite gets this verdict wrongly. Chosen bases earn nothing."""
        return 4.0**-self.random_bases if self.verdict is Primality.PROBABLY_PRIME else 0.0


@dataclass(frozen=True)
class RandomBase:
    """The experiment. Its tally is the tuple of rounds."""

    number: int
    batch_size: ClassVar[int] = 1

    def run(self, rng: np.random.Generator, trials: int) -> tuple[BaseTrial, ...]:
        return tuple(try_base(self.number, self._draw(rng), is_random=True) for _ in range(trials))

    def _draw(self, rng: np.random.Generator) -> int:
        """Uniform from 2 to number - 2, since 1 and number - 1 pass for any odd number."""
        bits = self.number.bit_length()
        while True:
            base = int.from_bytes(rng.bytes(bits // 8 + 1)) % (1 << bits)
            if 2 <= base <= self.number - 2:
                return base


def read_bases(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", text)
    CHOSEN_BASES.check(len(words))
    for word in words:
        if not word.isdecimal():
            raise InputError(
                say("'{word}' is not a base. Give whole numbers, such as 2, 3, 5.", word=word[:20])
            )
        if word.startswith("0") and len(word) == 3:  # the tail of a number such as 2,047
            raise InputError(say("A comma separates two bases. Write 2047, not 2,047."))
    return tuple(map(read_integer, words))


def examine(
    number: int, chosen: tuple[int, ...], bases: int, seed: int, threads: int | None = None
) -> Iterator[PrimeEvidence]:
    """The chosen bases, then the random ones. It goes on past a witness, to show the liars too."""
    if number < 5 or number % 2 == 0:
        yield PrimeEvidence(number)
        return
    for base in chosen:
        if not 2 <= base <= number - 2:
            raise InputError(
                say(
                    "A base must be from 2 to {most}, not {base}.",
                    most=written(number - 2),
                    base=written(base),
                )
            )
    evidence = PrimeEvidence(number, (), len(chosen) + BASES.check(bases), _census(number))
    for base in chosen:
        evidence = replace(evidence, rounds=(*evidence.rounds, try_base(number, base)))
        yield evidence
    # The interpreter lock lets one thread at a time multiply integers, so more would not help.
    for progress in simulate(Job(RandomBase(number), bases, seed), threads or 1):
        yield replace(evidence, rounds=evidence.rounds + progress.tally)


def split(number: int) -> tuple[int, int]:
    """The odd d and the s with number - 1 = d × 2^s."""
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    return (number - 1) >> twos, twos


def try_base(number: int, base: int, *, is_random: bool = False) -> BaseTrial:
    """For an odd prime, base^d is 1, or else squaring it reaches -1 before base^(number - 1)."""
    odd, twos = split(number)
    powers = [power(base, odd, number)]
    while len(powers) < twos and powers[-1] not in (1, number - 1):
        powers.append(powers[-1] ** 2 % number)
    passes = powers[0] == 1 or powers[-1] == number - 1
    shown = tuple(-1 if each == number - 1 else each for each in powers[:SHOWN_POWERS])
    return BaseTrial(base, not passes, shown, len(powers) - 1, is_random)


def power(base: int, exponent: int, modulus: int) -> int:
    """`pow` in short steps: one call on 1,000 digits keeps the interpreter lock for 0.1 s."""
    if modulus.bit_length() <= 256:
        return pow(base, exponent, modulus)
    small = [1]
    while len(small) < 2**WINDOW_BITS:
        small.append(small[-1] * base % modulus)
    result = 1
    for shift in reversed(range(0, exponent.bit_length(), WINDOW_BITS)):
        digit = (exponent >> shift) % 2**WINDOW_BITS
        result = pow(result, 2**WINDOW_BITS, modulus) * small[digit] % modulus
        time.sleep(0)  # offers the lock
    return result


def _census(number: int) -> int | None:
    if number > LARGEST_FOR_CENSUS:
        return None
    liars = sum(not try_base(number, base).is_witness for base in range(1, number))
    return liars if liars < number - 1 else None
