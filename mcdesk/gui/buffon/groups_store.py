"""The real throws as they stand: kept on disk after every edit, and open to undo."""

import itertools
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mcdesk.assets import user_folder
from mcdesk.buffon.classroom import Classroom
from mcdesk.errors import InputError
from mcdesk.formats import files, throws

FILE_NAME = "real-throws.json"


class GroupsStore(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path = user_folder() / FILE_NAME
        self._unreadable = False
        self._past: list[Classroom] = []
        self._future: list[Classroom] = []
        self.classroom = Classroom()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def load(self) -> None:
        try:
            if self._path.exists():
                self.classroom = throws.decode(files.read_bytes(self._path))
        except InputError as error:
            self._unreadable = True
            self.changed.emit()
            self.failed.emit(
                f"The saved throws could not be read. {error} "
                f"Your next edit keeps that file as {self._spare_path()}."
            )
        else:
            self.changed.emit()

    def edit(self, classroom: Classroom) -> None:
        if classroom != self.classroom:
            self._past.append(self.classroom)
            self._future.clear()
            self._become(classroom)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.classroom)
            self._become(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.classroom)
            self._become(self._future.pop())

    def _become(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.changed.emit()
        try:
            files.make_folder(self._path.parent)
            if self._unreadable:
                files.write_atomically(self._spare_path(), files.read_bytes(self._path))
                self._unreadable = False
            files.write_atomically(self._path, throws.encode(classroom))
        except InputError as error:
            self.failed.emit(f"{error} These counts will be lost on exit unless you export them.")

    def _spare_path(self) -> Path:
        names = (self._path.with_suffix(f".unreadable-{n}.json") for n in itertools.count(1))
        return next(name for name in names if not name.exists())
