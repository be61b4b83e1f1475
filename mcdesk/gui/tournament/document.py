"""The open tournament, its file and its undo history."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from mcdesk.errors import InputError
from mcdesk.gui.shared.labels import literal
from mcdesk.tournament.tournament import Tournament

Value = TypeVar("Value")


class Document(QObject):
    changed = Signal()  # by an edit, an undo or a load
    loaded = Signal()  # another tournament has replaced it; comes before `changed`
    refused = Signal(str)
    saved_state_changed = Signal()

    def __init__(self, tournament: Tournament, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tournament = tournament
        self.path: Path | None = None
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.saved_state_changed)

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    def load(self, tournament: Tournament, path: Path | None, *, modified: bool = False) -> None:
        self.tournament, self.path = tournament, path
        self.history.clear()
        self.history.resetClean() if modified else self.history.setClean()
        self.loaded.emit()
        self.changed.emit()
        self.saved_state_changed.emit()

    def edit(self, tournament: Tournament, description: str) -> None:
        """One undo step."""
        if tournament != self.tournament:
            self.history.push(Change(self._show, self.tournament, tournament, description))

    def attempt(self, change: Callable[[Tournament], Tournament], description: str) -> bool:
        """An edit that may be refused, in which case the old value stays."""
        try:
            self.edit(change(self.tournament), description)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True

    def mark_saved(self, path: Path) -> None:
        self.path = path
        self.history.setClean()
        self.saved_state_changed.emit()

    def _show(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.changed.emit()


class Change(QUndoCommand, Generic[Value]):
    """The only kind of undo step: one immutable value in place of another."""

    def __init__(
        self, show: Callable[[Value], None], before: Value, after: Value, text: str
    ) -> None:
        super().__init__(literal(text))
        self._show, self._before, self._after = show, before, after

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)
