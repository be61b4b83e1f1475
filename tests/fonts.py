"""Offscreen, Qt finds no fonts on Windows and macOS, and then neither measures nor draws text."""

import pymupdf_fonts
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication


def provide_font():
    if not QFontInfo(QApplication.font()).family():
        for name in ("notos", "notosbo", "symbol1", "symbol2", "math"):
            QFontDatabase.addApplicationFontFromData(pymupdf_fonts.myfont(name))
        font = QApplication.font()
        font.setFamily("Noto Sans")
        QApplication.setFont(font)
