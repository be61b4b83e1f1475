"""Notices that the last start died, so that whatever killed it cannot kill every later one."""

import contextlib
import secrets
from pathlib import Path

from PySide6.QtCore import QEvent, QLockFile, QObject, QTimer
from PySide6.QtWidgets import QApplication

from mcdesk.assets import user_folder
from mcdesk.gui.shared.preferences import set_preferences_aside
from mcdesk.wording import say

SETTLING_MS = 3000  # for the first figures to arrive and be drawn


class StartWatch(QObject):
    """Leaves a marker until the start is over. Its lock tells a live start from a dead one."""

    def __init__(self, path: Path | None) -> None:
        """`path` is the file that this start was asked to open."""
        super().__init__()
        folder, asked = user_folder() / "starting", path.absolute().as_uri() if path else ""
        self._marker = folder / f"{secrets.token_hex(8)}.start"
        self._lock = _lock_for(self._marker)
        dead: list[str] = []
        with contextlib.suppress(OSError):  # a home that cannot be written holds no surprises
            folder.mkdir(parents=True, exist_ok=True)
            for marker in folder.glob("*.start"):
                if (lock := _lock_for(marker)).tryLock(0):
                    dead.append(marker.read_text("ascii", "ignore"))
                    marker.unlink()
                    lock.unlock()
            if self._lock.tryLock(0):
                self._marker.write_text(asked, "ascii")
        self.last_one_died = bool(dead)
        self.path = None if asked in dead else path

    def end_soon(self) -> None:
        """When the window has stood for a moment, or as soon as it is used."""
        QTimer.singleShot(SETTLING_MS, self, self.end)
        if app := QApplication.instance():
            app.installEventFilter(self)

    def end(self) -> None:
        if app := QApplication.instance():
            app.removeEventFilter(self)
        with contextlib.suppress(OSError):
            self._marker.unlink()
        self._lock.unlock()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self.end()
        return False


def start_plainly() -> str:
    """Sets the preferences aside, and returns what to tell the user."""
    notice = say(
        "mcdesk did not start properly last time, so it has its default preferences and has not "
        "reopened your tournament. That is under File, Open Recent, and any unsaved work will be "
        "offered at the next start."
    )
    if copy := set_preferences_aside():
        return "\n".join((notice, say("Your own preferences are kept as {path}.", path=copy)))
    return notice


def _lock_for(marker: Path) -> QLockFile:
    lock = QLockFile(str(marker.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process is gone, however old
    return lock
