"""Where a build reads and writes, and the steps that building and smoke-testing share."""

import os
import platform
import runpy
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
WORK = ROOT / "build" / "release"
ICONS = WORK / "icons"
BUNDLE = WORK / "bundle" / "mcdesk"
NOTICES = "THIRD-PARTY-NOTICES.txt"

VERSION: str = runpy.run_path(str(ROOT / "mcdesk" / "__init__.py"))["__version__"]
SYSTEM = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
STEM = f"mcdesk-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
WHEEL = DIST / f"mcdesk-{VERSION}-py3-none-any.whl"

UV = os.environ.get("UV", "uv")  # `uv run` names itself here


def run(*command: str | Path) -> None:
    print("+", *command, flush=True)
    subprocess.run(command, check=True, cwd=ROOT)


def clean_install(folder: Path, *more: str | Path) -> Path:
    """Installs the wheel in a new environment, and returns the folder of its programs."""
    run(UV, "venv", "--quiet", "--python", sys.executable, folder)
    run(UV, "pip", "install", "--quiet", "--python", folder, WHEEL, *more)
    return folder / ("Scripts" if SYSTEM == "windows" else "bin")
