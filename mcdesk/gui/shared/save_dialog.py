"""Asks where to save a file."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from mcdesk.gui.shared.preferences import preferences

FOLDER_KEY = "files/folder"


def ask_where_to_save(parent: QWidget, name: str, kind: str, suffix: str) -> Path | None:
    """Suggests a file called after `name`, in the folder that was last used."""
    folder = str(preferences().value(FOLDER_KEY, str(Path.home())))
    dialog = QFileDialog(parent, f"Save as {kind}", folder, f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(("-".join(re.findall(r"\w+", name.lower()))[:80] or "export") + suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        preferences().setValue(FOLDER_KEY, str(path.parent))
    return path
