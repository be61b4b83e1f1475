"""What the build relies on, checked without building."""

import plistlib
import re
import runpy
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mcdesk.formats.saved import LESSON_SUFFIX

ROOT = Path(__file__).parents[1]


def script(name):
    return runpy.run_path(str(ROOT / "packaging" / name))


def test_every_dependency_is_pinned_within_its_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    lines = (ROOT / "packaging/constraints.txt").read_text("utf-8")
    pins = re.findall(r"^([\w-]+)==(\S+)", lines, re.MULTILINE)
    wanted = project["project"]["dependencies"] + project["dependency-groups"]["build"]
    for each in map(Requirement, wanted):
        versions = [version for name, version in pins if name == canonicalize_name(each.name)]
        assert versions, each
        assert all(version in each.specifier for version in versions), each


def test_no_module_that_the_app_imports_is_left_out_of_the_bundle():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "mcdesk").rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) ([\w.]+)", source, re.MULTILINE))
    assert "scipy.optimize" in imported
    assert not imported & set(script("contents.py")["EXCLUDED_MODULES"])


@pytest.mark.parametrize(
    ("terms", "refused"),
    [
        ("GPL-3.0+", True),
        ("AGPL-3.0-only", True),
        ("MIT AND GPL-2.0-only", True),
        ("License :: OSI Approved :: GNU General Public License v3 (GPLv3)", True),
        ("LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only", False),
        ("BSD-3-Clause", False),
    ],
)
def test_a_package_is_refused_if_it_offers_only_the_gpl(terms, refused):
    assert script("notices.py")["is_only_gpl"](terms) == refused


@pytest.mark.parametrize("suffix", [".mcdesk", LESSON_SUFFIX])
def test_every_system_is_told_of_the_files_that_the_app_saves(suffix):
    plist = plistlib.loads(plistlib.dumps(script("macos.py")["info_plist"](["en"])))
    (declared,) = (
        each["UTTypeIdentifier"]
        for each in plist["UTExportedTypeDeclarations"]
        if each["UTTypeTagSpecification"]["public.filename-extension"] == [suffix[1:]]
    )
    assert [declared] in [each["LSItemContentTypes"] for each in plist["CFBundleDocumentTypes"]]

    types = ElementTree.parse(ROOT / "packaging/linux/mcdesk.xml")
    mime = types.find(f"{{*}}mime-type/{{*}}glob[@pattern='*{suffix}']/..").get("type")
    assert f"{mime};" in (ROOT / "packaging/linux/mcdesk.desktop").read_text("utf-8")
    assert f'Classes\\{suffix}"' in (ROOT / "packaging/windows/installer.iss").read_text("utf-8")
