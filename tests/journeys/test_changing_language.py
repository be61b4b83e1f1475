"""View > Language changes every word at once, and loses no work."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialogButtonBox

from mcdesk.formats.publications import ShareCard
from mcdesk.gui.language import preferred_language, speak
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from tests.desk import Desk, press, press_save


@pytest.fixture
def choose(qtbot, settle):
    def choose(desk, *titles):
        desk.choose(*titles)
        qtbot.waitUntil(lambda: desk.window not in desk.windows.all)
        new = Desk(desk.windows.all[0], qtbot, settle, desk.windows)
        new.focus()
        return new

    yield choose
    speak("en")


def test_unsaved_results_and_their_undo_come_along(desk, choose, tmp_path):
    path = desk.open_sample("four_players", tmp_path)
    before = desk.event
    desk.view.go_to(desk.snapshot.scene.first_open_game)
    press("1")
    typed = desk.event

    desk = choose(desk, "View", "Language", "Nederlands")
    assert (desk.event, desk.document.path, desk.document.modified) == (typed, path, True)
    assert len(desk.windows.all) == 1
    desk.settle()
    assert "," in desk.text(desk.event.short_names[0], PlayerColumn.CHANCE)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert buttons.buttons()[0].text().replace("&", "") == "Annuleren"
    assert QCoreApplication.translate("QFileDialog", "&Look in:") == "Zoeken in:"
    assert QCoreApplication.translate("QAbstractFileIconProvider", "Folder") == "Map"
    assert preferred_language() == "nl"

    press_save()  # and it asks nothing, since the file is still its own
    assert not desk.document.modified
    press("Ctrl+Z")
    assert desk.event == before

    desk = choose(desk, "Beeld", "Taal", "English")
    desk.settle()
    assert "." in desk.text(desk.event.short_names[0], PlayerColumn.CHANCE)


def test_a_card_is_still_kept_up_to_date_and_changes_language(desk, choose, qtbot, tmp_path):
    card = tmp_path / "card.svg"
    desk.tab.publisher.keeper.keep(ShareCard(), card)
    qtbot.waitUntil(card.exists, timeout=60_000)
    assert "after round 7" in card.read_text("utf-8").lower()
    choose(desk, "View", "Language", "Nederlands")
    qtbot.waitUntil(lambda: "na ronde 7" in card.read_text("utf-8").lower(), timeout=60_000)


def test_a_lesson_stays_at_its_step_with_its_seed(desk, choose):
    desk.window.lesson.set_seed(4711)
    desk.window.open_tab("buffon").open_page(2).argument.go_to(3)
    desk.window.predict_box.setChecked(True)
    window = choose(desk, "View", "Language", "Nederlands").window
    page = window.tabs.open_page(1).page
    assert (window.current_tab, page.argument.index, page.run_bar.seed) == ("buffon", 3, 4711)
    assert window.predict_box.isChecked()
    assert window.predict_box.text() != "Hide the answers"


@pytest.mark.parametrize(("system", "code"), [("nl_BE", "nl"), ("fr_FR:nl", "nl"), ("de_DE", "en")])
@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not read LANGUAGE")
def test_the_window_follows_the_system(system, code):
    script = "from mcdesk.gui.language import preferred_language; print(preferred_language())"
    environment = os.environ | {"LANGUAGE": system}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).split() == [
        code.encode()
    ]


@pytest.mark.parametrize("form", ["json", "csv"])
def test_what_a_script_reads_is_the_same_in_every_language(cli, form):
    command = "standings", "--example", "candidates-2024", "--format", form
    english = cli(*command)
    assert english[0] == 0
    assert cli(*command, "--language", "nl") == english


def test_the_command_line_is_english_unless_asked(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nl")
    command = "shuffle", "riffle", "--trials", 100
    assert "0.334" in cli(*command)[1]
    assert "0,334" in cli("--language", "nl", *command)[1]
