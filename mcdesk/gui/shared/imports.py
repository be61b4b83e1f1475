"""A library has no checkpoints, so a worker that imports one rests at any of its calls."""

import builtins
import sys
from collections.abc import Callable
from functools import cache
from time import sleep
from types import FrameType, ModuleType

from mcdesk.engine.checkpoints import PULSE, STOP


@cache
def rest_in_imports() -> None:
    builtins.__import__ = RestingImport(builtins.__import__)


class RestingImport:
    """Work that is no longer wanted rests too, since a library cannot be left half loaded."""

    def __init__(self, plain: Callable[..., ModuleType]) -> None:
        self._plain = plain
        self._wanted_by_window: list[str] = []  # it may be waiting for a worker's import lock

    def __call__(self, name: str, *values: object, **named: object) -> ModuleType:
        if not STOP.get(None):
            self._wanted_by_window.append(name)
            try:
                return self._plain(name, *values, **named)
            finally:
                self._wanted_by_window.pop()
        tracer = sys.gettrace()
        sys.settrace(self._rest)
        try:
            return self._plain(name, *values, **named)
        finally:
            sys.settrace(tracer)

    def _rest(self, frame: FrameType, event: str, value: object) -> None:
        while PULSE.is_late and not self._wanted_by_window:
            sleep(PULSE.SECONDS)
