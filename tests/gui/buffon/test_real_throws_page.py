import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from mcdesk.buffon.classroom import Classroom, PupilGroup
from mcdesk.gui.buffon.real_throws.groups_model import POOLED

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
    assert cells(page) == [["Example", "200", "127", "3.1496", "2.850 to 3.545"]]


def test_a_group_is_typed_in_and_pooled(page, press):
    press(Key.Key_Down, "<b>A", Key.Key_Tab, "100", Key.Key_Return, "64", Key.Key_Return)
    press("B", Key.Key_Return)
    assert [row[:4] for row in cells(page)[1:]] == [
        ["<b>A", "100", "64", "3.1250"],
        ["B", "", "", ""],
    ]
    assert page.headline.text() == "From 100 throws, π is about 3.1"  # without the example


def test_a_paste_replaces_the_example_adds_to_real_groups_and_can_be_undone(page, paste, press):
    paste("Team\tHits\tThrows\nA\t60\t100\nB\t0\t2\n")
    paste("C\t50\t33")
    assert [row[0] for row in cells(page)] == ["A", "B", "C"]
    assert cells(page)[1][4] == "no estimate yet"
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
    assert "throws must be from 0" in page.banner.text()
    assert cells(page) == before


def test_too_many_crossings_stay_out_of_the_pool_unless_needles_are_long(
    page, paste, enter, settle
):
    paste("A\t100\t60\nB\t100\t127")
    assert "Row 2 does not count. 100 throws cannot give 127 crossings" in page.remark.text()
    assert "From 100 throws" in page.headline.text()
    enter(page.sizes.needle_box, "1,5")
    settle(page)
    formula = page.formula.accessibleDescription()
    assert "(2 × length 1.5 × 200 throws) / (spacing 1 × 187 crossings)" in formula
    assert "does not count" not in page.remark.text()
    assert "approximate" in page.remark.text()


def test_only_a_near_miss_is_put_down_to_luck(page, paste, press):
    paste("100\t74")
    assert "Luck can do that" in page.remark.text()
    press(Keys.Undo)
    paste("135\t10")
    assert page.headline.text() == "From 135 throws: 27.0, too far off to be luck"
    assert "Luck can" not in page.remark.text()


def test_a_group_too_far_off_is_flagged_and_can_be_left_out(
    page, paste, press, click, settle, qtbot
):
    paste("A\t200\t127\nB\t100\t90")
    assert cells(page)[1][3:] == ["2.2222", "⚠ too far off"]
    assert page.remark.text().startswith("Row 2: 90 crossings in 100 throws is too far off")
    click(page.leave_out_button)
    settle(page)
    assert page.headline.text() == "From 200 throws, π is about 3.1"
    assert (page.remark.text(), page.leave_out_button.isVisible()) == (
        "1 group is left out.",
        False,
    )
    assert [row[-2:] for row in page.plot.table().rows] == [[0, 1], [1, 0], [0, 1]]
    page.view.setFocus()
    page.view.setCurrentIndex(page.model.index(1, POOLED))
    press(Key.Key_Space)
    assert page.headline.text().startswith("From 300 throws")
    cell = page.view.visualRect(page.model.index(0, POOLED))
    qtbot.mouseClick(page.view.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    assert [group.left_out for group in page.classroom.groups] == [True, False]


def test_lengths_out_of_proportion_show_no_stale_estimate(page, enter, settle):
    enter(page.sizes.needle_box, "500")
    settle(page)
    assert "same unit" in page.banner.text()
    assert cells(page) == [["Example", "200", "127", "", ""]]


def test_copy_and_delete(page, paste, press):
    paste("=A1\t100\t60")
    press(Keys.SelectAll, Keys.Copy, Key.Key_Delete)
    assert QApplication.clipboard().text().startswith("'=A1\t100\t60\t3.3333")
    assert cells(page) == []
    assert "no estimate yet" in page.formula.accessibleDescription()


def test_the_lesson_keeps_the_table(page, paste, enter, lesson, open_tab):
    paste("Zoë\t100\t60")
    enter(page.sizes.spacing_box, "1.25")
    assert lesson.part(Classroom) == Classroom((PupilGroup("Zoë", 100, 60),), 1, 1.25)
    assert cells(open_tab().page)[0][:3] == ["Zoë", "100", "60"]


def test_export(page, click, tmp_path, monkeypatch):
    path = tmp_path / "class.csv"
    monkeypatch.setattr("mcdesk.gui.buffon.real_throws.page.ask_where_to_save", lambda *_: path)
    click(page.buttons.export_button)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["group"] for row in rows] == ["Example", "Pooled"]
    assert float(rows[1]["pi_high"]) == pytest.approx(3.545056074997803)
