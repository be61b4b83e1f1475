"""Undo, for anything that is an immutable value: it just keeps the earlier ones."""

from dataclasses import dataclass
from typing import Generic, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class History(Generic[Value]):
    """Itself a value. Each step is the value to go to, and what the change was called."""

    present: Value
    past: tuple[tuple[Value, str], ...] = ()
    future: tuple[tuple[Value, str], ...] = ()

    def edited(self, value: Value, description: str = "") -> "History[Value]":
        """An edit that changes nothing is no step."""
        if value == self.present:
            return self
        return History(value, (*self.past, (self.present, description)))

    def thinned(self, most: int) -> "History[Value]":
        """Of a longer run of steps that are called the same, the oldest two become one."""
        run = self.past[-most - 1 :]
        if len(run) <= most or len({description for _, description in run}) > 1:
            return self
        return History(self.present, self.past[:-most] + self.past[1 - most :], self.future)

    def undone(self) -> "History[Value]":
        if not self.past:
            return self
        value, description = self.past[-1]
        return History(value, self.past[:-1], (*self.future, (self.present, description)))

    def redone(self) -> "History[Value]":
        if not self.future:
            return self
        value, description = self.future[-1]
        return History(value, (*self.past, (self.present, description)), self.future[:-1])
