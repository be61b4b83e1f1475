"""Process-wide settings that the app and its tests must share."""

import gc
import sys

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from mcdesk.gui.shared.overrides import guard_overrides
from mcdesk.gui.shared.theme import LIGHT, apply_theme

MODULES_OF_A_LIBRARY = 50


class _Collector(GarbageCollector):
    """A library that loads late lives for good. SciPy alone makes a full collection take 40 ms."""

    def __init__(self) -> None:
        super().__init__(interval=0.25)
        self._modules = len(sys.modules)

    def check(self) -> None:
        super().check()
        if len(sys.modules) > self._modules + MODULES_OF_A_LIBRARY:
            self._modules = len(sys.modules)
            gc.freeze()


def configure(app: QApplication) -> GarbageCollector:
    """Keep the result alive: it collects cycles, which on a worker would destroy widgets there."""
    guard_overrides()
    app.setApplicationName("mcdesk")
    app.setStyle("Fusion")
    apply_theme(LIGHT)
    font = app.font()
    font.setFeature(QFont.Tag("tnum"), 1)  # changing figures keep their width
    app.setFont(font)
    QLocale.setDefault(QLocale(QLocale.Language.English))  # fields spell numbers as the text does
    # Painting calls into Python many times, and each call can wait this long behind a worker.
    sys.setswitchinterval(0.0001)
    return _Collector()
