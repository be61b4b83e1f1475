"""Small things that are remembered between starts."""

import itertools
from pathlib import Path

from PySide6.QtCore import QSettings

from mcdesk.assets import user_folder

FOLDER_KEY = "files/folder"
HARMLESS_KEYS = (FOLDER_KEY, "tournament/recent")  # a start reads neither


def preferences() -> QSettings:
    return QSettings(str(user_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def set_preferences_aside() -> Path | None:
    """Goes back to the defaults, and returns the copy that it keeps of the user's own."""
    stored = preferences()
    file = Path(stored.fileName())
    names = (file.with_stem(f"preferences-set-aside-{n}") for n in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    try:
        copy.write_bytes(file.read_bytes())
    except OSError:
        return None
    for key in set(stored.allKeys()) - set(HARMLESS_KEYS):
        stored.remove(key)
    stored.sync()
    return copy
