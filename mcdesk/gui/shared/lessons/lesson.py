"""What the three lesson tabs share: the set-ups and the class's data, the seed, and the switch."""

import secrets
from collections.abc import Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

PartT = TypeVar("PartT")

MOST_FRESH_SEED = 99_999  # short enough to copy from a projector


class Lesson(QObject):
    """A page reads its part when it is built, and keeps it up to date from then on.

    A part is a frozen dataclass that `formats/saved/lesson.py` lists. When a lesson is opened, or
    the answers are hidden, the window builds the pages afresh, so none has to reset itself.
    """

    kept = Signal(object)  # a part that changed
    restarted = Signal()  # the pages are to be built afresh
    revealed = Signal()  # the answers may now be shown

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self.seed = 1 + secrets.randbelow(MOST_FRESH_SEED) if seed is None else seed
        self.predicting = False  # answers are hidden, and pages start empty
        self.parts: dict[type, Any] = {}
        self.places: dict[str, int] = {}  # how far the class is in each tab, page and game

    def part(self, kind: type[PartT]) -> PartT:
        part: PartT = self.parts[kind] if kind in self.parts else kind()
        return part

    def keep(self, part: object) -> None:
        if part != self.part(type(part)):
            self.parts[type(part)] = part
            self.kept.emit(part)

    def replace(self, parts: Mapping[type, object]) -> None:
        self.parts = dict(parts)
        self.restarted.emit()

    def set_seed(self, seed: int) -> None:
        """Pages that are built from now on start with it."""
        self.seed = seed

    def set_predicting(self, predicting: bool) -> None:
        if predicting != self.predicting:
            self.predicting = predicting
            (self.restarted if predicting else self.revealed).emit()
