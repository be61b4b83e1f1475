"""File dialogs that start in the folder that was last used."""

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
    name, _ = QFileDialog.getOpenFileName(parent, title, str(last or _folder()), OPEN_FILTER)
    return _remembered(name)


def file_to_save(parent: QWidget, kind: str, stem: str, suffix: str) -> Path | None:
    safe = "".join(c if c.isalnum() or c in " -_" else " " for c in stem)
    dialog = QFileDialog(parent, f"Export as {kind}", str(_folder()), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)  # added before it asks about replacing a file
    dialog.selectFile((" ".join(safe.split())[:100] or "Tournament") + suffix)
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _remembered(name)


def _folder() -> Path:
    return Path(str(preferences().value(_FOLDER, str(Path.home()))))


def _remembered(name: str) -> Path | None:
    if name:
        preferences().setValue(_FOLDER, str(Path(name).parent))
    return Path(name) if name else None
