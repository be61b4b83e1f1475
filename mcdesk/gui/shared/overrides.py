"""Keeps an error in an override of a Qt method from taking the process down.

PySide can crash when an error leaves an override: on Python 3.11 with any that was raised in C,
such as an IndexError, and on every version when its traceback keeps a painter alive. So each
override, pyqtgraph's too, hands its error to `sys.excepthook`, and Qt carries on without it.
"""

import functools
import inspect
import sys
import traceback
from collections.abc import Callable
from types import FunctionType

from shiboken6 import Shiboken


@functools.cache
def guard_overrides() -> None:
    """Of the classes that exist, and of all that are defined later."""
    Shiboken.Object.__init_subclass__ = classmethod(_on_new_class)  # type: ignore[assignment, arg-type]
    waiting: list[type] = [Shiboken.Object]
    while waiting:
        kind = waiting.pop()
        waiting += kind.__subclasses__()
        _guard_class(kind)


def _on_new_class(kind: type, **options: object) -> None:
    super(Shiboken.Object, kind).__init_subclass__(**options)  # type: ignore[misc]
    _guard_class(kind)


def _guard_class(kind: type) -> None:
    if _is_qts(kind):
        return
    qt_names = _names_in(tuple(filter(_is_qts, kind.__mro__)))
    mixins = [base for base in kind.__mro__ if not issubclass(base, Shiboken.Object)]
    for source in (kind, *mixins):
        for name, method in list(vars(source).items()):
            if (
                isinstance(method, FunctionType)
                and name in qt_names
                and not name.startswith("_")
                and not hasattr(method, "is_guarded")
            ):
                setattr(source, name, _guarded(method))


@functools.cache
def _names_in(kinds: tuple[type, ...]) -> frozenset[str]:
    return frozenset(name for kind in kinds for name in vars(kind))


def _is_qts(kind: type) -> bool:
    return kind.__module__.startswith(("PySide6", "Shiboken"))


def _guarded(method: FunctionType) -> Callable[..., object]:
    # A signal gives a slot only as many values as it takes, which `*values` hides from PySide.
    code = method.__code__
    most = None if code.co_flags & inspect.CO_VARARGS else code.co_argcount

    @functools.wraps(method)
    def guarded(*values: object, **named: object) -> object:
        try:
            return method(*values[:most], **named)
        except Exception as error:
            traceback.clear_frames(error.__traceback__)
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    guarded.is_guarded = True  # type: ignore[attr-defined]
    return guarded
