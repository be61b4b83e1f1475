"""What is set up on each page of the Buffon tab. A saved lesson holds these, field by field."""

from dataclasses import dataclass
from enum import StrEnum

from mcdesk.buffon.setup import DEFAULT_LENGTH, LENGTH, Variant
from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

SHORT_LENGTH = Limit(phrase("The needle length, in line spacings,"), 0.2, 1.0)
NEEDLE_MM = Limit(phrase("The needle's length in millimetres"), 10.0, 120.0)
SPACING_MM = Limit(phrase("The line spacing in millimetres"), 10.0, 120.0)


@dataclass(frozen=True)
class NeedlesChoices:
    variant: Variant = Variant.LINES
    length: float = DEFAULT_LENGTH
    needles_per_second: int | None = 10  # None is full speed
    stop_at: int = 10**9
    from_first_throw: bool = False

    def __post_init__(self) -> None:
        LENGTH.check(self.length)


@dataclass(frozen=True)
class WhyPiChoices:
    length: float = DEFAULT_LENGTH
    throws: int = 1000

    def __post_init__(self) -> None:
        SHORT_LENGTH.check(self.length)


@dataclass(frozen=True)
class DigitsChoices:
    throws: int = 10_000


@dataclass(frozen=True)
class LazzariniChoices:
    repeats: int = 10_000


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class RuledPaper:
    needle_mm: float = 65.0  # a toothpick
    spacing_mm: float = 65.0
    size: PaperSize = PaperSize.A4

    def __post_init__(self) -> None:
        if NEEDLE_MM.check(self.needle_mm) > SPACING_MM.check(self.spacing_mm):
            raise InputError(
                say(
                    "Put the lines at least a needle's length apart. "
                    "A longer needle could reach lines beyond the edge of the paper."
                )
            )
