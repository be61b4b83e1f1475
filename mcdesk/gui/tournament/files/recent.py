"""Where the user's tournaments are: recent files, the one to come back to, and a file dialog."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from mcdesk.assets import user_folder
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import make_folder, write_atomically
from mcdesk.gui.shared.dialogs import last_folder
from mcdesk.gui.shared.disk import DISK
from mcdesk.gui.shared.preferences import FOLDER_KEY, change_preferences, preferences
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MOST_RECENT = 10
_RECENT, _LAST = "tournament/recent", "tournament/last"
_WINDOWS = "tournament/windows"  # a line for each, while there are several
_EXAMPLE = "last-example"


def recent_files() -> list[Path]:
    return [Path(name) for name in str(preferences().get(_RECENT, "")).splitlines()]


def remember_file(path: Path) -> None:
    recent = list(dict.fromkeys([path, *recent_files()]))[:MOST_RECENT]
    change_preferences({_RECENT: "\n".join(map(str, recent))})


def keep_example(name: str, tournament: Tournament) -> Path:
    """It has no file of the user's to come back to, so a copy is kept."""
    copy = user_folder() / f"{_EXAMPLE}-{name}{saved.SUFFIX}"

    def write() -> None:
        with contextlib.suppress(InputError):  # nothing of the user's is lost without it
            make_folder(copy.parent)
            write_atomically(copy, saved.write(tournament))

    DISK.queue(write)
    return copy


def is_example(path: Path) -> bool:
    return path.parent == user_folder().absolute() and path.name.startswith(_EXAMPLE)


def remember_windows(paths: Sequence[Path | None]) -> None:
    """None is a window without a file. If none has one, the last file stays the last."""
    changes = {_WINDOWS: "\n".join(str(path or "") for path in paths) * (len(paths) > 1)}
    if first := next(filter(None, paths), None):
        changes[_LAST] = str(first)
    change_preferences(changes)


def last_windows() -> list[Path | None]:
    several = str(preferences().get(_WINDOWS, "")).split("\n")
    names = several if any(several) else [str(preferences().get(_LAST, ""))]
    return [Path(name) if name else None for name in names]


def file_to_open(parent: QWidget, title: str, last: Path | None) -> Path | None:
    """Starts at `last`, or else in the folder that was last used."""
    kinds = {
        say("mcdesk tournaments"): "*.mcdesk",
        "PGN": "*.pgn",
        "FIDE TRF": "*.trf *.trfx *.tab *.txt",
        say("Tables"): "*.csv *.tsv *.txt *.xlsx *.xls *.ods *.html *.htm",
    }
    every_kind = " ".join(dict.fromkeys(" ".join(kinds.values()).split()))
    kinds = {say("Tournaments"): every_kind, **kinds, say("All files"): "*"}
    filters = ";;".join(f"{kind} ({patterns})" for kind, patterns in kinds.items())
    start = last or last_folder()
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start), filters)
    if name:
        change_preferences({FOLDER_KEY: str(Path(name).parent)})
    return Path(name) if name else None
