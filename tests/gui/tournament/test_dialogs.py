from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.dialogs.draw_rate import DrawRateDialog
from mcdesk.gui.tournament.dialogs.model import ModelDialog
from mcdesk.tournament.game import Game, HeadToHead, Odds
from mcdesk.tournament.models.settings import Factor, ModelKind, ModelSettings, RatingList, Speed
from mcdesk.tournament.player import Sex
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from mcdesk.tournament.swiss_setup import SwissSetup, VirtualPoints
from mcdesk.tournament.systems.catalogue import UNCONFIRMED
from mcdesk.tournament.tiebreak import TieBreak
from tests.desk import (
    answering,
    click,
    click_button,
    click_cell,
    edit_cell,
    fill,
    player_cell,
    press,
)
from tests.formats.reading import pgn
from tests.tournaments import random_swiss, written


def test_a_new_tournament_from_pasted_names(desk):
    press("Ctrl+N")
    dialog = desk.dialog()
    press(*"Club night", "Tab", *"Ada 1900")
    click_button(dialog, "OK")
    assert "two players" in dialog.banner.text()
    QApplication.clipboard().setText("\nBram\t1750\n\nCleo")
    dialog.players_box.setFocus()
    press("Ctrl+V", "Tab", "Tab", "Up")
    desk.settle()
    assert dialog.summary.text().startswith("3 players, 6 rounds, 6 games")
    click_button(dialog, "OK")
    assert [(p.name, p.rating) for p in desk.event.players] == [
        ("Ada", 1900),
        ("Bram", 1750),
        ("Cleo", None),
    ]
    assert desk.event.games[0] == Game(1, 2, 1)
    assert desk.window.isWindowModified()


def test_players_are_edited_added_and_removed_in_one_undo_step(desk, qtmodeltester):
    before = desk.event
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    model = dialog.view.model()
    qtmodeltester.check(model)
    for attribute, text in (
        ("rapid_rating", "2750"),
        ("adjustment", "-20"),
        ("adjustment", "lots"),
    ):
        edit_cell(dialog.view, player_cell(dialog, 1, attribute), text)
    assert "whole number" in dialog.banner.text()
    click_cell(dialog.view, model.index(0, 0))
    click_button(dialog, "Remove")
    click_button(dialog, "Add")
    assert desk.event is before
    click_button(dialog, "OK")
    assert desk.event.players[0] == replace(before.players[1], rapid_rating=2750, adjustment=-20)
    assert [len(games) for games in desk.event.games_of] == [14] * 8
    assert desk.text("Sindarov", PlayerColumn.POINTS) == "5"
    desk.focus()
    press("Ctrl+Z")
    assert desk.event == before


def test_a_players_details_have_a_tab_of_their_own(desk):
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    view = dialog.view
    click_cell(view, player_cell(dialog, 0, "improving"))
    view.setFocus()
    press(" ")
    for attribute, text in {
        "fide_id": "2016192",
        "federation": "usa",
        "birth_year": "1.987",
        "k_factor": "10",
    }.items():
        edit_cell(view, player_cell(dialog, 0, attribute), text)
    edit_cell(view, player_cell(dialog, 0, "k_factor"), "1,5")
    assert "whole number" in dialog.banner.text()
    for attribute in ("title", "sex"):
        click_cell(view, player_cell(dialog, 0, attribute))
        press("F2", "Home", "Down", "Tab")
    assert not view.horizontalScrollBar().isVisible()
    before = desk.event.players[0]
    click_button(dialog, "OK")
    assert desk.event.players[0] == replace(
        before,
        improving=True,
        fide_id=2016192,
        federation="USA",
        birth_year=1987,
        k_factor=10,
        title="GM",
        sex=Sex.FEMALE,
    )


def test_speed_and_list_are_chosen_in_the_preview_and_changed_under_model(desk):
    desk.tab.files.importer.open_text(
        pgn("1 A B 1-0", "2 B A *", TimeControl="180+2", WhiteElo="1800")
    )
    desk.settle()
    preview = desk.dialog()
    assert preview.form.speed_box.chosen is Speed.BLITZ
    preview.form.list_box.setFocus()
    press("End")
    desk.settle()
    click(preview.open_button)
    assert desk.event.model == ModelSettings(speed=Speed.BLITZ, rating_list=RatingList.NATIONAL)
    desk.choose("Tournament", "Model")
    dialog = desk.dialog()
    in_blitz = dialog.draws.field.value()
    dialog.speed_box.setFocus()
    press("Home")
    assert dialog.draws.field.value() > in_blitz
    click_button(dialog, "OK")
    assert desk.event.model == ModelSettings(rating_list=RatingList.NATIONAL)


@pytest.mark.parametrize("title", ["Players", "Pairings", "Rules", "Model"])
def test_ok_alone_changes_nothing(desk, title):
    model = ModelSettings(draw_rate=0.12345, white_advantage=33.3, armageddon_white_chance=0.4567)
    setup = SwissSetup(acceleration=(VirtualPoints((0, 1), 1, 2, 1.0),), tiebreak_edition=2024)
    desk.load(random_swiss(1, 9, 4, 2, model=model, swiss=setup))
    desk.choose("Tournament", title)
    click_button(desk.dialog(), "OK")
    assert not desk.document.modified


def test_pairings_rounds_and_colours_can_be_changed(desk, qtmodeltester):
    desk.load(written("A B 1-0, A C *"))
    desk.choose("Tournament", "Pairings")
    dialog = desk.dialog()
    model = dialog.view.model()
    qtmodeltester.check(model)
    click_button(dialog, "Swap Colours")
    edit_cell(dialog.view, model.index(1, 0), "5")
    click_cell(dialog.view, model.index(1, 1))
    press("F2", "Down", "Tab")
    click_button(dialog, "Add")
    click_button(dialog, "OK")
    assert desk.event.games == (Game(1, 0, 1, Result.BLACK_WINS), Game(1, 2, 5), Game(0, 1, 6))


def test_rules_come_from_a_preset_and_can_be_rearranged(desk):
    desk.choose("Tournament", "Rules")
    dialog = desk.dialog()
    dialog.preset_box.setFocus()
    assert not any(box.isVisible() for box in (dialog.swiss.rounds_box, *dialog.point_boxes))
    press("End", "Up")
    assert dialog.point_boxes[0].isVisible()
    fill(dialog.point_boxes[1], "4")
    click_button(dialog, "OK")
    assert "A win must score more" in dialog.banner.text()
    fill(dialog.point_boxes[1], "1")
    assert dialog.preset_box.currentText().startswith("Three points")
    dialog.tiebreaks.list.setFocus()
    press("End", " ")
    for _ in range(6):
        click(dialog.tiebreaks.up)
    click_button(dialog, "OK")
    three_points = PRESETS["three-points"]
    assert desk.event.rules == replace(
        three_points, tiebreaks=(TieBreak.KOYA, *three_points.tiebreaks)
    )
    assert desk.text("Sindarov", PlayerColumn.POINTS) == "17"
    assert desk.text("Sindarov", "KS") == "3"


def test_the_draw_rate_is_measured_from_past_candidates(desk):
    desk.choose("Tournament", "Model")
    dialog = desk.dialog()
    box = dialog.factor_boxes[Factor.FORM]
    assert not box.isVisible()
    click_button(dialog, "More Options")
    click(box, QPoint(8, box.height() // 2))
    dialog.kind_box.setFocus()
    press("Down")
    assert (dialog.draws.field.value(), dialog.advantage.field.value()) == (60, 35)
    click_button(dialog, "Measure…")
    measure = desk.dialog(DrawRateDialog)
    assert [measure.table.item(0, n).text() for n in range(4)] == [
        "FIDE Candidates 2013",
        "31",
        "15",
        "10",
    ]
    assert measure.total.text().startswith("236 of 392 games")
    click_button(measure, "Use This Rate")
    click_button(desk.dialog(ModelDialog), "OK")
    model = desk.event.model
    assert (model.kind, model.draw_rate, model.switched_off) == (
        ModelKind.SIMPLE,
        0.602,
        {Factor.FORM},
    )


def test_one_games_odds_can_be_overridden(desk):
    games = desk.tab.round_panel.games
    click_cell(games, games.model().index(0, 5))
    games.setFocus()
    press("Return")
    dialog = desk.dialog()
    fill(dialog.white_box, "90")
    fill(dialog.black_box, "20")
    click_button(dialog, "OK")
    assert "more than 100%" in dialog.banner.text()
    fill(dialog.black_box, "2")
    click_button(dialog, "OK")
    desk.settle()
    assert desk.forecast.odds[28] == Odds(0.9, 0.08, 0.02)


def test_head_to_head_records_are_typed_or_counted_from_a_file(desk, tmp_path):
    path = tmp_path / "earlier.csv"
    path.write_text(
        "round,white,black,result\n1,Anish Giri,Hikaru Nakamura,1-0\n"
        "2,Hikaru Nakamura,Anish Giri,0-1\n3,Anish Giri,Somebody Else,1-0\n"
    )
    desk.choose("Tournament", "Head-to-Head")
    dialog = desk.dialog()
    with answering(path):
        click_button(dialog, "From a File…")
    desk.settle()
    desk.dialog()
    edit_cell(dialog.view, dialog.view.model().index(0, 3), "9")
    click_button(dialog, "OK")
    assert desk.event.head_to_head == (HeadToHead(0, 3, wins=0, draws=9, losses=2),)


def test_a_tie_break_cell_explains_the_order(desk):
    desk.click("Praggnanandhaa R", "SB")
    press("Return")
    dialog = desk.dialog()
    desk.settle()
    assert dialog.answer.text().startswith("Giri is above Praggnanandhaa R on the tie-break")
    assert dialog.working.toPlainText().endswith("= 11")


def test_an_unknown_system_is_asked_for_before_a_forecast(desk):
    desk.load(replace(written("A B 1-0, B C *"), system=UNCONFIRMED))
    assert desk.tab.summary.headline.text() == "No forecast"
    click_button(desk.window, "Set the System…")
    dialog = desk.dialog()
    dialog.system_box.setFocus()
    press("Home")
    click_button(dialog, "OK")
    desk.settle()
    assert desk.event.games[2:] == (Game(0, 2, colours_known=False),)
    assert desk.forecast.exact
