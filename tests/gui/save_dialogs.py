"""Answers the real dialog that asks where to save."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from mcdesk.gui.app import wait
from mcdesk.gui.shared.runner import Runner
from tests.desk import click_button


def publish(desk, item, button, path, form=None):
    """From the Export menu through its dialog. Returns the suggested name."""
    desk.choose("File", "Export", item)
    dialog = desk.dialog()
    if form:
        dialog.format.setCurrentText(form)
    return _answered(lambda: click_button(dialog, button), path)


def save_as(action, path):
    suggested, runners = _answered(action.trigger, path), action.parent().findChildren(Runner)
    while any(runner.busy for runner in runners):
        wait(10)
    return suggested


def _answered(ask, path):
    """Types the path, or Escape for None. Returns the suggested name."""
    suggested = []

    def answer():
        field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        suggested.append(field.text())
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return if path else Qt.Key.Key_Escape)

    QTimer.singleShot(0, answer)
    ask()
    return suggested[0]
