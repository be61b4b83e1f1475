"""Valid ranges, stated once for the spin boxes and the command line alike."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from mcdesk.errors import InputError
from mcdesk.wording import Phrase, say

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Limit(Generic[Number]):
    name: Phrase  # can start a sentence: "The number of cards"
    low: Number
    high: Number

    @property
    def subject(self) -> str:
        return say(self.name)

    def check(self, value: Number) -> Number:
        if not self.low <= value <= self.high:
            raise InputError(
                say(
                    "{subject} must be from {low:,} to {high:,}, not {value:,}.",
                    subject=self.subject,
                    low=self.low,
                    high=self.high,
                    value=value,
                )
            )
        return value
