"""A file that changes, or goes, while it is open."""

import os
from dataclasses import replace

import pytest

from mcdesk.formats import saved
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.files import watcher
from mcdesk.tournament.result import Result
from tests.desk import answering, click_button, edit_cell, press, press_save
from tests.tournaments import random_swiss, written

WIN, DRAW, LOSS = Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS


@pytest.fixture
def second(open_desk, path):
    """It has entered the second game, while another window has saved the first and a rating."""
    first, second = open_desk(path), open_desk(path)
    first.focus()
    press("1")
    edit_cell(first.view, first.cell("C", PlayerColumn.RATING), "1500")
    press_save()
    second.focus()
    press("Return", "=")
    return second


def results(path):
    return [game.result for game in saved.read(path.read_bytes()).games]


@pytest.mark.parametrize(
    ("answer", "expected", "rating"),
    [
        ("Merge", [WIN, DRAW, None], 1500),
        ("Overwrite", [None, DRAW, None], 2000),
        ("Cancel", [WIN, None, None], 1500),
    ],
)
def test_the_second_save_asks(second, path, answer, expected, rating):
    with answering(answer):
        press_save()
    assert (results(path), saved.read(path.read_bytes()).players[2].rating) == (expected, rating)
    assert second.document.modified == (answer == "Cancel")


@pytest.mark.parametrize("answer", ["Merge", "Cancel"])
def test_a_large_event_is_compared_on_a_worker_and_loses_nothing(open_desk, path, answer):
    whole = random_swiss(1, 100, 6, 5, mishaps=0)
    mine, theirs = len(whole.games) - 1, len(whole.games) - 2
    games = (*whole.games[:theirs], *(game.unplayed for game in whole.games[theirs:]))
    path.write_bytes(saved.write(event := replace(whole, games=games)))
    desk = open_desk(path)
    path.write_bytes(saved.write(event.with_results({theirs: LOSS})))
    desk.view.go_to(mine)
    press("=")
    with answering(answer):
        press_save()
    assert results(path)[theirs:] == [LOSS, DRAW if answer == "Merge" else None]
    assert desk.event.games[mine].result is DRAW


def test_a_copy_leaves_the_file_alone(second, path, tmp_path):
    with answering("Save a Copy…", tmp_path / "copy.mcdesk"):
        press_save()
    assert (results(path), results(second.document.path)) == ([WIN, None, None], [None, DRAW, None])


def test_quitting_asks_too(second, path):
    with answering("Save", "Merge"):
        assert second.window.close()
    assert results(path) == [WIN, DRAW, None]


def test_a_game_that_both_have_entered_is_put_to_the_user(second, path):
    def take_theirs(dialog):
        assert dialog.list.count() == 1
        click_button(dialog, "Tick All")
        click_button(dialog, "Update")

    press("Shift+Return", "0")
    with answering("Merge", take_theirs):
        press_save()
    assert results(path) == [WIN, DRAW, None]


def test_a_file_that_was_only_touched_asks_nothing(open_desk, path):
    open_desk(path)
    path.write_bytes(path.read_bytes() + b"\n\n")
    os.utime(path, (1, 1))
    press("1", "Ctrl+S", "Return", "0")
    press_save()
    assert results(path) == [WIN, LOSS, None]


def test_a_file_that_has_become_something_else_is_not_overwritten_unasked(open_desk, path):
    open_desk(path)
    path.write_text("The minutes of the club's meeting")
    with answering("Cancel"):
        press("1")
        press_save()
    assert path.read_text().startswith("The minutes")


def test_a_deleted_file_makes_the_work_unsaved(open_desk, path, home, qtbot, monkeypatch):
    monkeypatch.setattr(watcher, "LOOK_EVERY_MS", 10)
    desk = open_desk(path)
    path.unlink()
    qtbot.waitUntil(desk.window.isWindowModified)
    qtbot.waitUntil(lambda: any(home.glob("unsaved/*.mcdesk")), timeout=60_000)
    press_save()
    assert (saved.read(path.read_bytes()), desk.document.modified) == (desk.event, False)


def test_quitting_just_after_the_file_was_deleted_asks(open_desk, path):
    desk = open_desk(path)
    path.unlink()
    with answering("Save"):
        assert desk.window.close()
    assert saved.read(path.read_bytes()) == desk.event


def test_restored_work_still_notices_what_was_saved_meanwhile(open_desk, path, home):
    crashed = open_desk(path)
    press("1")
    crashed.tab.files.autosave.save_now()
    for copy in [*home.glob("unsaved/*")]:
        if copy.suffix != ".lock":
            copy.with_stem("left").write_bytes(copy.read_bytes())
    path.write_bytes(saved.write(replace(written("A B *, B C 0-1, C A *"), name="Renamed")))
    with answering("Restore"):  # and no more, though it is started on that very file
        desk = open_desk(path)
    with answering("Merge"):
        press_save()
    assert (results(path), desk.event.name) == ([WIN, LOSS, None], "Renamed")
