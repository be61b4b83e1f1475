"""An organiser pastes what the players and the arbiter sent."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.dialogs.pairings import PairingsDialog
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.preview import Preview
from mcdesk.tournament.game import Game
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.round_robin import round_robin
from mcdesk.tournament.systems.swiss import swiss
from tests.desk import click_button, press

FIELD = [Player(name) for name in ("Aalto, Ida", "Berg, Otto", "Cruz, Pia", "Dahl, Nils")]


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


@pytest.mark.parametrize("column", ["R8", PlayerColumn.NAME])
def test_a_typed_result_updates_the_open_event_wherever_the_cursor_is(desk, qtbot, column):
    before = desk.event
    desk.click("Giri", column)
    paste("Esipenko - Sindarov 1/2-1/2")
    qtbot.waitUntil(lambda: desk.document.modified)
    assert desk.event == before.with_results({28: Result.DRAW})
    assert "1 new result. Round 8: Esipenko – Sindarov ½–½." in desk.tab.banner.text()
    press("Ctrl+Z")
    assert desk.event == before


def test_a_pasted_correction_needs_only_enter(desk):
    press("1")
    paste("Round 8\nEsipenko - Sindarov 0-1")
    desk.dialog(ConflictsDialog)
    press("Return")
    assert desk.event.games[28].result is Result.BLACK_WINS
    assert "Corrected: Esipenko – Sindarov 0–1 (was 1–0)." in desk.tab.banner.text()


def test_beside_new_results_an_entered_one_stays_and_the_banner_says_so(desk):
    desk.load(round_robin("Club", FIELD).with_results({0: Result.DRAW}))
    paste("Ida - Nils 1-0\nOtto - Pia 0-1")
    click_button(desk.dialog(ConflictsDialog), "Update")
    assert [game.result for game in desk.event.games[:2]] == [Result.DRAW, Result.BLACK_WINS]
    assert "Your version of 1 game stays." in desk.tab.banner.text()


def test_enter_updates_also_after_tick_all(desk):
    desk.load(round_robin("Club", FIELD).with_results({0: Result.DRAW}))
    paste("Ida - Nils 1-0\nOtto - Pia 0-1")
    dialog = desk.dialog(ConflictsDialog)
    dialog.all_button.setFocus()
    press(" ", "Return")
    assert desk.event.games[0].result is Result.WHITE_WINS


CROSSTABLE = """No\tName\tR1\tR2
1\tAalto, Ida\t3w1\t2b½
2\tBerg, Otto\t4b1\t1w½
3\tCruz, Pia\t1b0\t4w0
4\tDahl, Nils\t2w0\t3b1
"""


def after_round_one(*results):
    games = Game(0, 2, 1, results[0]), Game(3, 1, 1, results[1])
    return replace(swiss("Open", FIELD, 3), games=games)


def test_the_crosstable_of_the_open_event_updates_it(desk, qtbot):
    desk.load(after_round_one(Result.WHITE_WINS, Result.BLACK_WINS))
    paste(CROSSTABLE)
    qtbot.waitUntil(lambda: desk.document.modified)
    assert set(desk.event.games[2:]) == {
        Game(1, 0, 2, Result.DRAW),
        Game(2, 3, 2, Result.BLACK_WINS),
    }


def test_the_crosstable_of_another_event_between_the_same_players_is_previewed(desk):
    desk.load(after_round_one(Result.DRAW, Result.DRAW))
    paste(CROSSTABLE)
    click_button(desk.dialog(Preview), "Cancel")
    assert not desk.document.modified


def test_games_between_other_players_are_previewed(desk):
    paste("Ada - Bram 1-0\nCleo - Dirk 0-1")
    click_button(desk.dialog(Preview), "Cancel")
    assert not desk.document.modified


def test_a_bracket_takes_pasted_results(desk, qtbot):
    desk.load(knockout("Cup", FIELD, 1))
    desk.focus()
    paste("Ida - Nils 1-0")
    qtbot.waitUntil(lambda: desk.event.games[0].result is Result.WHITE_WINS)


def test_pairings_are_pasted_into_their_dialog(desk, qtbot):
    desk.load(swiss("Open", FIELD, 3))
    desk.choose("Tournament", "Pairings")
    dialog = desk.dialog(PairingsDialog)
    paste("Otto - Ida\nPia - Zed")
    qtbot.waitUntil(lambda: "Line 2: It is not clear which player 'Zed'" in dialog.banner.text())
    paste("Otto - Ida\nPia - Nils")
    qtbot.waitUntil(lambda: dialog.banner.text() == "2 games are now in round 1.")
    click_button(dialog, "OK")
    assert desk.event.games == (Game(1, 0, 1), Game(2, 3, 1))


def test_a_pasted_list_of_players_fills_their_details(desk):
    press("Ctrl+N")
    dialog = desk.dialog()
    dialog.players_box.setFocus()
    paste("GM Fabiano Caruana (USA) 2795\nIM Eline Roebers (NED)")
    click_button(dialog, "OK")
    assert desk.event.players == (
        Player("Fabiano Caruana", 2795, title="GM", federation="USA"),
        Player("Eline Roebers", title="IM", federation="NED"),
    )
