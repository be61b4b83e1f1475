"""Where the app's own files are, and where it keeps the user's."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "MCDESK_HOME"


def resource(*parts: str) -> Path:
    """A file of resources/, which a checkout has beside the package and a build has inside it."""
    package = Path(__file__).parent
    beside = package.parent / "resources"
    inside = package / "_resources"
    return (inside if inside.is_dir() else beside).joinpath(*parts)


def user_folder() -> Path:
    """Holds preferences, autosaves and the log. It may not exist yet."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("mcdesk", appauthor=False)
