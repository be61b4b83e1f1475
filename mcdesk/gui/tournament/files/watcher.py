"""Tells when a file has changed, or gone, and come to rest."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from mcdesk.formats.files import file_state

LOOK_EVERY_MS = 1000


class Watcher(QObject):
    """It polls: QFileSystemWatcher loses a file that is replaced, and misses network drives."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._seen = self._reported = file_state(None)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)

    def watch(self, path: Path | None) -> None:
        if path != self._path:
            self._path = path
            self._seen = self._reported = file_state(path)
            self._timer.start(LOOK_EVERY_MS) if path else self._timer.stop()

    def _look(self) -> None:
        before, self._seen = self._seen, file_state(self._path)
        if before == self._seen != self._reported:  # twice the same, so not half written
            self._reported = self._seen
            self.changed.emit()
