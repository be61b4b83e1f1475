"""Questions asked before work could be lost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

Answer = QMessageBox.StandardButton


def ask_to_save(parent: QWidget, name: str) -> Answer:
    box = _box(parent, f"Save the changes to “{name}”?", "If you do not, they will be lost.")
    return _answer(box)


def ask_to_restore(parent: QWidget, name: str) -> Answer:
    """Save stands for restoring it, and Cancel for asking again at the next start."""
    box = _box(parent, f"Restore the unsaved work on “{name}”?", "mcdesk did not close normally.")
    box.button(Answer.Save).setText("&Restore")
    box.button(Answer.Cancel).setText("&Later")
    return _answer(box)


def ask_to_drop_report(parent: QWidget) -> bool:
    box = _box(parent, "Quit without the report?", "It is still being made.")
    box.setStandardButtons(Answer.Discard | Answer.Cancel)
    box.setDefaultButton(Answer.Cancel)
    return _answer(box) is Answer.Discard


def _box(parent: QWidget, question: str, detail: str) -> QMessageBox:
    buttons = Answer.Save | Answer.Discard | Answer.Cancel
    box = QMessageBox(QMessageBox.Icon.Question, "mcdesk", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    box.setDefaultButton(Answer.Save)
    box.button(Answer.Discard).setText("&Discard")
    return box


def _answer(box: QMessageBox) -> Answer:
    answer = Answer(box.exec())
    box.deleteLater()
    return answer
