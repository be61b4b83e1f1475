"""The dialogs that every tab uses: where a file is, and a message that shows text as text."""

import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from mcdesk.gui.shared.preferences import FOLDER_KEY, change_preferences, preferences
from mcdesk.wording import say


def ask_where_to_save(parent: QWidget, name: str, kind: str, suffix: str) -> Path | None:
    """Suggests a file called after `name`, in the folder that was last used."""
    title = say("Save as {kind}", kind=kind)
    dialog = QFileDialog(parent, title, last_folder(), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(("-".join(re.findall(r"\w+", name.lower()))[:80] or "export") + suffix)
    return _chosen_in(dialog)


def ask_what_to_open(parent: QWidget, title: str, kind: str, suffix: str) -> Path | None:
    dialog = QFileDialog(parent, title, last_folder(), f"{kind} (*{suffix})")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen_in(dialog)


def message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    """It deletes itself when it is closed."""
    box = QMessageBox(icon, "mcdesk", "", parent=parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def last_folder() -> str:
    return str(preferences().get(FOLDER_KEY, str(Path.home())))


def _chosen_in(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        change_preferences({FOLDER_KEY: str(path.parent)})
    return path
