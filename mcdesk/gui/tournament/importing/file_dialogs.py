"""Asks for a tournament's file, starting in the folder that was last used."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from mcdesk.gui.shared.preferences import preferences
from mcdesk.gui.shared.save_dialog import FOLDER_KEY

_KINDS = {
    "mcdesk tournaments": "*.mcdesk",
    "PGN": "*.pgn",
    "FIDE TRF": "*.trf *.trfx *.tab *.txt",
    "Tables": "*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.htm",
}
_EVERY_KIND = " ".join(dict.fromkeys(" ".join(_KINDS.values()).split()))
OPEN_FILTER = ";;".join(
    f"{title} ({patterns})"
    for title, patterns in {"Tournaments": _EVERY_KIND, **_KINDS, "All files": "*"}.items()
)


def file_to_open(parent: QWidget, title: str, last: Path | None) -> Path | None:
    start = last or preferences().value(FOLDER_KEY, str(Path.home()))
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start), OPEN_FILTER)
    if name:
        preferences().setValue(FOLDER_KEY, str(Path(name).parent))
    return Path(name) if name else None
