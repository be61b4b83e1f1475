"""Wraps the bundle in a .deb."""

import runpy
import shutil
import subprocess
from pathlib import Path

from places import BUNDLE, DIST, HERE, ICONS, NOTICES, ROOT, VERSION, WORK, run

CONTROL = """\
Package: mcdesk
Version: {version}
Architecture: {architecture}
Maintainer: The mcdesk project
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: libcups2, shared-mime-info
Section: math
Priority: optional
Description: answers questions with Monte Carlo simulation
 Forecasts chess tournaments, estimates pi with Buffon's needles and shows how
 fast shuffles mix a deck, in a window or on the command line.
"""


def build_deb() -> Path:
    root = WORK / "deb"
    program = shutil.copytree(BUNDLE, root / "usr/lib/mcdesk", symlinks=True)
    (root / "DEBIAN").mkdir()
    icons = "icons/hicolor/{}/apps/mcdesk{}"
    shared = {
        "applications/mcdesk.desktop": HERE / "linux/mcdesk.desktop",
        "mime/packages/mcdesk.xml": HERE / "linux/mcdesk.xml",
        "doc/mcdesk/copyright": BUNDLE / NOTICES,
        icons.format("scalable", ".svg"): ROOT / "resources/icons/mcdesk.svg",
        **{icons.format(png.stem, ".png"): png for png in ICONS.glob("*.png")},
    }
    for name, source in shared.items():
        shutil.copyfile(source, _with_folder(root / "usr/share" / name))
    _with_folder(root / "usr/bin/mcdesk").symlink_to("../lib/mcdesk/mcdesk")

    architecture = _output("dpkg", "--print-architecture")
    control = CONTROL.format(
        version=VERSION,
        architecture=architecture,
        kibibytes=_output("du", "-sk", root).split()[0],
        depends=", ".join(_dependencies(program)),
    )
    (root / "DEBIAN/control").write_text(control)
    package = DIST / f"mcdesk_{VERSION}_{architecture}.deb"
    run("chmod", "-R", "u=rwX,go=rX", root)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)
    return package


def _dependencies(program: Path) -> list[str]:
    """What the binaries link to, what the app checks for at its start, and a font."""
    libraries = [path for path in program.rglob("*.so*") if not path.is_symlink()]
    libraries = [path for path in libraries if path.parent.name != "printsupport"]  # needs CUPS
    folders = {f"-l{library.parent}" for library in libraries}
    _with_folder(WORK / "debian/control").touch()  # the tool insists on one
    options = ("-O", "--ignore-missing-info", "--warnings=0", *folders)
    linked = _output("dpkg-shlibdeps", *options, program / "mcdesk", *libraries)
    found = {each.split()[0]: each for each in linked.removeprefix("shlibs:Depends=").split(", ")}
    checked = runpy.run_path(str(ROOT / "mcdesk/gui/system_libraries.py"))
    for library, package in (checked["QT_LIBRARIES"] | checked["X11_LIBRARIES"]).items():
        if not any(program.rglob(library)):
            found.setdefault(package, package)
    return sorted([*found.values(), "fonts-dejavu-core"])


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, cwd=WORK).strip()
