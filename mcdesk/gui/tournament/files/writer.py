"""Writes a tournament's file on a thread, since a memory stick can take a second over it."""

from concurrent import futures
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import write_atomically
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

UNNOTICED_SECONDS = 0.01


class Written(NamedTuple):
    path: Path
    tournament: Tournament
    data: bytes


class Writer(QObject):
    """Unlike a runner's work, a write is never dropped: it ends in one of the two signals."""

    written = Signal(object)  # a Written
    failed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._widget, self._has_failed = parent, False
        self.path: Path | None = None  # while it is being written
        self._writing: futures.Future[Written] | None = None
        self._watching = Runner(self)
        self._watching.succeeded.connect(self._report)

    @property
    def busy(self) -> bool:
        return self._writing is not None

    def write(self, path: Path, tournament: Tournament) -> None:
        """Call `wait` first, or an older write could overtake this one."""
        disk = futures.ThreadPoolExecutor(1)
        self._writing, self.path = disk.submit(_write, path, tournament), path
        disk.shutdown(wait=False)
        self._watching.call(self._writing.exception)

    def wait(self) -> bool:
        """For any write, behind a dialog. False if that fails, or if the user would not wait."""
        if not (self._writing and self.path):
            return True
        if futures.wait([self._writing], UNNOTICED_SECONDS).done:
            self._report()
        else:
            what = say("Saving {file}…", file=self.path.name)
            dialog = ProgressDialog(self._widget, self._watching, what)
            dialog.button.setText(say("Stop Waiting"))  # the write goes on
            dialog.exec()
        if self._writing:
            self._watching.call(self._writing.exception)
        return not (self._writing or self._has_failed)

    def _report(self) -> None:
        writing, self._writing, self.path = self._writing, None, None
        assert writing
        self._watching.cancel()
        self._has_failed = writing.exception() is not None
        try:
            written = writing.result()
        except InputError as error:
            self.failed.emit(str(error))
        else:
            self.written.emit(written)


def _write(path: Path, tournament: Tournament) -> Written:
    write_atomically(path, data := saved.write(tournament))
    return Written(path, tournament, data)
