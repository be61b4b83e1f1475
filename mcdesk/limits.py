"""Valid ranges, stated once for the spin boxes and the command line alike."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from mcdesk.errors import InputError

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Limit(Generic[Number]):
    subject: str  # starts a sentence: "The number of cards"
    low: Number
    high: Number

    def check(self, value: Number) -> Number:
        if not self.low <= value <= self.high:
            raise InputError(
                f"{self.subject} must be from {self.low:,} to {self.high:,}, not {value:,}."
            )
        return value
