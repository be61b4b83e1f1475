"""Knockouts, single matches and events in stages, with keys and clicks."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.tournament.matches import matches
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Decider, MiniMatch
from mcdesk.tournament.systems.knockout import KNOCKOUT, MATCH, knockout
from tests.desk import click, click_button, edit_cell, fill, player_cell, press
from tests.tournaments import SIMPLE, random_event

FIELD = [Player(name, 2700 - 20 * n) for n, name in enumerate(["Ada", "Bram", "Cleo", "Dirk"])]


def choose(desk, title):
    desk.focus()
    press("F2")
    menu = QApplication.activePopupWidget()
    (action,) = (action for action in menu.actions() if action.text().startswith(title))
    click(menu, menu.actionGeometry(action).center())


def winners(tournament, number=1):
    return [match.winner for match in matches(tournament)[number - 1]]


def test_a_knockout_is_made_played_to_its_end_and_undone(desk):
    press("Ctrl+N")
    dialog = desk.dialog()
    QApplication.clipboard().setText("\n".join(f"{p.name} {p.rating}" for p in FIELD))
    press("Tab", "Ctrl+V", "Tab", "K")
    click_button(dialog, "A match for third place")
    click_button(dialog, "OK")
    start = desk.event
    assert (start.system, desk.tab.bracket.isVisible(), desk.view.isVisible()) == (
        KNOCKOUT,
        True,
        False,
    )
    desk.focus()
    press("1", "Return", "=", "Return", "0", "Return", "=")  # Ada wins both; the others draw both
    assert winners(desk.event) == [0, None]
    assert len(matches(desk.event)[0][1].games) == 4
    press("Return", "1", "Return", "=", "Return")
    assert [match.players for match in matches(desk.event)[1]] == [(0, 1), (3, 2)]
    press("1", "Return", "1", "Return", "=", "Return", "=")
    desk.settle()
    assert desk.tab.summary.headline.text() == "Ada won"
    press(*["Ctrl+Z"] * 10)
    assert desk.event == start


def test_the_bracket_and_its_pages_agree_with_the_forecast(desk):
    desk.load(replace(knockout("Cup", FIELD, 2), model=SIMPLE))
    desk.open_page("How far")
    tree, table = desk.tab.bracket.tree, desk.tab.answers.places.table()
    in_final = {row[0]: row[2] for row in table.rows}
    assert [sum(row[n] for row in table.rows) for n in (1, 2, 3)] == pytest.approx([4, 2, 1])
    assert tree.chance_to_win(tree.columns[0][0], 0) == in_final["Ada"] > 0.5
    assert tree.likeliest(tree.columns[1][0], 1) == (1, in_final["Bram"])
    click(desk.tab.bracket.viewport(), QRect(*desk.tab.bracket.places().box(0, 1)).bottomLeft())
    desk.open_page("Player")
    road = desk.tab.answers.player.text.toPlainText()
    assert "Semi-final: against Bram." in road
    assert f"Final ({in_final['Cleo']:.1%} to get there)" in road


def test_a_what_if_goes_on_into_games_that_it_calls_for_and_lets_them_go_again(desk):
    desk.load(real := knockout("Cup", FIELD, 1))
    desk.focus()
    press("Ctrl+I", "1", "Return", "1", "Return", "1")
    desk.settle()
    assert (desk.tab.summary.headline.text(), desk.event) == ("What if: Ada won", real)
    press("Left", "0")
    shown = desk.snapshot.scene.shown
    assert (winners(shown), winners(shown, 2)) == ([3, 1], [None])
    assert len(desk.snapshot.scene.supposed) == 2
    press("Ctrl+Z")
    assert winners(desk.snapshot.scene.shown, 2) == [0]


def test_a_look_back_takes_the_bracket_to_the_round_that_is_next(desk):
    desk.load(example("world-cup-2025"))
    desk.document.look_back(3)
    view = desk.tab.bracket
    assert view.spot.column == view.places().first_column == 3


def test_a_look_back_forgets_the_tie_break_and_the_later_rounds(desk):
    desk.load(knockout("Cup", FIELD, 1))
    desk.focus()
    press("=", "Return", "1", "Return", "1", "Return", "=", "Return", "1")
    desk.settle()
    desk.tab.answers.timeline.setFocus()
    press("Left", "Left")
    desk.settle()
    assert desk.tab.summary.headline.text().startswith("At the start")
    assert [len(match.games) for row in desk.tab.bracket.tree.columns for match in row] == [1, 1, 0]


def test_a_large_bracket_keeps_its_cursor_in_view_and_finds_a_player(desk):
    field = [Player(f"Player {n + 1}", 2800 - 3 * n) for n in range(205)]
    desk.load(knockout("Cup", [*field, Player("Zoë", 1900)], 2, third_place=True))
    desk.tab.forecaster.runner.cancel()
    desk.focus()
    view = desk.tab.bracket
    for key in ["End", *["Right"] * 10, "Down", "Down", *["Left"] * 4, "PgUp", "Home", "PgDown"]:
        press(key)
        assert view.spot.column in view.places().shown
        assert view.viewport().rect().contains(QRect(*view.places().box(*view.spot[:2])))
    press(*"zoe", "Return", "1")
    (game,) = (game for game in desk.event.games if game.result)
    assert game.outcome(205).value == "1"


def test_seats_walkovers_and_the_ladder_are_edited(desk):
    desk.load(knockout("Cup", FIELD, 2))
    choose(desk, "Give Ada Another Seat")
    dialog = desk.dialog()
    press("C")
    click_button(dialog, "OK")
    assert desk.event.bracket.seats == (2, 3, 1, 0)
    choose(desk, "Cleo Wins the Match")
    assert winners(desk.event) == [2, None]
    choose(desk, "Give Cleo Another Seat")
    desk.dialog().reject()
    desk.choose("Tournament", "Rules")
    dialog = desk.dialog()
    assert not dialog.tiebreaks.isVisible()
    fill(dialog.length_boxes[1], "4")
    for _ in range(3):
        click(dialog.ladder.remove_button)
    click(dialog.ladder.add_button)
    dialog.decider_box.setFocus()
    press("Home")
    click_button(dialog, "OK")
    rules = desk.event.rules
    assert rules.match_tiebreaks == (MiniMatch(2, Speed.RAPID), MiniMatch(2, Speed.BLITZ))
    assert (rules.match_decider, desk.event.bracket.lengths) == (Decider.LOTS, (2, 4))


def test_a_single_match_is_a_crosstable_with_the_ways_it_can_end(desk):
    desk.load(replace(knockout("Title", FIELD[:2], 2), model=SIMPLE))
    desk.right_click("Ada", "G1", "Bram Has White")
    assert [desk.text("Ada", heading) for heading in ("G1", "G2")] == ["b", "w"]
    desk.click("Ada", "G1")
    press("1")
    desk.open_page("How it ends")
    page, odds = desk.tab.answers.match_ends, desk.forecast.odds[1]  # Ada has White
    rows = [[page.scores.item(r, c).text() for c in (0, 1)] for r in range(page.scores.rowCount())]
    chances = [f"{chance:.1%}" for chance in odds]
    assert rows == [list(row) for row in zip(["2–0", "1½–½", "1–1"], chances, strict=True)]
    desk.click("Ada", "G2")
    press("0")
    assert desk.cell("Ada", "TB4").isValid()
    press("=")
    assert len(desk.table.layout.result_columns) == 2
    assert desk.event.games[1].result is Result.DRAW


@pytest.mark.parametrize(
    ("file", "system", "ending"),
    [
        ("knockout_riga_grandprix2019.pgn", KNOCKOUT, "Mamedyarov won"),
        ("match_wch2018_with_tiebreak.pgn", MATCH, "Carlsen won in the tie-break"),
    ],
)
def test_a_real_file_goes_through_the_preview(desk, real_data, file, system, ending):
    desk.drop(real_data / "events" / file)
    desk.settle()
    preview = desk.dialog()
    desk.settle()
    assert (preview.form.system_box.chosen, preview.form.games_box.isVisible()) == (system, True)
    click(preview.open_button)
    desk.settle()
    assert desk.tab.summary.headline.text().startswith(ending)


def test_stages_and_starting_points_count_in_the_table(desk):
    desk.load(random_event(1, 4, cycles=3, left=18))
    desk.choose("Tournament", "Rules")
    dialog = desk.dialog()
    dialog.preset_box.setFocus()
    press("R")
    assert len(dialog.stages.rows) == 2
    fill(dialog.stages.rows[0].point_boxes[0], "3")
    click_button(dialog, "OK")
    assert desk.event.rules.stages[1] == PRESETS["rapid-and-blitz"].stages[1]
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    edit_cell(dialog.view, player_cell(dialog, 0, "start_points"), "-1,5")
    click_button(dialog, "OK")
    for heading in ("R1", "R4"):
        desk.click("Player 1", heading)
        press("1")
    assert desk.text("Player 1", PlayerColumn.POINTS) == "2½"
