"""Asks for a tournament's file, starting in the folder that was last used."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from mcdesk.gui.shared.preferences import preferences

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
_FOLDER = "files/folder"


def file_to_open(parent: QWidget, title: str, last: Path | None) -> Path | None:
    start = last or preferences().value(_FOLDER, str(Path.home()))
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start), OPEN_FILTER)
    if name:
        preferences().setValue(_FOLDER, str(Path(name).parent))
    return Path(name) if name else None
