"""Save, Open and restarts on the lesson tabs."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from mcdesk.buffon.classroom import Classroom, PupilGroup
from mcdesk.formats.saved import lesson as lesson_file
from tests.desk import answering, click_button, press

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
COUNTED = Classroom((PupilGroup("Ada", 100, 64),))
OTHER = Classroom((PupilGroup("Bram", 50, 30),))


@pytest.fixture
def teach(open_desk):
    def teach():
        desk = open_desk()
        press("Ctrl+4")
        return desk

    return teach


def answered(desk, keys, *answers):
    desk.focus()
    with answering(*answers):
        press(keys)


def test_save_and_open_keep_the_lesson_and_leave_the_tournament_alone(desk, tmp_path):
    press("1", "Ctrl+4")
    window, event, path = desk.window, desk.event, tmp_path / "3b.mclesson"
    window.lesson.keep(COUNTED)
    answered(desk, "Ctrl+S", tmp_path / "3b")
    assert lesson_file.load(path)[Classroom] == COUNTED
    assert window.windowTitle().startswith("3b.mclesson")
    window.lesson.keep(OTHER)
    assert window.isWindowModified()
    before = window.open_tab("basics")
    answered(desk, "Ctrl+O", path, "Discard")
    assert window.lesson.part(Classroom) == COUNTED
    assert window.open_tab("basics") is not before
    assert (desk.event, desk.document.path, desk.document.modified) == (event, None, True)


def test_the_classs_data_is_not_replaced_without_a_question(teach, tmp_path):
    desk = teach()
    desk.window.lesson.keep(COUNTED)
    answered(desk, "Ctrl+N", "Cancel")
    assert desk.window.lesson.part(Classroom) == COUNTED
    answered(desk, "Ctrl+N", "Save", tmp_path / "kept")
    assert desk.window.lesson.part(Classroom) == Classroom()
    assert lesson_file.load(tmp_path / "kept.mclesson")[Classroom] == COUNTED


def test_a_lesson_changed_elsewhere_is_not_silently_replaced(teach, tmp_path):
    desk, path = teach(), tmp_path / "3b.mclesson"
    answered(desk, "Ctrl+S", path)
    path.write_bytes(lesson_file.write({Classroom: OTHER}))
    answered(desk, "Ctrl+S", tmp_path / "copy")
    assert lesson_file.load(path) == {Classroom: OTHER}


def test_a_dropped_lesson_opens_on_a_lesson_tab_and_a_bad_one_says_why(desk, tmp_path):
    path = tmp_path / "3b.mclesson"
    path.write_bytes(lesson_file.write({Classroom: COUNTED}))
    desk.drop(path)
    assert (desk.window.current_tab, desk.window.lesson.part(Classroom)) == ("buffon", COUNTED)
    path.write_text("{")
    desk.drop(path)
    assert desk.window.banner.text().startswith("3b.mclesson: This is not a lesson")
    assert desk.window.lesson.part(Classroom) == COUNTED


def test_a_lesson_opens_from_the_tournament_tab_and_closing_offers_to_save_it(desk, tmp_path):
    path = tmp_path / "3b.mclesson"
    path.write_bytes(lesson_file.write({Classroom: COUNTED}))
    answered(desk, "Ctrl+O", path)
    assert (desk.window.current_tab, desk.window.lesson.part(Classroom)) == ("buffon", COUNTED)
    desk.window.lesson.keep(OTHER)
    answered(desk, "Ctrl+Q", "Cancel")
    assert desk.window.isVisible()
    answered(desk, "Ctrl+Q", "Save")
    assert (desk.window.isVisible(), lesson_file.load(path)[Classroom]) == (False, OTHER)


def test_the_lesson_survives_a_restart_and_a_second_window(teach, qtbot, home):
    first, second = teach(), teach()
    first.window.lesson.keep(COUNTED)
    copy = home / "last-lesson.mclesson"
    qtbot.waitUntil(lambda: copy.exists() and b"Ada" in copy.read_bytes())  # a kill loses nothing
    first.window.close()
    second.window.close()
    assert teach().window.lesson.part(Classroom) == COUNTED


def test_real_throws_kept_by_the_first_release_are_taken_over(teach, home):
    shutil.copy(SAMPLES / "real-throws-1.json", home / "real-throws.json")
    desk = teach()
    taken = desk.window.lesson.part(Classroom)
    assert [group.name for group in taken.groups] == ["Zoë's table", ""]
    desk.window.lesson.keep(COUNTED)
    desk.window.close()
    assert teach().window.lesson.part(Classroom) == COUNTED


def test_a_copy_that_cannot_be_read_is_named_and_kept(teach, home):
    (home / "last-lesson.mclesson").write_text("damaged")
    desk = teach()
    assert "did not open" in desk.window.banner.text()
    desk.window.lesson.keep(COUNTED)
    desk.window.close()
    assert (home / "unreadable-lesson-1.mclesson").read_text() == "damaged"
    assert teach().window.lesson.part(Classroom) == COUNTED


def test_hiding_the_answers_starts_the_pages_afresh_and_revealing_them_does_not(teach):
    window = teach().window
    tabs = [window.open_tab("basics")]
    click_button(window, "Hide the answers")
    assert window.lesson.predicting
    tabs.append(window.open_tab("basics"))
    QApplication.processEvents()
    press("F9")
    assert not window.lesson.predicting
    assert tabs[0] is not tabs[1] is window.open_tab("basics")
