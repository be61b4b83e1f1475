"""What a saved lesson holds of the Basics tab: each set-up, and the counts of real throws."""

from dataclasses import dataclass
from enum import StrEnum

from mcdesk.basics import coin, die, prime


class DieKind(StrEnum):
    BUILT = "built"  # from the weights
    MYSTERY = "mystery"
    REAL = "real"


@dataclass(frozen=True)
class DieChoices:
    kind: DieKind = DieKind.BUILT
    weights: tuple[float, ...] = die.FAIR
    throws: int = die.DEFAULT_THROWS

    def __post_init__(self) -> None:
        die.Die(self.weights)


@dataclass(frozen=True)
class RealDie:
    counts: tuple[int, ...] = (0,) * die.FACES

    def __post_init__(self) -> None:
        die.real_counts(self.counts)


class CoinQuestion(StrEnum):
    LONG_RUN = "long_run"
    SHORT_SET = "short_set"
    REAL = "real"


@dataclass(frozen=True)
class CoinChoices:
    question: CoinQuestion = CoinQuestion.LONG_RUN
    tosses: int = coin.DEFAULT_TOSSES
    heads: int = coin.DEFAULT_HEADS
    set_size: int = coin.DEFAULT_SET_SIZE

    def __post_init__(self) -> None:
        coin.HEADS.check(self.heads)
        coin.SET_SIZE.check(self.set_size)


@dataclass(frozen=True)
class RealCoin:
    heads: int = 0
    tails: int = 0

    def __post_init__(self) -> None:
        coin.COUNT.check(self.heads)
        coin.COUNT.check(self.tails)


@dataclass(frozen=True)
class PrimeChoices:
    number: str = "2047"  # as typed
    chosen_bases: str = "2"
    random_bases: int = prime.DEFAULT_BASES
