"""Answers the real dialog that asks where to save."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit


def save_as(action, path):
    """Triggers the action and types the path, or Escape for None. Returns the suggested name."""
    suggested = []

    def answer():
        field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        suggested.append(field.text())
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return if path else Qt.Key.Key_Escape)

    QTimer.singleShot(0, answer)
    action.trigger()
    return suggested[0]
