"""Save goes on beside the user's work, and nothing overtakes it."""

from threading import Event

import pytest

from mcdesk.formats import saved
from mcdesk.formats.files import FileError
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files import writer
from mcdesk.tournament.result import Result
from tests.desk import answering, click_button, press, press_save

WIN, DRAW = Result.WHITE_WINS, Result.DRAW


class Drive:
    """It holds every write until it is released."""

    def __init__(self, write):
        self._write, self._released, self.problem = write, Event(), None

    def write(self, path, data):
        assert self._released.wait(60)
        if self.problem:
            raise self.problem
        self._write(path, data)

    def release(self, progress=None):
        assert progress is None or isinstance(progress, ProgressDialog)
        self._released.set()


@pytest.fixture
def drive(monkeypatch):
    drive = Drive(writer.write_atomically)
    monkeypatch.setattr(writer, "write_atomically", drive.write)
    yield drive
    drive.release()


@pytest.fixture
def saving(open_desk, path, drive):
    """The first result is on its way to the file."""
    desk = open_desk(path)
    press("1", "Ctrl+S")
    return desk


def results(path):
    return [game.result for game in saved.read(path.read_bytes()).games]


def test_a_result_that_is_typed_meanwhile_stays_unsaved(saving, path, drive):
    press("Return", "=")
    assert (saving.event.games[1].result, results(path)) == (DRAW, [None, None, None])
    drive.release()
    saving.settle()
    assert (results(path), saving.window.isWindowModified()) == ([WIN, None, None], True)
    press("Ctrl+Z")
    assert not saving.window.isWindowModified()


def test_a_second_save_waits_for_the_first(saving, path, drive):
    press("Return", "=")
    with answering(drive.release):
        press_save()
    assert (results(path), saving.document.modified) == ([WIN, DRAW, None], False)


def test_closing_waits_for_it_and_asks_nothing(saving, path, drive):
    with answering(drive.release):
        assert saving.window.close()
    assert results(path) == [WIN, None, None]


def test_stopping_that_wait_keeps_the_window_and_the_save(saving, path, drive):
    with answering(lambda progress: click_button(progress, "Stop Waiting")):
        assert not saving.window.close()
    drive.release()
    saving.settle()
    assert (results(path), saving.document.modified) == ([WIN, None, None], False)


def test_a_save_on_closing_that_fails_late_keeps_the_window_open(open_desk, path, drive):
    desk, drive.problem = open_desk(path), FileError("The stick is full.")
    press("1")
    with answering("Save", drive.release):
        assert not desk.window.close()
    assert desk.tab.banner.text().startswith("The stick is full. Your work is still here")
    assert (results(path), desk.document.modified) == ([None, None, None], True)


@pytest.mark.parametrize("leave", ["close", "open another"])
def test_a_copy_that_fails_late_is_not_left_unseen(open_desk, path, drive, leave):
    desk, drive.problem = open_desk(path), FileError("The stick is full.")
    with answering(path.with_stem("copy")):
        press("Ctrl+Shift+S")
    with answering(drive.release):
        desk.window.close() if leave == "close" else desk.tab.files.open_example("world-cup-2025")
        desk.settle()
    assert (desk.window.isVisible(), desk.document.path) == (True, path)
    assert desk.tab.banner.text().startswith("The stick is full.")


def test_opening_the_same_file_meanwhile_gives_what_is_being_saved(
    saving, path, drive, qtbot, monkeypatch
):
    def read_slowly(data):
        drive.release()
        while path.read_bytes() == old:
            Event().wait(0.001)
        return read(data)

    old, read, opening = path.read_bytes(), saved.read, saving.snapshot.opening
    monkeypatch.setattr(saved, "read", read_slowly)
    saving.drop(path)
    qtbot.waitUntil(lambda: saving.snapshot.opening > opening)
    assert (saving.event.games[0].result, saving.document.modified) == (WIN, False)


def test_no_second_window_opens_a_file_that_is_being_saved_as(desk, path, drive):
    desk.windows.add()
    (other,) = desk.others()
    desk.focus()
    with answering(path := path.with_stem("new")):
        press("Ctrl+Shift+S")
    other.drop(path)
    assert "already open in another window" in other.tab.banner.text()
    drive.release()
    desk.settle()
