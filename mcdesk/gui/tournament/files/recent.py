"""Where the user's tournaments are: recent files, the one to come back to, and a file dialog."""

import contextlib
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from mcdesk.assets import user_folder
from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import make_folder, write_atomically
from mcdesk.gui.shared.preferences import FOLDER_KEY, preferences
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MOST_RECENT = 10
_RECENT, _LAST = "tournament/recent", "tournament/last"


def recent_files() -> list[Path]:
    return [Path(name) for name in str(preferences().value(_RECENT, "")).splitlines()]


def remember_file(path: Path) -> None:
    recent = list(dict.fromkeys([path, *recent_files()]))[:MOST_RECENT]
    preferences().setValue(_RECENT, "\n".join(map(str, recent)))
    preferences().setValue(_LAST, str(path))


def remember_example(tournament: Tournament) -> None:
    """It has no file of the user's to come back to, so a copy is kept."""
    with contextlib.suppress(InputError):  # nothing of the user's is lost without it
        make_folder(user_folder())
        write_atomically(example_copy(), saved.write(tournament))
        preferences().setValue(_LAST, str(example_copy()))


def example_copy() -> Path:
    return user_folder() / f"last-example{saved.SUFFIX}"


def last_opened() -> Path | None:
    name = str(preferences().value(_LAST, ""))
    return Path(name) if name else None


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
    start = last or preferences().value(FOLDER_KEY, str(Path.home()))
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start), filters)
    if name:
        preferences().setValue(FOLDER_KEY, str(Path(name).parent))
    return Path(name) if name else None
