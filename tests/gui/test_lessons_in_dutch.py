"""What a Dutch classroom needs besides the translated phrases."""

import re

import pytest
from babel.messages.pofile import read_po

from mcdesk.assets import resource
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.shuffle.cards import PACK
from mcdesk.shuffle.real.order import spelt
from mcdesk.shuffle.real.spelling import LANGUAGES, read_entries
from tests.desk import press
from tests.gui.painted import painted_texts

pytestmark = pytest.mark.usefixtures("dutch")


def test_axes_have_dutch_marks(show):
    plot = show(Plot("", lambda: Table([], [])))
    plot.setRange(xRange=(0, 40_000), yRange=(-0.45, 0.45))
    assert {"20.000", "0,2", "0,0"} <= set(painted_texts(plot))


def test_cards_are_written_with_dutch_letters_that_either_language_reads():
    assert spelt(PACK[10:14]) == "B♠ V♠ H♠ A♥"
    assert all(read_entries(spelt(PACK), language) == list(PACK) for language in LANGUAGES)


@pytest.mark.parametrize(("key", "title"), [("2", "Lesplan"), ("3", "Lesplan"), ("4", "Basics")])
def test_f1_opens_the_dutch_lesson_plan_where_there_is_one(desk, key, title):
    press(f"Ctrl+{key}", "F1")
    manual = desk.window.menus.manual
    assert manual.text.toPlainText().startswith(title)
    manual.pages.setCurrentRow(
        next(r for r in range(20) if manual.pages.item(r).text() == "Buffon")
    )
    assert manual.text.toPlainText().startswith("Buffon: finding")


def test_f1_and_the_help_menu_open_the_dutch_start(desk):
    press("F1")
    manual = desk.window.menus.manual
    assert manual.text.toPlainText().startswith("Aan de slag")
    manual.pages.setCurrentRow(0)
    assert manual.text.toPlainText().startswith("The mcdesk manual")
    manual.close()
    desk.choose("Help", "Handleiding")
    assert manual.text.toPlainText().startswith("Aan de slag")


@pytest.mark.parametrize("page", ["nl-tournament.md", "nl-buffon.md", "nl-shuffling.md"])
def test_a_dutch_page_uses_the_labels_of_the_screens(page):
    with resource("languages", "nl.po").open("rb") as file:
        labels = {re.sub("[&…]", "", str(message.string)) for message in read_po(file)}
    text = resource("manual", page).read_text("utf-8").replace("…", "")
    in_bold = {part for path in re.findall(r"\*\*(.+?)\*\*", text) for part in path.split(" > ")}
    assert in_bold
    assert in_bold - labels == set()
