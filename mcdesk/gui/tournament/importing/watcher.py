"""Tells when a file has changed and come to rest."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

LOOK_EVERY_MS = 1000


class Watcher(QObject):
    """It polls: QFileSystemWatcher loses a file that is replaced, and misses network drives."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path = Path()
        self._seen = self._reported = self._state()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)

    def start(self, path: Path) -> None:
        self._path = path
        self._seen = self._reported = self._state()
        self._timer.start(LOOK_EVERY_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _state(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _look(self) -> None:
        before, self._seen = self._seen, self._state()
        if before == self._seen != self._reported:  # twice the same, so not half written
            self._reported = self._seen
            self.changed.emit()
