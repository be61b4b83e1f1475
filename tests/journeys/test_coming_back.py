"""Entering a round, saving it, and finding it again."""

import os

import pytest

from mcdesk.formats import saved
from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from tests.desk import answering, click, click_button, press, press_save
from tests.tournaments import written


def test_a_round_is_typed_undone_saved_and_found_again(open_desk, tmp_path):
    desk, path = open_desk(), tmp_path / "candidates.mcdesk"
    desk.settle()
    at_first = desk.chance("Sindarov")
    press("1")
    desk.settle()
    assert desk.chance("Sindarov") < at_first - 5
    assert desk.window.isWindowModified()

    press("Ctrl+Z")
    desk.settle()
    assert desk.chance("Sindarov") == at_first
    assert not desk.window.isWindowModified()

    press("=", "Return", "=", "Return", "1", "Return", "1", "Ctrl+Z", "Ctrl+Y")
    with answering(path):
        press_save()
    assert saved.read(path.read_bytes()) == example("candidates-2026").after_round(8)
    assert desk.window.close()

    again = open_desk()
    assert (again.document.path, again.event) == (path, desk.event)
    assert again.view.currentIndex() == again.cell("Nakamura", "R9")


@pytest.mark.parametrize(("answer", "closes"), [("Cancel", False), ("Discard", True)])
def test_closing_asks_before_work_is_lost(desk, answer, closes):
    press("1")
    with answering(answer):
        assert desk.window.close() == closes


def test_an_example_opened_from_the_menu_is_the_one_to_come_back_to(open_desk):
    desk = open_desk()
    press("1")
    with answering("Discard"):
        desk.choose("File", "Open Example", "Earlier Years", "FIDE Candidates 2013")
        desk.wait_for_file()
    desk.window.close()
    again = open_desk()
    assert (again.event, again.document.path) == (example("candidates-2013"), None)


def test_files_open_by_dialog_drop_and_the_recent_list(desk, tmp_path):
    first, second = tmp_path / "R&D.mcdesk", tmp_path / "second.mcdesk"
    first.write_bytes(saved.write(written("A B *")))
    second.write_bytes(saved.write(written("C D *")))
    with answering(first):
        press("Ctrl+O")
    desk.wait_for_file()
    desk.drop(second)
    assert desk.event.short_names == ("C", "D")
    desk.choose("File", "Open Recent", "RD.mcdesk")
    desk.wait_for_file()
    assert desk.document.path == first


def test_a_dropped_games_table_is_previewed_and_opens_unsaved(desk, tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("round,white,black,result\n1,Ada,Bram,1-0\n2,Bram,Cleo,\n")
    desk.drop(path)
    preview = desk.dialog()
    preview.form.rules_box.setFocus()
    press(*"Three")
    desk.settle()
    assert len(desk.event.players) == 8
    click(preview.open_button)
    assert desk.text("Ada", PlayerColumn.POINTS) == "3"
    assert (desk.document.path, desk.document.modified) == (None, True)
    desk.focus()
    with answering("Discard"):
        desk.choose("File", "Open Example", "Earlier Years", "FIDE Candidates 2013")
        desk.wait_for_file()
    assert not desk.document.modified


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "mcdesk tour', "damaged"),
        (b'{"format": "mcdesk tournament", "version": 9}', "newer"),
    ],
)
def test_a_bad_file_gives_a_message_and_harms_nothing(desk, tmp_path, content, cause):
    path = tmp_path / "bad.mcdesk"
    path.write_bytes(content)
    press("1")
    before = desk.event
    desk.drop(path)
    assert cause in desk.tab.banner.text()
    assert (desk.event, path.read_bytes()) == (before, content)


def test_a_full_disk_keeps_the_old_file_the_work_and_the_window(open_desk, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "club.mcdesk"
    path.write_bytes(good := saved.write(written("A B *")))
    desk = open_desk(path)
    press("1")
    monkeypatch.setattr(os, "fsync", full_disk)
    with answering("Save"):
        assert not desk.window.close()
    assert "No space left" in desk.tab.banner.text()
    assert (path.read_bytes(), desk.document.modified) == (good, True)


def test_a_last_file_that_has_gone_is_explained(open_desk, tmp_path):
    path = tmp_path / "club.mcdesk"
    path.write_bytes(saved.write(written("A B *")))
    open_desk(path).window.close()
    path.unlink()
    assert "club.mcdesk" in open_desk().tab.banner.text()


def test_closing_asks_before_a_report_under_way_is_dropped(desk, tmp_path):
    desk.tab.forecaster.run_bar.trials_box.setCurrentText("1,000,000,000")
    desk.choose("File", "Export", "Report")
    with answering(tmp_path / "report.html"):
        click_button(desk.dialog(), "Save…")
    with answering("Cancel"):
        assert not desk.window.close()
    with answering("Discard"):
        assert desk.window.close()
    assert not (tmp_path / "report.html").exists()
