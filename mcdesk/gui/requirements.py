"""Says what the window lacks on this machine, where Qt would abort with a misleading message."""

import ctypes
import os
import sys

from mcdesk.gui.system_libraries import QT_LIBRARIES, X11_LIBRARIES
from mcdesk.wording import phrase, say

WITHOUT_A_DESKTOP = phrase(
    "Start it from a desktop, or install xvfb and use `xvfb-run mcdesk`. "
    "The commands need no display: see `mcdesk --help`."
)


def missing_requirement() -> str | None:
    if sys.platform != "linux":
        return None
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return say(
            "The window needs a display, and DISPLAY is not set. {advice}",
            advice=say(WITHOUT_A_DESKTOP),
        )
    needed = QT_LIBRARIES | X11_LIBRARIES if platform == "xcb" else QT_LIBRARIES
    missing = {library: package for library, package in needed.items() if not _loads(library)}
    if not missing:
        return None
    return say(
        "The window needs system libraries that are missing: {libraries}.\n"
        "On Debian or Ubuntu: {command}",
        libraries=", ".join(missing),
        command=f"sudo apt install {' '.join(missing.values())}",
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
