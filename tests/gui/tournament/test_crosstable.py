from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.tournament.game import Bye, Game
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Outcome, Result
from tests.desk import LEFT, answering, click, click_button, edit_cell, focused, press
from tests.tournaments import random_event, written

ESIPENKO_SINDAROV = 28  # the first game of round 8


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


def test_it_opens_on_the_first_game_without_a_result(desk):
    assert desk.view.currentIndex() == desk.cell("Esipenko", "R8")
    assert (desk.text("Sindarov", "R7"), desk.text("Sindarov", PlayerColumn.POINTS)) == (
        "4w ½",
        "6",
    )
    assert not any(game.result for game in desk.event.games[28:])


@pytest.mark.parametrize(
    ("key", "result", "own", "mirror"),
    [
        ("1", Result.BLACK_WINS, "1", "0"),
        ("0", Result.WHITE_WINS, "0", "1"),
        *((key, Result.DRAW, "½", "½") for key in "=½5"),
        ("+", Result.BLACK_WINS_BY_FORFEIT, "+", "−"),
        ("-", Result.WHITE_WINS_BY_FORFEIT, "−", "+"),
    ],
)
def test_one_key_sets_the_row_players_result_and_delete_clears_it(desk, key, result, own, mirror):
    desk.click("Sindarov", "R8")
    press(key)
    assert desk.event.games[ESIPENKO_SINDAROV].result is result
    assert (desk.text("Sindarov", "R8"), desk.text("Esipenko", "R8")) == (
        f"8b {own}",
        f"5w {mirror}",
    )
    press("Del")
    assert desk.event.games[ESIPENKO_SINDAROV].result is None


def test_enter_walks_through_the_round_and_rows_stay_put(desk):
    order = list(desk.table.layout.order)
    press("1", "Return", "Return", "1", "Return", "0", "Return")
    results = [game.result for game in desk.event.games[28:32]]
    assert results == [Result.WHITE_WINS, None, Result.WHITE_WINS, Result.BLACK_WINS]
    assert desk.view.currentIndex() == desk.cell("Nakamura", "R9")
    assert desk.table.layout.order == order
    press("F5")
    assert desk.table.layout.order == desk.snapshot.scene.standings.order != order


def test_a_bad_key_is_refused_with_a_hint_that_goes_with_the_next_good_one(desk):
    press("1", "7")
    assert "'7' is not a result. Type 1, = or 0 for Esipenko" in desk.tab.banner.text()
    assert desk.event.games[ESIPENKO_SINDAROV].result is Result.WHITE_WINS
    press("Return", "0")
    assert desk.tab.banner.isHidden()


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_editor_lists_every_result_white_first(desk, qtbot, by_mouse):
    desk.click("Sindarov", "R8")
    if by_mouse:
        QTest.mouseDClick(
            desk.view.viewport(), LEFT, pos=desk.view.visualRect(desk.view.currentIndex()).center()
        )
    else:
        press("F2")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    editor = desk.view.indexWidget(desk.view.currentIndex())
    symbols = [editor.itemText(row).split("   ")[0] for row in range(1, editor.count())]
    assert symbols == ["1–0", "½–½", "0–1", "+ : −", "− : +", "− : −", "0–0", "½–0", "0–½"]
    for key in (Qt.Key.Key_End, Qt.Key.Key_Return):
        QTest.keyClick(editor.view(), key)
    assert desk.event.games[ESIPENKO_SINDAROV].result is Result.ONLY_BLACK_DRAWS


def test_names_and_ratings_are_edited_in_place_and_bad_ones_refused(desk):
    edit_cell(desk.view, desk.cell("Giri", PlayerColumn.RATING), "2800")
    edit_cell(desk.view, desk.cell("Giri", PlayerColumn.NAME), "<b>Anish</b>")
    good = desk.event
    assert (good.players[3].name, good.players[3].rating) == ("<b>Anish</b>", 2800)
    for column, text, hint in [
        (PlayerColumn.RATING, "high", "whole number"),
        (PlayerColumn.RATING, "275o", "whole number"),
        (PlayerColumn.RATING, "275,5", "whole number"),
        (PlayerColumn.RATING, "28000", "4,000"),
        (PlayerColumn.NAME, "wei, yi", "Two players"),
        (PlayerColumn.NAME, " ", "needs a name"),
    ]:
        edit_cell(desk.view, desk.cell("<b>Anish</b>", column), text)
        assert hint in desk.tab.banner.text()
        assert desk.event == good
    shown = QTextDocument()
    shown.setHtml(desk.cell("<b>Anish</b>", "R8").data(Qt.ItemDataRole.ToolTipRole))
    assert "<b>Anish</b>" in shown.toPlainText()


def test_fresh_chances_do_not_disturb_typing(desk):
    desk.click("Giri", PlayerColumn.NAME)
    press("F2", "Ctrl+A", *"Ani")
    desk.tab.forecaster.restart()
    desk.settle()
    assert focused().text() == "Ani"
    with answering("Cancel"):  # and closing does not lose it
        assert not desk.window.close()
    assert desk.event.players[3].name == "Ani"


def test_the_matrix_has_a_column_a_meeting_and_edits_the_same_games(desk):
    click_button(desk.window, "By Opponent")
    assert len(desk.table.layout.result_columns) == 16
    assert desk.table.entry(desk.view.currentIndex()) == ESIPENKO_SINDAROV
    desk.focus()
    press("0")
    row = [desk.table.index(0, column).data() for column in desk.table.layout.result_columns]
    assert row[:2] + row[-2:] == ["", "", "1", "1"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\t0,5\n0\t=\n", ["1-0", "1/2-1/2"]),
        ("1-0\t1 - 0", ["1-0", "1-0"]),
        ("1/2-1/2;0–1\r\n", ["1/2-1/2", "0-1"]),
        ("\t\n1b 1\t1w +", ["0-1", "+/-"]),
        ("0\t'+\n0\t'-", ["0-0", "-/+"]),
    ],
)
def test_pasted_blocks_may_use_any_usual_spelling(desk, text, expected):
    desk.load(written("A B *, B A *"))
    desk.click("A", "R1")
    paste(text)
    assert [game.result.value for game in desk.event.games] == expected
    press("Ctrl+Z")
    assert not any(game.result for game in desk.event.games)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("1\t1\n1\t0", "A – B contradict"),
        ("1\tmaybe", "column R2"),
        ("1\n0\n1", "larger"),
        ("2b 1", "not this pairing"),
    ],
)
def test_a_bad_block_changes_nothing(desk, text, hint):
    desk.load(written("A B *, B A *"))
    desk.click("A", "R1")
    paste(text)
    assert hint in desk.tab.banner.text()
    assert not desk.document.modified


def test_copied_cells_paste_back(desk):
    before = desk.event
    desk.click("Sindarov", "R1")
    press(*["Shift+Right"] * 8, *["Shift+Down"] * 7, "Ctrl+C", "Del")
    assert not any(game.result for game in desk.event.games)
    press("Ctrl+V")
    assert desk.event == before


def test_byes_double_rounds_and_unknown_rounds_all_have_cells(desk, qtmodeltester):
    games = (Game(0, 1, 1), Game(1, 0, 1, Result.DRAW), Game(0, 2, None, Result.WHITE_WINS, False))
    desk.load(replace(written("A B *, A C *"), games=games, byes=(Bye(2, 1, Outcome.DRAW),)))
    cells = [
        desk.table.index(desk.table.layout.row_of[0], n).data()
        for n in desk.table.layout.result_columns
    ]
    assert [cell[1:] for cell in cells] == ["w", "b ½", " 1"]
    desk.click("C", "R1")
    press("1")
    assert (desk.text("C", "R1"), desk.text("C", PlayerColumn.POINTS)) == ("bye 1", "1")
    qtmodeltester.check(desk.table)
    qtmodeltester.check(desk.tab.round_panel.games.model())


def test_armageddon_is_entered_with_w_and_l(desk):
    desk.load(written("A B *, B A *", rules=PRESETS["norway"]))
    press("w", "Return", "l")
    assert (desk.text("A", PlayerColumn.POINTS), desk.text("B", PlayerColumn.POINTS)) == ("3", "2")


def test_in_a_large_field_the_results_scroll_while_names_and_chances_stay(desk):
    desk.load(random_event(1, 40, left=780))
    desk.click("Player 1", "R1")
    press(*["Right"] * 38)
    assert desk.view.currentIndex() == desk.cell("Player 1", "R39")
    assert desk.view.isColumnHidden(desk.cell("Player 1", "R1").column())
    for column in (PlayerColumn.NAME, "R39", PlayerColumn.CHANGE):
        assert (
            desk.view.viewport()
            .rect()
            .contains(desk.view.visualRect(desk.cell("Player 1", column)))
        )


def test_the_context_menu_withdraws_a_player(desk):
    desk.right_click("Esipenko", "R9", "Withdraw Esipenko")
    assert (desk.text("Sindarov", "R8"), desk.text("Sindarov", PlayerColumn.POINTS)) == (
        "8b +",
        "6",
    )
    assert "other games become forfeits" in desk.tab.banner.text()


def test_a_result_key_on_a_name_does_not_rename(desk):
    desk.click("Giri", PlayerColumn.NAME)
    press("1", "Return")
    assert not desk.document.modified
    assert "F2" in desk.tab.banner.text()


def test_a_finished_event_opens_on_its_last_round_in_the_order_last_chosen(desk):
    header = desk.view.horizontalHeader()
    click(header.viewport(), QPoint(header.sectionSize(0) // 2, 5))
    desk.load(example("candidates-2014"))
    assert desk.table.layout.order == list(range(8))
    assert desk.tab.round_panel.title.text() == "Round 14 of 14"
