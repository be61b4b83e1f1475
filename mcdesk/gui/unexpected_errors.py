"""What happens on an error that nothing expected: log it, keep the work, and say so."""

import contextlib
import logging
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from mcdesk import __version__
from mcdesk.assets import user_folder
from mcdesk.gui.shared.dialogs import message_box
from mcdesk.wording import say

log = logging.getLogger("mcdesk")


def log_path() -> Path:
    return user_folder() / "mcdesk.log"


def start_log() -> None:
    with contextlib.suppress(OSError):  # then errors go to standard error
        user_folder().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(), maxBytes=500_000, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter(f"%(asctime)s mcdesk {__version__} %(message)s"))
        log.addHandler(handler)


class ErrorReporter:
    """A `sys.excepthook`."""

    def __init__(self, window: Callable[[], QWidget], keep_work: Callable[[], bool]) -> None:
        self._window, self._keep_work = window, keep_work
        self._reported: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("Unexpected error", exc_info=(kind, error, trace))
        if (summary := repr(error)) not in self._reported:  # one in painting would repeat for ever
            self._reported.add(summary)
            QTimer.singleShot(0, self._window(), lambda: self._tell(summary))

    def _tell(self, error: str) -> None:
        paragraphs = (
            say("Something went wrong: {error}", error=error),
            say("Your work is safe.")
            if self._keep_work()
            else say("Your work is still open, so save it now."),
            say("The details are in {path}.", path=log_path()),
        )
        message_box(self._window(), QMessageBox.Icon.Critical, "\n\n".join(paragraphs)).open()
