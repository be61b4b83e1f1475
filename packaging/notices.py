"""The licences of what the bundle holds. It runs in the build's environment."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

LICENCE_FILE = re.compile(r"(^|/)(licen[cs]es?|copying|notice)", re.IGNORECASE)
PREFACE = """\
mcdesk includes the software below. Each part keeps its own licence.

Qt, PySide6 and Shiboken6, copyright The Qt Company Ltd. and other contributors, are used under the
GNU Lesser General Public License, version 3 (https://www.gnu.org/licenses/lgpl-3.0.txt). They are
unchanged, separate libraries, which you may replace with your own builds. Their source is at
https://download.qt.io/official_releases/, and the notices of what Qt itself includes, such as ICU,
are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.

PyInstaller's starter program, and the GCC runtime inside NumPy and SciPy, come under the GPL with
exceptions that allow them in a program under any licence. Their texts below say so.
"""


def notices(modules: Iterable[str], system_libraries: Iterable[Path]) -> str:
    providers = metadata.packages_distributions()
    names = {name for module in modules for name in providers.get(module.split(".")[0], [])}
    parts = [_python(), *map(_package, sorted(names - {"mcdesk"} | {"pyinstaller"}, key=str.lower))]
    parts += _debian_packages(system_libraries)
    # Qt's wheels come without the texts of their licence.
    parts += [
        (path.name, _read(path)) for path in Path("/usr/share/common-licenses").glob("*GPL-3")
    ]
    rule = "=" * 79
    return PREFACE + "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in parts)


def is_only_gpl(terms: str) -> bool:
    """Of a licence's name, an SPDX expression or a classifier."""
    return all(re.search(r"\bA?GPL", choice) for choice in terms.split(" OR "))


def _package(name: str) -> tuple[str, str]:
    package = metadata.distribution(name)
    facts = package.metadata
    classifiers = [c for c in facts.get_all("Classifier", []) if c.startswith("License ::")]
    terms = facts.get("License-Expression") or " OR ".join(classifiers) or facts.get("License", "")
    if name != "pyinstaller" and is_only_gpl(terms):
        sys.exit(f"{name} may not enter the bundle. Its licence is {terms}.")
    files = [f for f in package.files or [] if f.parts[0].endswith(".dist-info")]
    texts = [_read(Path(f.locate())) for f in files if LICENCE_FILE.search(f.as_posix())]
    return f"{name} {package.version}", "\n\n".join(texts) or f"{terms}\n"


def _python() -> tuple[str, str]:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return f"Python {sys.version.split()[0]}", _read(Path(folder, "LICENSE.txt"))


def _debian_packages(libraries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    if not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{library.name}" for library in libraries]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    for package in sorted({line.split(":")[0] for line in found.stdout.splitlines()}):
        if not package.startswith("libpython"):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
