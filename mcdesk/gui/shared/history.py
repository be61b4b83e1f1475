"""Undo, for anything that is an immutable value: it just keeps the earlier ones."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

Value = TypeVar("Value")
Steps = tuple[tuple[Value, str], ...]


@dataclass(frozen=True, eq=False)
class History(Generic[Value]):
    """Itself a value. Each step is the value to go to, and what the change was called."""

    present: Value
    past: Steps[Value] = ()
    future: Steps[Value] = ()
    packed: Callable[[Value], Value] = lambda value: value  # an equal one that takes less memory

    def edited(self, value: Value, description: str = "") -> "History[Value]":
        """An edit that changes nothing is no step."""
        if value == self.present:
            return self
        return replace(self, present=value, past=self._after(self.past, description), future=())

    def thinned(self, most: int) -> "History[Value]":
        """Of a longer run of steps that are called the same, the oldest two become one."""
        run = self.past[-most - 1 :]
        if len(run) <= most or len({description for _, description in run}) > 1:
            return self
        return replace(self, past=self.past[:-most] + self.past[1 - most :])

    def undone(self) -> "History[Value]":
        if not self.past:
            return self
        value, description = self.past[-1]
        future = self._after(self.future, description)
        return replace(self, present=value, past=self.past[:-1], future=future)

    def redone(self) -> "History[Value]":
        if not self.future:
            return self
        value, description = self.future[-1]
        past = self._after(self.past, description)
        return replace(self, present=value, past=past, future=self.future[:-1])

    def _after(self, steps: Steps[Value], description: str) -> Steps[Value]:
        return (*steps, (self.packed(self.present), description))
