"""The open and the women's event, each in a window of its own."""

import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from mcdesk.formats import saved
from mcdesk.formats.saved.examples import example
from mcdesk.gui.shared.theme import DARK, theme
from mcdesk.gui.tournament.files import saved_file
from mcdesk.tournament.result import Result
from tests.desk import answering, click_button, press
from tests.formats.reading import pgn
from tests.tournaments import written


@pytest.fixture
def paths(tmp_path):
    paths = tmp_path / "open.mcdesk", tmp_path / "women.mcdesk"
    for path, games in zip(paths, ("A B *, B C *", "X Y *, Y Z *"), strict=True):
        path.write_bytes(saved.write(written(games)))
    return paths


@pytest.fixture
def desks(open_desk, paths):
    first = open_desk(paths[0])
    press("Ctrl+Shift+N")
    (second,) = first.others()
    second.drop(paths[1])
    return first, second


def enter(desk, key):
    desk.focus()
    press(key)


def first_results(paths):
    return [saved.read(path.read_bytes()).games[0].result for path in paths]


def test_each_window_has_its_own_event_and_both_come_back(desks, paths, open_desk):
    enter(desks[0], "1")
    enter(desks[1], "=")
    with answering("Save", "Save"):
        press("Ctrl+Q")
    assert [desk.window.has_closed for desk in desks] == [True, True]
    assert first_results(paths) == [Result.WHITE_WINS, Result.DRAW]
    again = open_desk()
    assert [desk.document.path for desk in (again, *again.others())] == list(paths)


def test_cancelling_the_quit_leaves_every_window_and_its_work(desks):
    enter(desks[0], "1")
    enter(desks[1], "=")
    with answering("Discard", "Cancel"):
        press("Ctrl+Q")
    assert all(desk.window.isVisible() and desk.document.modified for desk in desks)


def test_quitting_waits_for_a_dialog_in_the_other_window(desks):
    desks[1].focus()
    desks[1].choose("Tournament", "Players")
    dialog = desks[1].dialog()
    desks[0].window.menus.quit_action.trigger()
    assert dialog.isVisible()
    assert not any(desk.window.has_closed for desk in desks)
    click_button(dialog, "Cancel")


def test_a_closed_window_goes_for_good_and_the_other_works_on(desks, paths, open_desk, qtbot):
    first, second = desks
    with qtbot.waitSignal(first.window.destroyed):
        enter(first, "Ctrl+W")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    enter(second, "1")
    press("Ctrl+S", "Ctrl+W", "Ctrl+=")
    second.choose("View", "Colours", "Dark")
    assert (second.window.isVisible(), theme()) == (True, DARK)
    press("Ctrl+Q")
    again = open_desk()
    assert (again.document.path, again.others()) == (paths[1], [])


def test_a_file_that_is_open_brings_its_window_forward(desks, paths, qtbot):
    first, second = desks
    second.focus()
    second.drop(paths[0])
    qtbot.waitUntil(first.window.isActiveWindow)
    assert second.document.path == paths[1]
    assert "already open" in second.tab.banner.text()


def test_after_a_crash_each_window_gets_its_work_back(desks, paths, open_desk, home):
    enter(desks[0], "1")
    enter(desks[1], "=")
    assert desks[0].windows.keep_work()
    for copy in [path for path in home.glob("unsaved/*") if path.suffix != ".lock"]:
        copy.with_stem(f"left-{copy.stem}").write_bytes(copy.read_bytes())
    with answering("Restore", "Restore"):
        again = open_desk()
    restored = {d.document.path: d.event.games[0].result for d in (again, *again.others())}
    assert restored == dict(zip(paths, (Result.WHITE_WINS, Result.DRAW), strict=True))
    assert (len(again.others()), [*home.glob("unsaved/left-*")]) == (1, [])


def test_two_examples_come_back(desk, open_desk):
    desk.choose("File", "Open Example", "Earlier Years", "FIDE Candidates 2013")
    desk.wait_for_file()
    desk.choose("File", "New Window")
    (second,) = desk.others()
    second.focus()
    second.choose("File", "Open Example", "Earlier Years", "FIDE Candidates 2014")
    second.wait_for_file()
    press("Ctrl+Q")
    again = open_desk()
    found = [(each.event, each.document.path) for each in (again, *again.others())]
    assert found == [(example(f"candidates-{year}"), None) for year in (2013, 2014)]


def test_the_text_size_is_one_for_both(desks):
    usual = QApplication.font().pointSizeF()
    enter(desks[0], "Ctrl+=")
    enter(desks[1], "Ctrl+=")
    assert QApplication.font().pointSizeF() == pytest.approx(1.3 * usual)


def test_the_preview_opens_an_event_beside_unsaved_work(desk, tmp_path):
    press("1")
    path = tmp_path / "women.pgn"
    path.write_text(pgn("1 X Y 1-0", "2 Y Z *"))
    desk.drop(path)
    click_button(desk.dialog(), "Open in a New Window")
    (second,) = desk.others()
    assert (len(desk.event.players), second.event.short_names) == (8, ("X", "Y", "Z"))


def test_the_window_answers_while_a_saved_file_is_read(desk, paths, qtbot, monkeypatch):
    may_end, read = threading.Event(), saved.read
    monkeypatch.setattr(saved_file.saved, "read", lambda data: may_end.wait(30) and read(data))
    desk.window.open_file(paths[0])
    press("1")
    assert desk.document.modified
    with answering("Discard"):
        may_end.set()
        desk.wait_for_file()
    assert desk.document.path == paths[0]


def test_opening_the_open_file_and_saving_first_shows_what_was_saved(open_desk, paths):
    desk = open_desk(paths[0])
    press("1")
    with answering("Save"):
        desk.drop(paths[0])
    assert (desk.event.games[0].result, desk.document.modified) == (Result.WHITE_WINS, False)
