"""Says what the window lacks on this machine, where Qt would abort with a misleading message."""

import ctypes
import os
import sys

from mcdesk.wording import phrase, say

# Library -> its Debian and Ubuntu package.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}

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
