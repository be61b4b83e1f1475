import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel

from mcdesk.formats.opening.source import Opening
from mcdesk.gui.tournament.dialogs import progress
from mcdesk.gui.tournament.files import finding
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.publishing import exports
from mcdesk.tournament.systems.catalogue import SWISS
from tests.formats.reading import CLUB, CLUB_GAMES, games, pgn, read, typed

Key = Qt.Key


@pytest.fixture
def host(desk):
    desk.load(typed(read(pgn(*CLUB_GAMES[:2])).tournament))
    tab = desk.tab
    tab.importer, tab.updater = tab.files.importer, tab.files.updater
    return tab


@pytest.fixture
def file(tmp_path, monkeypatch):
    """The file that the user picks when asked for one."""
    path = tmp_path / "club.pgn"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    return path


@pytest.fixture
def preview(host, settle, qtbot):
    def preview(origin):
        opener = host.importer.open_text if isinstance(origin, str) else host.importer.open_file
        opener(origin)
        settle(host)
        settle(host)  # the preview has a runner of its own
        qtbot.waitUntil(lambda: not host.importer.preview or host.importer.preview.isVisible())
        return host.importer.preview

    return preview


def shown_text(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def test_nothing_changes_until_the_preview_is_accepted(host, preview, qtbot):
    before = host.document.tournament
    qtbot.keyClick(preview(CLUB), Key.Key_Escape)
    assert host.document.tournament is before
    dialog = preview(CLUB)
    assert "4 players · 5 games played · 1 to play" in shown_text(dialog)
    assert "The file gives no ratings." in shown_text(dialog)
    qtbot.keyClick(dialog.form.system_box, Key.Key_Return)
    assert games(host.document.tournament) == CLUB_GAMES


def test_the_preview_lists_added_games_and_names_as_text(preview, qtmodeltester):
    dialog = preview(pgn("1 <b>A</b> B 1-0", "2 B C *", Event="<i>Cup</i>"))
    model = dialog.contents.games
    for each in (dialog.contents.players, model):
        qtmodeltester.check(each)
    rows = [[model.index(row, column).data() for column in range(5)] for row in (0, 2)]
    assert rows == [
        ["1", "<b>A</b>", "1–0", "B", ""],
        ["?", "<b>A</b>", "·", "C", "added, colours unknown"],
    ]
    marked_up = [label for label in dialog.findChildren(QLabel) if "<" in label.text()]
    assert {label.textFormat() for label in marked_up} == {Qt.TextFormat.PlainText}


def test_the_user_chooses_event_system_and_who_is_who(host, preview, settle, qtbot):
    broken, wanted = pgn("1 A B 2-0", Event="Bad"), pgn("1 Muñoz A 1-0", "2 B Munoz 0-1")
    dialog = preview(broken + wanted)
    assert "'2-0' is not a result" in dialog.banner.text()
    assert not dialog.open_button.isEnabled()
    form = dialog.form
    for widget, keys in (
        (form.event_box, [Key.Key_Down]),
        (form.system_box, [Key.Key_Down]),
        (form.rounds_box, [Key.Key_Up]),
        (form.similar, [Key.Key_Home, Key.Key_Space]),
    ):
        assert widget.isVisible()
        for key in keys:
            qtbot.keyClick(widget, key)
        settle(host)
    qtbot.mouseClick(dialog.open_button, Qt.MouseButton.LeftButton)
    tournament = host.document.tournament
    assert games(tournament) == ["1 Muñoz A 1-0", "2 B Muñoz 0-1"]
    assert (tournament.system, tournament.planned_rounds) == (SWISS, 2)


def test_a_bad_file_goes_to_the_banner(host, preview, file):
    before = host.document.tournament
    file.write_text(pgn("1 A B Jan-00"))
    assert preview(file) is None
    assert host.banner.text().startswith("club.pgn: Line 1: 'Jan-00' is a date")
    assert host.document.tournament is before


def test_a_slow_file_shows_progress_and_can_be_cancelled(host, qtbot, monkeypatch):
    pause = threading.Event()

    def endless(*_):
        while not pause.wait(0.01):
            yield Opening(400)

    monkeypatch.setattr(finding, "opening", endless)
    monkeypatch.setattr(progress, "PATIENCE_MS", 0)
    host.importer.open_text(CLUB)
    dialog = host.findChild(progress.ProgressDialog)
    qtbot.waitUntil(lambda: dialog.isVisible() and dialog.bar.value() == 400)
    qtbot.keyClick(dialog, Key.Key_Escape)
    qtbot.waitUntil(lambda: not any(t.name == "mcdesk-runner" for t in threading.enumerate()))
    assert not [each for each in host.findChildren(QDialog) if each.isVisible()]


def test_an_update_is_one_undo_step(host, file, settle):
    before = host.document.tournament
    file.write_text(pgn(*CLUB_GAMES), encoding="utf-8")
    host.updater.update_action.trigger()
    settle(host)
    assert games(host.document.tournament) == CLUB_GAMES
    assert host.banner.text().startswith("Updated from club.pgn: 3 new results.\nBram – Dirk 0–1")
    host.document.undo()
    assert host.document.tournament == before


def test_conflicts_are_asked_about(host, file, settle, qtbot):
    theirs = ["1 Ada Dirk 0-1", "1 Bram Zoë 1-0"]
    file.write_text(pgn(*theirs, *CLUB_GAMES[2:]), encoding="utf-8")
    host.updater.update_action.trigger()
    settle(host)
    dialog = host.findChild(ConflictsDialog)
    assert dialog.list.item(0).text() == "Round 1: Ada – Dirk 1–0, but the new version has 0–1"
    for key in (Key.Key_Home, Key.Key_Space, Key.Key_Return):
        qtbot.keyClick(dialog.list, key)
    assert games(host.document.tournament) == [theirs[0], *CLUB_GAMES[1:]]
    assert len(host.document.snapshot.edits.past) == 1


def test_an_edit_made_while_the_file_is_read_is_kept(host, file, settle):
    file.write_text(pgn(*CLUB_GAMES[2:]), encoding="utf-8")
    host.updater.update_action.trigger()
    host.document.edit(host.document.tournament.with_results({0: None}), "Clear")
    settle(host)
    assert games(host.document.tournament) == ["1 Ada Dirk *", *CLUB_GAMES[1:]]


def test_exports(host, tmp_path, settle, monkeypatch):
    monkeypatch.setattr(exports, "ask_where_to_save", lambda *asked: tmp_path / f"x{asked[-1]}")
    messages = []
    for action in host.exporter.actions:
        action.trigger()
        settle(host)
        messages.append(host.banner.text())
    saved = sorted(tmp_path.glob("x.*"))
    assert [games(read(path).tournament) for path in saved] == [games(host.document.tournament)] * 4
    assert messages[0] == "Saved x.csv."
    assert "4 unplayed games have no round" in messages[2]
