"""Small things that are remembered between starts."""

import itertools
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings

from mcdesk.assets import user_folder
from mcdesk.gui.shared.disk import DISK

FOLDER_KEY = "files/folder"
HARMLESS_KEYS = (FOLDER_KEY, "tournament/recent")  # a start reads neither

_known: dict[str, object] = {}


def preferences() -> Mapping[str, object]:
    """Read afresh, since another mcdesk may change them. During a write, Qt would make us wait."""
    global _known
    if not DISK.busy:
        stored = _settings(_file())
        _known = {key: stored.value(key) for key in stored.allKeys()}
    return _known


def change_preferences(changes: Mapping[str, object]) -> None:
    """None removes a key."""
    global _known
    before = preferences()
    _known = {key: value for key, value in {**before, **changes}.items() if value is not None}
    if _known != before:
        DISK.queue(partial(_write, _file(), changes))


def set_preferences_aside() -> Path | None:
    """Goes back to the defaults, and returns the copy that it keeps of the user's own."""
    file = _file()
    names = (file.with_stem(f"preferences-set-aside-{n}") for n in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    try:
        copy.write_bytes(file.read_bytes())
    except OSError:
        return None
    # Not by way of `preferences`, since reading a value may be what killed the last start.
    _write(file, dict.fromkeys(set(_settings(file).allKeys()) - set(HARMLESS_KEYS)))
    return copy


def _file() -> Path:
    return user_folder() / "preferences.ini"


def _settings(file: Path) -> QSettings:
    return QSettings(str(file), QSettings.Format.IniFormat)


def _write(file: Path, changes: Mapping[str, object]) -> None:
    """Qt writes as the settings go out of scope."""
    stored = _settings(file)
    for key, value in changes.items():
        stored.remove(key) if value is None else stored.setValue(key, value)
