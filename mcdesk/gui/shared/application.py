"""Process-wide settings that the app and its tests must share."""

import sys

import numpy.ma  # noqa: F401  # or np.unique loads it while the first Swiss is being painted
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from mcdesk.gui.shared.collector import Collector
from mcdesk.gui.shared.imports import rest_in_imports
from mcdesk.gui.shared.overrides import guard_overrides
from mcdesk.gui.shared.theme import LIGHT, apply_theme


def configure(app: QApplication) -> Collector:
    """Keep the result alive."""
    guard_overrides()
    rest_in_imports()
    app.setApplicationName("mcdesk")
    app.setStyle("Fusion")
    apply_theme(LIGHT)
    font = app.font()
    font.setFeature(QFont.Tag("tnum"), 1)  # changing figures keep their width
    app.setFont(font)
    QLocale.setDefault(QLocale(QLocale.Language.English))  # fields spell numbers as the text does
    # Painting calls into Python many times, and each call can wait this long behind a worker.
    sys.setswitchinterval(0.0001)
    return Collector()
