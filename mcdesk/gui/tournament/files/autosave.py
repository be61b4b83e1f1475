"""Keeps unsaved work on disk, so that a crash loses a second of it at most."""

import contextlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer, QUrl, Signal

from mcdesk.assets import user_folder
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import make_folder, read_bytes, write_atomically
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

DELAY_MS = 300


class UnsavedWork(NamedTuple):
    tournament: Tournament
    path: Path | None
    saved: Tournament | None  # what that file held, so that a change to it is still noticed


@dataclass(frozen=True)
class RecoveryCopy:
    """One window's unsaved work. Its lock is held for as long as that window's process lives."""

    path: Path

    @property
    def _origin_note(self) -> Path:
        return self.path.with_suffix(".origin")

    @property
    def _base(self) -> Path:
        return self.path.with_suffix(".base")

    def lock(self) -> QLockFile | None:
        lock = QLockFile(str(self.path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only when its process is gone, however old
        return lock if lock.tryLock(0) else None

    def write(self, work: UnsavedWork) -> None:
        make_folder(self.path.parent)
        write_atomically(self._origin_note, work.path.as_uri().encode() if work.path else b"")
        write_atomically(self._base, saved.write(work.saved) if work.path and work.saved else b"")
        write_atomically(self.path, saved.write(work.tournament))

    def read(self) -> UnsavedWork:
        origin = QUrl(read_bytes(self._origin_note).decode("ascii", "ignore")).toLocalFile()
        tournament, base = saved.read(read_bytes(self.path)), None
        with contextlib.suppress(InputError):  # without it, Save just asks before it overwrites
            base = saved.read(read_bytes(self._base))
        return UnsavedWork(tournament, Path(origin) if origin else None, base)

    def remove(self) -> None:
        for path in (self.path, self._origin_note, self._base):
            path.unlink(missing_ok=True)


def abandoned_copies() -> Iterator[RecoveryCopy]:
    """Those left by a crash, the newest first. Each is locked while the caller has it."""
    paths = (user_folder() / "unsaved").glob(f"*{saved.SUFFIX}")
    for copy in map(RecoveryCopy, sorted(paths, key=lambda path: -path.stat().st_mtime)):
        if lock := copy.lock():
            yield copy
            lock.unlock()


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._copy = RecoveryCopy(
            user_folder() / "unsaved" / f"{secrets.token_hex(8)}{saved.SUFFIX}"
        )
        self._lock: QLockFile | None = None
        self._runner = Runner(self)  # a disk can take long to confirm a write
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._start)
        self._runner.failed.connect(self._warn)
        self._seen: tuple[object, ...] = ()
        document.follow(self._follow)

    def save_now(self) -> bool:
        """Whether the work is safe."""
        self._runner.shut_down()
        try:
            self._bring_up_to_date(self._unsaved())
        except InputError as error:
            self._warn(str(error))
            return False
        return True

    def finish(self) -> None:
        """The user has saved their work, or let it go."""
        self._timer.blockSignals(True)
        self._runner.shut_down()
        if self._lock:
            self._copy.remove()
            self._lock.unlock()

    def _follow(self, snapshot: Snapshot) -> None:
        before, self._seen = self._seen, (snapshot.edits, snapshot.path, snapshot.modified)
        # Restarting the timer would let steady typing put the copy off for ever.
        if self._seen != before and not self._timer.isActive():
            self._timer.start()

    def _start(self) -> None:
        if self._runner.busy:  # two writes must not overtake each other
            self._timer.start()
        elif self._document.modified or self._lock:
            self._runner.call(partial(self._bring_up_to_date, self._unsaved()))

    def _bring_up_to_date(self, work: UnsavedWork | None) -> None:
        """Mostly on the worker, since even taking the lock waits for the disk."""
        make_folder(self._copy.path.parent)
        self._lock = self._lock or self._copy.lock()
        self._copy.write(work) if work else self._copy.remove()

    def _unsaved(self) -> UnsavedWork | None:
        snapshot = self._document.snapshot
        work = UnsavedWork(snapshot.edits.present, snapshot.path, snapshot.saved)
        return work if snapshot.modified else None

    def _warn(self, problem: str) -> None:
        self.failed.emit(
            say("Your unsaved work is not protected against a crash. {problem}", problem=problem)
        )
