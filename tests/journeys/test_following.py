"""Pasting an address or watching a file, and leaving the window to keep itself right."""

import re
import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from mcdesk.formats import saved
from mcdesk.gui.shared.disk import DISK
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.match_names import MatchNamesDialog
from mcdesk.gui.tournament.files.preview import Preview
from mcdesk.gui.tournament.following import follower, play
from mcdesk.gui.tournament.following.address_dialog import AddressDialog
from mcdesk.gui.tournament.following.token_dialog import TokenDialog
from mcdesk.tournament.result import Result
from tests.desk import LEFT, answering, click_button, edit_cell, press
from tests.formats.feeds.test_broadcasts import club, swiss
from tests.formats.reading import CLUB_GAMES, games, pgn, read
from tests.mock_lichess import Answer, Tour

SPEED = 200
SECRET = "lip_madeUpForTests"


@pytest.fixture(autouse=True)
def hurried(lichess, monkeypatch):
    lichess.clock.speed = SPEED
    monkeypatch.setattr(follower, "MS_A_SECOND", 1000 / SPEED)
    yield
    QApplication.clipboard().clear()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


@pytest.fixture
def tour(lichess):
    """The club's second round is being played."""
    lichess.add(tour := club())
    for board in (*tour.rounds[1].boards, *tour.rounds[2].boards):
        board.result = "*"
    for board in tour.rounds[2].boards:
        board.moves = ""
    return tour


@pytest.fixture
def live(desk, lichess, tour):
    paste(desk, lichess.add(tour))
    return desk


@pytest.fixture
def file(desk, tmp_path, monkeypatch):
    """It is open, and the one that the user picks when asked for a file."""
    (path := tmp_path / "live.pgn").write_text(pgn(*CLUB_GAMES[:2]), "utf-8")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    desk.load(read(path).tournament)
    return path


def paste(desk, address):
    QApplication.clipboard().setText(address)
    press("Ctrl+V")
    click_button(desk.dialog(Preview), "Open")
    desk.focus()


def status(desk):
    return desk.tab.files.following.status


def from_status_menu(desk, title):
    (action,) = (a for a in status(desk).menu().actions() if title in a.text().replace("&", ""))
    action.trigger()


def some_more_polls(lichess, until):
    lichess.requests.clear()
    until(lambda: len(lichess.requests) > 6)


def test_a_result_is_named_with_its_effect_and_nothing_moves(desk, lichess, tour, until):
    top = desk.view.mapTo(desk.window, desk.view.rect().topLeft())
    paste(desk, lichess.add(tour))
    until(lambda: desk.forecast and not desk.snapshot.stale)
    desk.settle()
    before, place = desk.text("Ada", PlayerColumn.CHANCE), desk.view.geometry()
    tour.rounds[1].boards[0].result = "1-0"
    until(lambda: "Chance of winning" in desk.tab.banner.text())
    after = desk.text("Ada", PlayerColumn.CHANCE)
    assert desk.tab.banner.text().startswith("Round 2: Ada – Bram 1–0.\n")
    assert f"Ada from {before} to {after}" in desk.tab.banner.text()
    assert (desk.view.geometry(), desk.view.mapTo(desk.window, place.topLeft())) == (place, top)
    assert status(desk).text().startswith("● Following Lichess")


def test_the_round_panel_follows_the_play_once_the_user_stops_browsing(
    live, tour, until, monkeypatch
):
    assert live.snapshot.round == 2
    for board in tour.rounds[1].boards:
        board.result = "0-1"
    until(lambda: live.snapshot.round == 3)
    monkeypatch.setattr(play, "BROWSING_MS", 10**6)
    live.document.show_round(1)
    tour.rounds[2].boards[0].result = "1-0"
    until(lambda: "3 Bram Dirk 1-0" in games(live.event))
    assert live.snapshot.round == 1
    live.tab.findChild(play.PlayTracker).findChild(QTimer).start(0)
    until(lambda: live.snapshot.round == 3)


def test_corrections_are_taken_and_what_the_user_typed_or_cleared_is_not(
    live, lichess, tour, until
):
    live.click("Ada", "R2")
    press("=")
    live.click("Bram", "R1")
    press("Del")
    tour.rounds[1].boards[0].result = tour.rounds[0].boards[0].result = "0-1"
    until(lambda: "1 Ada Dirk 0-1" in games(live.event))
    some_more_polls(lichess, until)
    assert games(live.event)[:3] == ["1 Ada Dirk 0-1", "1 Bram Zoë *", "2 Ada Bram 1/2-1/2"]
    from_status_menu(live, "Review")
    dialog = live.dialog(ConflictsDialog)
    assert "you cleared Bram – Zoë" in dialog.list.item(0).text()
    click_button(dialog, "Tick All")
    click_button(dialog, "Update")
    assert games(live.event)[1:3] == ["1 Bram Zoë 1/2-1/2", "2 Ada Bram 0-1"]


def test_a_slip_that_was_cleared_does_not_keep_the_real_result_out(live, tour, until):
    live.click("Ada", "R2")
    press("1")
    live.click("Ada", "R2")
    press("Del")
    until(lambda: not any(game.cleared for game in live.event.games))
    tour.rounds[1].boards[0].result = "1-0"
    until(lambda: "2 Ada Bram 1-0" in games(live.event))


def test_a_fault_keeps_the_results_shows_their_age_and_backs_off(live, lichess, tour, until):
    event, lichess.fault = live.event, "cut"
    until(lambda: "was cut" in live.tab.banner.text())
    lichess.requests.clear()
    live.tab.files.following.follower.read_at = time.time() - 200
    until(lambda: len(lichess.requests) >= 4 and "⚠ Last read 3 minutes ago" in status(live).text())
    assert lichess.requests[3].time - lichess.requests[2].time >= 40
    assert live.event == event
    lichess.fault = None
    from_status_menu(live, "Check Now")
    until(lambda: status(live).text().startswith("●"))
    assert not live.tab.banner.text()


def test_a_429_is_waited_out_even_if_the_user_hurries(live, lichess, until):
    live.tab.files.following.follower.halt()
    lichess.fault = Answer(429)
    lichess.requests.clear()
    live.choose("File", "Follow the Address")
    live.choose("File", "Follow the Address")
    until(lambda: "too many requests" in live.tab.banner.text())
    from_status_menu(live, "Check Now")
    until(lambda: len(lichess.requests) >= 2)
    assert lichess.requests[-1].time - lichess.requests[-2].time >= 60


def test_searching_goes_online_only_when_asked_and_a_token_is_asked_for(
    desk, lichess, tour, until, home
):
    lichess.token = SECRET
    press("Ctrl+L")
    dialog = desk.dialog(AddressDialog)
    press(*"clu")
    desk.settle()
    assert not lichess.requests
    press("Return")
    until(dialog.list.topLevelItemCount)
    press("Return")
    dialog = desk.dialog(TokenDialog)
    press(*SECRET, "Return")
    until(lambda: "only until you quit" in dialog.banner.text())
    press("Return")
    click_button(desk.dialog(Preview), "Open")
    assert (desk.event.name, desk.tab.files.autosave.save_now()) == ("Club", True)
    DISK.wait()
    assert not [path for path in home.rglob("*.*") if SECRET.encode() in path.read_bytes()]


def test_a_dropped_link_updates_nothing_until_it_is_opened(desk, lichess, tour):
    data = QMimeData()
    data.setUrls([QUrl(lichess.add(tour))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(desk.window, event)
    click_button(desk.dialog(Preview), "Cancel")
    assert not status(desk).isVisible()


def test_an_address_updates_the_open_tournament_under_other_names(desk, lichess, tour, until):
    long_names = re.sub(r"(Ada|Bram|Dirk|Zoë)", r"\1,Jr", pgn(*CLUB_GAMES[:2]))
    desk.load(read(long_names).tournament)
    QApplication.clipboard().setText(lichess.add(tour))
    press("Ctrl+L")
    click_button(desk.dialog(AddressDialog), "Update the Open Tournament")
    click_button(desk.dialog(MatchNamesDialog), "Match and Update")
    until(status(desk).isVisible)
    tour.rounds[1].boards[0].result = "1-0"
    until(lambda: "2 Ada,Jr Bram,Jr 1-0" in games(desk.event))


@pytest.mark.parametrize("ending", ["Discard", "Save", "crash", "stopped"])
def test_following_resumes_after_a_restart(live, open_desk, lichess, tour, until, tmp_path, ending):
    live.document.enter({2: Result.DRAW})
    if ending == "stopped":
        from_status_menu(live, "Stop")
    if ending == "crash":
        live.window.keep_work()
        live.window.stop_work()
        live.tab.files.autosave._lock.unlock()
    else:
        with answering(*(("Save", tmp_path / "club") if ending == "Save" else ("Discard",))):
            live.window.close()
    tour.rounds[0].boards[0].result = tour.rounds[1].boards[0].result = "0-1"
    lichess.requests.clear()
    with answering(*["Restore"] * (ending == "crash")):
        again = open_desk()
    if ending == "stopped":
        assert (status(again).isVisible(), list(lichess.requests)) == (False, [])
    else:
        until(lambda: "1 Ada Dirk 0-1" in games(again.event))
        assert games(again.event)[2] == f"2 Ada Bram {'0-1' if ending == 'Discard' else '1/2-1/2'}"


def test_a_saved_file_holds_no_address(live, lichess):
    assert lichess.url.encode() not in saved.write(live.event)


def test_top_boards_get_neither_points_nor_ranks(desk, lichess):
    paste(desk, lichess.add(Tour.showing(swiss(1, 60, 3), "9-round Swiss", 10)))
    assert "only some of the boards" in desk.tab.summary.detail.text()
    layout = desk.table.layout
    assert not {PlayerColumn.POINTS, PlayerColumn.RANK} & set(layout.columns)
    ratings = [desk.event.players[player].rating for player in layout.order]
    assert ratings == sorted(ratings, reverse=True)


def test_a_file_that_is_rewritten_all_the_time_is_read(desk, file, until):
    def rewrite():
        file.write_text(pgn(*CLUB_GAMES, Annotator=time.monotonic()), "utf-8")

    desk.choose("File", "Watch the File")
    until(lambda: desk.tab.banner.text() == "Following live.pgn: nothing new.")
    writer = QTimer(interval=1, timeout=rewrite)
    writer.start()
    until(lambda: games(desk.event) == CLUB_GAMES)
    writer.stop()


def test_a_watched_file_may_be_half_written_or_gone_and_another_tournament_ends_it(
    desk, file, until
):
    desk.choose("File", "Watch the File")
    until(desk.tab.banner.text)
    file.write_text(pgn(*CLUB_GAMES)[:-30], "utf-8")
    until(lambda: "stops half-way" in desk.tab.banner.text())
    file.unlink()
    until(lambda: "Cannot open" in desk.tab.banner.text())
    file.write_text(pgn("1 Ada Dirk 0-1", "1 Bram Zoë *"), "utf-8")
    until(lambda: "Corrected: Ada – Dirk 0–1 (was 1–0)." in desk.tab.banner.text())
    assert "no longer has the result: Bram – Zoë ½–½" in desk.tab.banner.text()
    desk.load(read(pgn(*CLUB_GAMES)).tournament)
    assert not status(desk).isVisible()


def test_new_results_wait_for_a_dialog_whose_ok_would_undo_them(live, tour, until):
    live.choose("Tournament", "Players")
    dialog = live.dialog()
    tour.rounds[1].boards[0].result = "1-0"
    until(lambda: status(live).text().startswith("⚠"))
    edit_cell(dialog.view, dialog.view.model().index(0, 1), "1500")
    click_button(dialog, "OK")
    until(lambda: "2 Ada Bram 1-0" in games(live.event))
    assert live.event.players[0].rating == 1500


def test_update_from_file_asks_before_it_refills_a_cleared_result(desk, file):
    desk.click("Ada", "R1")
    press("Del", "Ctrl+U")
    click_button(desk.dialog(ConflictsDialog), "Update")
    assert games(desk.event)[0] == "1 Ada Dirk *"
