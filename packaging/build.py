# /// script
# requires-python = ">=3.11"
# ///
"""Builds the downloads for this system into dist/: `uv run packaging/build.py`."""

import os
import shutil
import sys
from pathlib import Path

from debian import build_deb
from places import (
    BUNDLE,
    DIST,
    HERE,
    ICONS,
    ROOT,
    STEM,
    SYSTEM,
    UV,
    VERSION,
    WORK,
    clean_install,
    run,
)

MOST_MEBIBYTES = 125


def build_bundle() -> None:
    """From the wheel, in a clean environment: PyInstaller takes along whatever it finds."""
    run(UV, "build", "--quiet", "--wheel", "--out-dir", DIST)
    pins = ("--constraints", (HERE / "constraints.txt").relative_to(ROOT))
    programs = clean_install(WORK / "environment", "--group", "build", *pins)
    run(programs / "python", HERE / "icons.py")
    folders = ("--distpath", BUNDLE.parent, "--workpath", WORK / "pyinstaller")
    run(programs / "pyinstaller", "--log-level=WARN", *folders, HERE / "mcdesk.spec")


def linux_downloads() -> list[Path]:
    archive = DIST / f"{STEM}.tar.gz"
    run("tar", "--owner=0", "--group=0", "-czf", archive, "-C", BUNDLE.parent, BUNDLE.name)
    if not shutil.which("dpkg-shlibdeps"):
        print("No .deb is built: that needs Debian or Ubuntu, with the package dpkg-dev.")
        return [archive]
    return [archive, build_deb()]


def windows_downloads() -> list[Path]:
    usual = Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
    values = {"Version": VERSION, "Bundle": BUNDLE, "Icon": ICONS / "mcdesk.ico"}
    defines = (f"/D{name}={value}" for name, value in values.items())
    script = HERE / "windows" / "installer.iss"
    run(shutil.which("iscc") or usual, "/Q", f"/O{DIST}", f"/F{STEM}-setup", *defines, script)
    return [DIST / f"{STEM}-setup.exe"]


def macos_downloads() -> list[Path]:
    folder, image = WORK / "image", DIST / f"{STEM}.dmg"
    run("ditto", BUNDLE.with_suffix(".app"), folder / "mcdesk.app")
    (folder / "Applications").symlink_to("/Applications")
    options = ("-ov", "-format", "ULMO", "-volname", "mcdesk")
    run("hdiutil", "create", *options, "-srcfolder", folder, image)
    return [image]


def main() -> None:
    if WORK.exists():
        shutil.rmtree(WORK)
    build_bundle()
    wrap = {"linux": linux_downloads, "windows": windows_downloads, "macos": macos_downloads}
    for download in wrap[SYSTEM]():
        size = download.stat().st_size / 2**20
        print(f"{download.relative_to(ROOT)}: {size:.1f} MiB")
        if size > MOST_MEBIBYTES:
            sys.exit(f"That is over the limit of {MOST_MEBIBYTES} MiB.")


if __name__ == "__main__":
    main()
