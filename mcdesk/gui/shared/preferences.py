"""Small things that are remembered between starts."""

from PySide6.QtCore import QSettings

from mcdesk.assets import user_folder


def preferences() -> QSettings:
    return QSettings(str(user_folder() / "preferences.ini"), QSettings.Format.IniFormat)
