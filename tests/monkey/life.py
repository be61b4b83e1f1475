"""One start of the real app, with the monkey at its controls. It reports in lines of JSON."""

import faulthandler
import json
import logging
import random
import sys
import time
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, QThread, QTimer, QtMsgType, Slot, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from mcdesk.__main__ import main
from mcdesk.gui import app
from mcdesk.gui.shared.fields import DecimalField, WholeField
from tests.fonts import provide_font
from tests.monkey.moves import Monkey

PATIENCE_SECONDS = 60  # a step that takes longer has hung
PAUSES_MS = {0: 80, 15: 15, 100: 4, 400: 1}  # and their weights: some results should arrive
HARMLESS = "This plugin does not support"  # the offscreen platform has no window manager


def report(kind, text):
    print(json.dumps([kind, text]), flush=True)


class FaultLog(logging.Handler):
    def emit(self, record):
        report("fault", self.format(record))


def report_qt_message(kind, _, message):
    if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and HARMLESS not in message:
        report("fault", f"Qt: {message}")


class Driver(QObject):
    def __init__(self, rng, steps, end):
        super().__init__(QApplication.instance())
        self.rng, self.steps, self.end = rng, steps, end
        self.monkey = Monkey(rng, Path("files").absolute(), lambda s: report("step", s))
        self.levels = []  # of the event loops whose step has not returned, as a dialog is open
        for scheme in ("http", "https", "file", "mailto"):
            QDesktopServices.setUrlHandler(scheme, self, "ignore_link")
        QTimer.singleShot(0, self, self.step)

    @Slot("QUrl")
    def ignore_link(self, _):
        """No other program is to be started."""

    def step(self):
        (pause,) = self.rng.choices(list(PAUSES_MS), PAUSES_MS.values())
        QTimer.singleShot(pause, self, self.step)  # first, as this step may wait in a dialog
        level = QThread.currentThread().loopLevel()
        if level in self.levels or not self.monkey.windows:
            return
        faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
        self.levels.append(level)
        try:
            if self.steps > 0 and time.time() < self.end:
                self.steps -= 1
                self.check()
                self.monkey.move()
            else:
                QApplication.exit()
        except Exception:
            report("fault", traceback.format_exc())
        self.levels.pop()

    def check(self):
        window = self.monkey.window
        needed, room = window.minimumSizeHint(), window.screen().size()
        if needed.boundedTo(room) != needed:
            report("fault", "The window no longer fits on the screen.")
        field = QApplication.focusWidget()
        if isinstance(field, QAbstractSpinBox) and not (
            isinstance(field, WholeField | DecimalField) or field.window().inherits("QPrintDialog")
        ):
            report("fault", f"{type(field.parent()).__name__} has a field that can misread.")


def live(seed, steps, end):
    rng, drivers = random.Random(seed), []

    class DrivenWindow(app.Window):
        def __init__(self, *arguments):
            if not drivers:
                qInstallMessageHandler(report_qt_message)
                provide_font()
                drivers.append(Driver(rng, steps, end))
            super().__init__(*arguments)
            self.lesson.set_seed(rng.randrange(1000))

    faulthandler.enable()
    faulthandler.dump_traceback_later(PATIENCE_SECONDS, exit=True)
    logging.captureWarnings(True)
    logging.root.addHandler(FaultLog(logging.WARNING))
    app.Window = DrivenWindow
    files = sorted(Path("files").glob("*.*"))
    return main([str(rng.choice(files))] if rng.random() < 0.25 else [])


if __name__ == "__main__":
    sys.exit(live(sys.argv[1], int(sys.argv[2]), float(sys.argv[3])))
