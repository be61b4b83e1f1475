"""Keeps unsaved work on disk, so that a crash loses a second of it at most."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, QUrl, Signal

from mcdesk.assets import user_folder
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import make_folder, read_bytes, write_atomically
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.document import Document
from mcdesk.tournament.tournament import Tournament

DELAY_MS = 300


@dataclass(frozen=True)
class Copy:
    """One window's unsaved work. Its lock is held for as long as that window's process lives."""

    path: Path

    @property
    def _origin_note(self) -> Path:
        return self.path.with_suffix(".origin")

    def lock(self) -> QLockFile | None:
        lock = QLockFile(str(self.path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only when its process is gone, however old
        return lock if lock.tryLock(0) else None

    def write(self, tournament: Tournament, origin: Path | None) -> None:
        make_folder(self.path.parent)
        write_atomically(self._origin_note, origin.as_uri().encode() if origin else b"")
        write_atomically(self.path, saved.write(tournament))

    def read(self) -> tuple[Tournament, Path | None]:
        origin = QUrl(read_bytes(self._origin_note).decode("ascii", "ignore")).toLocalFile()
        return saved.read(read_bytes(self.path)), Path(origin) if origin else None

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self._origin_note.unlink(missing_ok=True)


def abandoned_copies() -> Iterator[Copy]:
    """Those left by a crash, the newest first. Each is locked while the caller has it."""
    paths = (user_folder() / "unsaved").glob(f"*{saved.SUFFIX}")
    for copy in map(Copy, sorted(paths, key=lambda path: -path.stat().st_mtime)):
        if lock := copy.lock():
            yield copy
            lock.unlock()


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._copy = Copy(user_folder() / "unsaved" / f"{secrets.token_hex(8)}{saved.SUFFIX}")
        self._lock: QLockFile | None = None
        self._runner = Runner(self)  # a disk can take long to confirm a write
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._start)
        self._runner.failed.connect(self._warn)
        document.changed.connect(self._schedule)
        document.saved_state_changed.connect(self._schedule)

    def save_now(self) -> bool:
        """Whether the work is safe."""
        self._runner.shut_down()
        try:
            self._hold_lock()
            _bring_up_to_date(self._copy, *self._unsaved())
        except InputError as error:
            self._warn(str(error))
            return False
        return True

    def finish(self) -> None:
        """The user has saved their work, or let it go."""
        self._timer.stop()
        self._runner.shut_down()
        if self._lock:
            self._copy.remove()
            self._lock.unlock()

    def _schedule(self) -> None:
        if not self._timer.isActive():  # restarting it would let steady typing put it off for ever
            self._timer.start()

    def _start(self) -> None:
        if self._runner.busy:  # two writes must not overtake each other
            self._timer.start()
        elif self._document.modified or self._lock:
            try:
                self._hold_lock()
            except InputError as error:
                self._warn(str(error))
            else:
                self._runner.start(partial(_bring_up_to_date, self._copy, *self._unsaved()))

    def _hold_lock(self) -> None:
        make_folder(self._copy.path.parent)
        self._lock = self._lock or self._copy.lock()

    def _unsaved(self) -> tuple[Tournament | None, Path | None]:
        document = self._document
        return document.tournament if document.modified else None, document.path

    def _warn(self, problem: str) -> None:
        self.failed.emit(f"Your unsaved work is not protected against a crash. {problem}")


def _bring_up_to_date(copy: Copy, tournament: Tournament | None, origin: Path | None) -> list[None]:
    """Work for a runner, with no results to show."""
    copy.write(tournament, origin) if tournament else copy.remove()
    return []
