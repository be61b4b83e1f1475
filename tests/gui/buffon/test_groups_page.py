import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from mcdesk.gui.buffon.groups_page import GroupsPage
from mcdesk.gui.buffon.groups_store import FILE_NAME

Key, Keys = Qt.Key, QKeySequence.StandardKey


@pytest.fixture
def page(tab, settle, qtmodeltester):
    page = tab.open_page(1)
    settle(page)
    qtmodeltester.check(page.model)
    page.view.setFocus()
    return page


@pytest.fixture
def press(page, qtbot, settle):
    def press(*keys):
        for key in keys:
            if isinstance(key, Keys):
                qtbot.keySequence(QApplication.focusWidget(), QKeySequence(key))
                continue
            for each in key if isinstance(key, str) else [key]:
                qtbot.keyClick(QApplication.focusWidget(), each)
            QApplication.processEvents()
        settle(page)

    return press


@pytest.fixture
def paste(press):
    def paste(text):
        QApplication.clipboard().setText(text)
        press(Keys.Paste)

    return paste


def cells(page):
    model = page.model
    return [[model.index(r, c).data() for c in range(5)] for r in range(model.rowCount() - 1)]


def test_it_starts_with_127_of_200(page):
    assert cells(page) == [["Example", "200", "127", "3.1496", "2.850 to 3.545 (exact)"]]


def test_a_group_is_typed_in_and_pooled(page, press):
    press(Key.Key_Down, "<b>A", Key.Key_Tab, "100", Key.Key_Return, "64", Key.Key_Return)
    press("B", Key.Key_Return)
    assert [row[:4] for row in cells(page)[1:]] == [
        ["<b>A", "100", "64", "3.1250"],
        ["B", "", "", "no estimate yet"],
    ]
    assert page.headline.text().startswith("From 191 crossings in 300 throws, π is about 3.1414")


def test_a_paste_replaces_the_example_adds_to_real_groups_and_can_be_undone(page, paste, press):
    paste("Team\tHits\tThrows\nA\t60\t100\nB\t0\t2\n")
    paste("C\t50\t33")
    assert [row[0] for row in cells(page)] == ["A", "B", "C"]
    assert cells(page)[1][3] == "no estimate yet"
    press(Keys.Undo, Keys.Undo)
    assert [row[0] for row in cells(page)] == ["Example"]
    press(Keys.Redo)
    assert len(cells(page)) == 2


def test_one_column_is_pasted_down_from_the_cursor(page, paste, press):
    press(Key.Key_Right)
    paste("300\n400\n")
    assert [row[1:3] for row in cells(page)] == [["300", "127"], ["400", ""]]


def test_bad_input_changes_nothing_and_is_named(page, paste, press):
    before = cells(page)
    paste("A\t100\t60\nB\t50\tlots")
    assert "Line 2" in page.banner.text()
    press(Key.Key_Right, "-5", Key.Key_Return)
    assert "throws cannot be negative" in page.banner.text()
    assert cells(page) == before


def test_too_many_crossings_stay_out_of_the_pool_unless_needles_are_long(
    page, paste, enter, settle
):
    paste("A\t100\t60\nB\t100\t127")
    assert "Row 2: 100 throws cannot give 127 crossings" in page.banner.text()
    assert "60 crossings in 100 throws" in page.headline.text()
    enter(page.controls.needle_box, "1.5")
    settle(page)
    assert page.banner.text() == ""
    assert "187 crossings in 200 throws" in page.headline.text()
    assert cells(page)[1][4].endswith("(approximate)")
    assert "Approximate" in page.interval.text()
    assert "misses π" not in page.interval.text()


def test_an_interval_that_misses_pi_says_so(page, paste):
    paste("1000\t500")
    assert "misses π" in page.interval.text()


def test_lengths_out_of_proportion_show_no_stale_estimate(page, enter, settle):
    enter(page.controls.needle_box, "500")
    settle(page)
    assert "needle length" in page.banner.text()
    assert cells(page) == [["Example", "200", "127", "", ""]]


def test_copy_and_delete(page, paste, press):
    paste("=A1\t100\t60")
    press(Keys.SelectAll, Keys.Copy, Key.Key_Delete)
    assert QApplication.clipboard().text().startswith("'=A1\t100\t60\t3.3333")
    assert cells(page) == []
    assert "no estimate yet" in page.headline.text()


def test_the_table_survives_a_restart(page, paste, enter, show, settle):
    paste("Zoë\t100\t60")
    enter(page.controls.spacing_box, "1.25")
    again = show(GroupsPage())
    settle(page)
    settle(again)
    assert cells(again) == cells(page)
    assert (cells(again)[0][0], again.controls.spacing_box.value()) == ("Zoë", 1.25)


def test_an_unreadable_file_is_reported_and_kept(tab, home, click):
    (home / FILE_NAME).write_text("{half a file")
    page = tab.open_page(1)
    assert "could not be read" in page.banner.text()
    click(page.controls.clear_button)
    assert [path.read_text() for path in home.glob("*unreadable*")] == ["{half a file"]


def test_a_failed_save_is_reported(page, home, paste):
    (home / FILE_NAME).mkdir()
    paste("A\t100\t60")
    assert "lost on exit" in page.banner.text()
    assert cells(page)[0][0] == "A"


def test_export(page, click, tmp_path, monkeypatch):
    path = tmp_path / "class.csv"
    monkeypatch.setattr("mcdesk.gui.buffon.groups_page.ask_where_to_save", lambda *_: path)
    click(page.controls.export_button)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["group"] for row in rows] == ["Example", "Pooled"]
    assert float(rows[1]["pi_high"]) == pytest.approx(3.545056074997803)
