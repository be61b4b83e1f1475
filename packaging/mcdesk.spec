"""PyInstaller's recipe. build.py runs it in an environment that holds the wheel."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE as App
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import contents
from macos import info_plist
from notices import notices
from places import BUNDLE, HERE, ICONS, NOTICES, SYSTEM, VERSION, WORK

from mcdesk.catalogues import compiled, language_codes
from mcdesk.cli.dispatch import COMMANDS

found = Analysis(
    [str(HERE / "start.py")],
    datas=collect_data_files("mcdesk"),
    hiddenimports=[
        *(f"mcdesk.cli.commands.{name}" for name in COMMANDS),
        *collect_submodules("mcdesk.formats.tables.layouts"),
    ],
    excludes=contents.EXCLUDED_MODULES,
)

binaries = [entry for entry in found.binaries if not contents.is_unused(entry[0])]
if SYSTEM == "linux":
    binaries = [entry for entry in binaries if not contents.is_left_to_linux(*entry[:2])]
files = binaries + [entry for entry in found.datas if not contents.is_unused(entry[0])]
if forbidden := [name for name, _, _ in files if contents.GPL.search(name)]:
    sys.exit(f"These are GPL, and may not enter the bundle: {forbidden}")

modules = [name for name, _, _ in found.pure]
carried = [Path(source) for name, source, _ in binaries if contents.is_system_library(name, source)]
(WORK / NOTICES).write_text(notices(modules, carried), "utf-8")
files.append((f"mcdesk/_resources/{NOTICES}", str(WORK / NOTICES), "DATA"))
for language in language_codes()[1:]:
    (catalogue := WORK / f"{language}.mo").write_bytes(compiled(language))
    files.append((f"mcdesk/_resources/languages/{catalogue.name}", str(catalogue), "DATA"))

code = PYZ(found.pure)
icon = {"windows": str(ICONS / "mcdesk.ico")}.get(SYSTEM)


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("mcdesk", console=SYSTEM != "macos")]
if SYSTEM == "windows":  # where a program has either a console or none
    programs.append(program("mcdeskw", console=False))
folder = COLLECT(*programs, files, name=BUNDLE.name)
shutil.copy(WORK / NOTICES, BUNDLE)

if SYSTEM == "macos":
    App(
        folder,
        name="mcdesk.app",
        icon=str(ICONS / "mcdesk.icns"),
        bundle_identifier="mcdesk",
        version=VERSION,
        info_plist=info_plist(language_codes()),
    )
