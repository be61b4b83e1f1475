"""What happens on an error that nothing expected: log it, keep the work, and say so."""

import contextlib
import logging
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from mcdesk import __version__
from mcdesk.assets import user_folder

log = logging.getLogger("mcdesk")


def log_path() -> Path:
    return user_folder() / "mcdesk.log"


def start_log() -> None:
    with contextlib.suppress(OSError):  # then errors go to standard error
        user_folder().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(), maxBytes=500_000, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter(f"%(asctime)s mcdesk {__version__} %(message)s"))
        log.addHandler(handler)


class Mishaps:
    """A `sys.excepthook`."""

    def __init__(self, window: QWidget, keep_work: Callable[[], bool]) -> None:
        self._window, self._keep_work = window, keep_work
        self._reported: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("Unexpected error", exc_info=(kind, error, trace))
        if repr(error) not in self._reported:  # one in a paint handler would repeat for ever
            self._reported.add(repr(error))
            QTimer.singleShot(0, self._window, lambda: self._tell(error))

    def _tell(self, error: BaseException) -> None:
        work = (
            "Your work is safe" if self._keep_work() else "Your work is still open, so save it now"
        )
        box = QMessageBox(QMessageBox.Icon.Critical, "mcdesk", "", parent=self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"Something went wrong: {error!r}\n\n{work}. The details are in {log_path()}.")
        box.open()
