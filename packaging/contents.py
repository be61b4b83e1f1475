"""What stays out of the bundle: what is GPL, what is unused, and what Linux should supply."""

import re
import sysconfig
from pathlib import Path

UNUSED_SCIPY = "cluster datasets differentiate integrate interpolate io ndimage odr signal stats"
EXCLUDED_MODULES = [
    "readline",  # GPL, like the next
    "_gdbm",
    *("_curses", "_uuid", "sqlite3", "tkinter", "setuptools"),
    "httpx._main",  # its command line
    *(f"scipy.{name}" for name in UNUSED_SCIPY.split()),
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Qml", "Quick")),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp"),
    *("pyqtgraph.examples", "pyqtgraph.opengl"),
]

# These are GPL, and reach the bundle only through plug-ins that the app has no use for.
GPL = re.compile(
    r"readline\.|libreadline|gdbm|DarkGarden|"
    r"Qt6?(VirtualKeyboard|Charts|Graphs|Lottie|Quick3D|WaylandCompositor)",
    re.IGNORECASE,
)
LANGUAGES = "|".join(
    path.stem for path in Path(__file__).parents[1].glob("resources/languages/*.po")
)
UNUSED_QT = re.compile(
    r"Qt6?(EglFS|Network|Pdf|Qml|Quick|VirtualKeyboard)|opengl32sw|"
    rf"PySide6/(Qt/)?translations/(?!qtbase_({LANGUAGES})\.qm)|"
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/|"
    r"plugins/imageformats/(?!(lib)?q(svg|gif|ico)\.)|"
    r"plugins/.*/(lib)?q(eglfs|gtk3|linuxfb|minimal|tvirtualkeyboard|vkkhrdisplay|vnc)",
    re.IGNORECASE,
)
# Babel brings a thousand locales, in 30 MB. English in Britain inherits from the first two.
UNUSED_LOCALE = re.compile(rf"babel/locale-data/(?!(root|en|en_001|en_GB|{LANGUAGES})\.dat)")
# Python's own needs, and the small X helpers that many desktops lack. Graphics drivers, fonts and
# the C++ runtime must be the user's own, or they clash with the rest of a newer system.
CARRIED_ON_LINUX = re.compile(
    r"lib(python|bz2|crypto|ffi|lzma|mpdec|ssl|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def is_unused(name: str) -> bool:
    return any(unused.search(Path(name).as_posix()) for unused in (UNUSED_QT, UNUSED_LOCALE))


def is_system_library(name: str, source: str) -> bool:
    """Neither from a wheel nor a part of Python."""
    in_a_wheel = Path(source).is_relative_to(sysconfig.get_path("platlib"))
    return not in_a_wheel and Path(name).name.startswith("lib")


def is_left_to_linux(name: str, source: str) -> bool:
    return is_system_library(name, source) and not CARRIED_ON_LINUX.match(Path(name).name)
