"""The manual and the README point only at what exists."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QToolButton

from mcdesk.assets import resource
from mcdesk.gui.window import NAMES
from tests.desk import click, press

MANUAL = sorted(resource("manual").glob("*.md"))
PAGES = [*MANUAL, Path(__file__).parents[2] / "README.md"]


def prose(page):
    """On one line, without what is set as code."""
    text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    return " ".join(re.sub(r"(?m)^(    |> ).*", "", text).split())


def links(page):
    return [QUrl(target) for target in re.findall(r"\]\(([^):]+)\)", prose(page))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8").lower())
    return [re.sub(r"[^\w-]", "", heading.replace(" ", "-")) for heading in headings]


def paths_in(menu):
    menu.aboutToShow.emit()
    for action in menu.actions():
        if action.text():
            yield (title := plain(action.text()))
            if action.menu():
                yield from (f"{title} > {path}" for path in paths_in(action.menu()))


def plain(title):
    return title.partition("\t")[0].replace("&", "").replace("…", "")


def menu_paths(desk):
    menus = {(b.text(), b.menu()) for b in desk.tab.findChildren(QToolButton) if b.menu()}
    for tab in NAMES[:2]:  # the lessons share their menus
        desk.window.open_tab(tab)
        menus |= {(plain(a.text()), a.menu()) for a in desk.window.menuBar().actions()}
    return {f"{title} > {path}" for title, menu in menus for path in paths_in(menu)}


def unknown_paths(page, known):
    """A path in bold must be known as it stands. Another ends where its sentence seems to go on."""
    text = prose(page)
    for path in sorted(known, key=len, reverse=True):
        if path in text:
            text = text.replace(f"**{path}**", "")
            text = re.sub(rf"(?<!> )(?<!\*)\b{re.escape(path)}(?!\w| [A-Z])", "", text)
    return re.findall(r".{0,20} > .{0,30}", text)


@pytest.mark.parametrize(
    ("key", "page"), [("1", "tournament"), ("2", "buffon"), ("3", "shuffling"), ("4", "basics")]
)
def test_f1_opens_the_page_for_the_current_tab(desk, key, page):
    press(f"Ctrl+{key}", "F1")
    assert desk.window.menus.manual.text.toPlainText().lower().startswith(page)
    assert desk.window.menus.manual.pages.currentItem().text().lower() == page


def test_the_contents_list_every_page():
    listed = {link.path() for link in links(resource("manual", "index.md"))}
    assert {page.name for page in MANUAL} - listed == {"index.md"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for link in links(page):
        target = page.parent / (link.path() or page.name)
        assert target.exists(), link
        assert not link.hasFragment() or link.fragment() in anchors(target), link


@pytest.mark.parametrize("is_dutch", [False, True], ids=["en", "nl"])
def test_every_menu_path_is_in_the_menus(request, is_dutch):
    if is_dutch:
        request.getfixturevalue("dutch")
    known = menu_paths(request.getfixturevalue("desk"))
    pages = [page for page in PAGES if page.name.startswith("nl-") == is_dutch]
    assert [(p.name, path) for p in pages for path in unknown_paths(p, known)] == []


@pytest.mark.parametrize(
    ("words", "page", "heading"),
    [
        ("paste results from", "files", "Paste results"),
        ("proven that", "tournament", "What clinches it"),
    ],
)
def test_a_link_scrolls_to_its_heading(desk, words, page, heading):
    press("F1")
    manual = desk.window.menus.manual
    manual.resize(700, 250)
    text = manual.text
    assert text.find(words)
    text.moveCursor(QTextCursor.MoveOperation.Left)
    text.moveCursor(QTextCursor.MoveOperation.Right)
    click(text.viewport(), text.cursorRect().center())
    assert manual.page == page
    assert text.cursorForPosition(QPoint(30, 5)).block().text() == heading
