"""Starts the window."""

import gc
import os
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QEventLoop,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from mcdesk.assets import HOME_VARIABLE, resource
from mcdesk.engine.experiment import DEFAULT_SEED
from mcdesk.engine.memory import reuse_freed_memory
from mcdesk.errors import InputError
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.files import make_folder
from mcdesk.gui.failed_start import StartWatch, start_plainly
from mcdesk.gui.language import preferred_language, speak
from mcdesk.gui.requirements import WITHOUT_A_DESKTOP
from mcdesk.gui.resuming import Resumer
from mcdesk.gui.shared.application import configure
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.unexpected_errors import ErrorReporter, log, start_log
from mcdesk.gui.window import DESIGN_SIZE, TABS, Window
from mcdesk.gui.windows import Windows
from mcdesk.wording import say

SETTLING_MS = 1200  # for what still moves after the numbers are in


class _Application(QApplication):
    file_opened = Signal(object)

    def __init__(self, language: str | None) -> None:
        reuse_freed_memory()
        qInstallMessageHandler(partial(_explain_failure, []))
        super().__init__(sys.argv[:1])
        qInstallMessageHandler(None)
        self._collector = configure(self)
        speak(language or preferred_language())
        self.setDesktopFileName("mcdesk")
        self.setWindowIcon(QIcon(str(resource("icons", "mcdesk.svg"))))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # how macOS passes a double-clicked file
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def run(path: Path | None, language: str | None = None, address: Address | None = None) -> int:
    app = _Application(language)
    start_log()
    watch = StartWatch(path)
    notice = start_plainly() if watch.last_one_died else ""
    try:
        windows = Windows(Window)
        window = windows.add()
    except Exception:
        log.exception("The window could not be built")  # there may be no terminal to show it
        raise
    sys.excepthook = ErrorReporter(lambda: windows.active, windows.keep_work)
    app.file_opened.connect(windows.open_file)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: app.exit(128 + number))
    if notice:
        window.banner.show_problem(notice)
        watch.end_soon()
        if watch.path:
            window.open_file(watch.path)
    else:
        resumer = Resumer(windows, path)
        resumer.finished.connect(watch.end_soon)
        if address:
            resumer.finished.connect(partial(window.open_text, address.url))
    gc.freeze()  # a full collection then skips all that lives for good, and causes no stall
    code = app.exec()
    watch.end()
    windows.keep_work()
    windows.stop_work()
    sys.excepthook = sys.__excepthook__  # the window is about to go
    return code


def take_screenshots(folder: Path, language: str | None = None) -> int:
    """Runs with an empty home, so that it neither shows nor touches the user's own work."""
    make_folder(folder)
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        _app = _Application(language)
        window = Window()
        window.lesson.set_seed(DEFAULT_SEED)
        window.showNormal()
        window.resize(DESIGN_SIZE)
        try:
            for name in TABS:
                show_result(window, name)
                if not window.grab().save(str(folder / f"{name}.png")):
                    raise InputError(say("Cannot save {path}.png.", path=folder / name))
        finally:
            window.close()
    return 0


def show_result(window: Window, name: str) -> None:
    tab = window.open_tab(name)
    wait(100)
    tab.demonstrate()
    while any(runner.busy for runner in window.findChildren(Runner)):
        wait(50)
    wait(SETTLING_MS)


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _explain_failure(said: list[str], kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts after a fatal message, such as when DISPLAY names a server that is not there."""
    if kind is not QtMsgType.QtFatalMsg:
        said.append(message)
        return
    problem = say("The window cannot open on this display: {cause}", cause=(*said, message)[0])
    print(f"mcdesk: {problem}", say(WITHOUT_A_DESKTOP), sep="\n", file=sys.stderr)
    sys.stderr.flush()
    os._exit(1)
