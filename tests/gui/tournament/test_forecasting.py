import csv
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from mcdesk.engine.batches import last
from mcdesk.formats import saved
from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.run import forecasts
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.result import Result
from tests.desk import answering, click, click_button, click_cell, press, press_save
from tests.gui.save_dialogs import save_as
from tests.tournaments import written


def truth(event):
    return last(forecasts(ForecastJob(event, 10_000))).win


def test_the_change_column_shows_what_the_last_edit_did(desk):
    desk.settle()
    before, sindarov = desk.event, desk.player("Sindarov")
    press("1")
    desk.settle()
    change = 100 * (truth(desk.event)[sindarov] - truth(before)[sindarov])
    assert change < -5
    assert desk.text("Sindarov", PlayerColumn.CHANGE) == f"−{-change:.1f}"


def test_quick_edits_never_show_a_stale_forecast(desk, qtbot):
    trials, shown = desk.tab.forecaster.run_bar.trials_box, []

    def note(snapshot):
        if snapshot.forecast and not snapshot.stale:
            shown.append(snapshot.forecast.tournament == snapshot.scene.shown)

    trials.setCurrentText("1,000,000")
    desk.document.changed.connect(note)
    rng = random.Random(1)
    for _ in range(40):
        press(rng.choice(["1", "0", "=", "Return", "Ctrl+Z"]))
        if rng.random() < 0.5:
            qtbot.waitUntil(lambda: not desk.snapshot.stale, timeout=60_000)
    trials.setCurrentText("10,000")
    desk.settle()
    assert shown
    assert all(shown)
    assert desk.forecast.win == truth(desk.event)


def test_the_round_panel_sets_a_result_with_one_click_and_clears_it_with_another(desk):
    games = desk.tab.round_panel.games
    desk.settle()
    white_wins = f"White wins {desk.forecast.odds[28].white_win:.1%}"
    assert games.model().index(0, 5).data().startswith(white_wins)
    click_cell(games, games.model().index(2, 3))
    assert desk.text("Giri", "R8").endswith(" 0")
    click_cell(games, games.model().index(2, 3))
    assert desk.event.games[30].result is None
    click(desk.tab.round_panel.later)
    assert desk.tab.round_panel.title.text() == "Round 9 of 14"
    assert games.model().index(0, 0).data() == "Nakamura"


def test_clicking_a_round_looks_back_without_deleting_anything(desk):
    desk.settle()
    event, chart = desk.event, desk.tab.answers.timeline
    assert [row[0] for row in chart.table().rows] == list(range(8))
    click(chart.viewport(), chart.mapFromScene(chart.plotItem.vb.mapViewToScene(QPointF(3, 30))))
    desk.settle()
    assert desk.tab.summary.headline.text().startswith("After round 3: Caruana")
    assert desk.forecast.win == truth(event.after_round(3))
    assert (desk.text("Sindarov", PlayerColumn.POINTS), desk.text("Sindarov", "R4")) == (
        "2½",
        "2w 1",
    )
    assert desk.event is event
    click_button(desk.window, "Back to the Present")
    assert desk.tab.round_panel.title.text() == "Round 8 of 14"
    assert desk.text("Sindarov", PlayerColumn.POINTS) == "6"


def test_a_what_if_looks_different_is_never_saved_and_clears_with_one_click(desk, tmp_path):
    real = desk.event
    press("Ctrl+I", "1")
    desk.settle()
    assert desk.content(desk.cell("Sindarov", "R8")).supposed
    assert desk.tab.summary.headline.text().startswith("What if")
    assert desk.text("Sindarov", PlayerColumn.CHANGE).startswith("−1")
    with answering(tmp_path / "real.mcdesk"):
        press_save()
    assert saved.read((tmp_path / "real.mcdesk").read_bytes()) == real
    click_button(desk.window, "Clear the What-If")
    desk.settle()
    assert desk.forecast.win == truth(real)


def test_undo_in_a_what_if_takes_back_only_what_is_supposed(desk):
    press("1", "Return", "Ctrl+I", "0", "Return", "=", "Ctrl+Z")
    assert desk.snapshot.scene.supposed == {29: Result.BLACK_WINS}
    press("Ctrl+Z", "Ctrl+Z")
    assert (desk.snapshot.scene.supposed, desk.event.games[28].result) == ({}, Result.WHITE_WINS)
    press("Ctrl+I", "Ctrl+Z")
    assert not desk.document.modified


def test_places_show_the_chance_of_the_top_n(desk):
    desk.open_page("Places")
    desk.tab.answers.top_box.setFocus()
    press("Down")
    table = desk.tab.answers.places.table()
    assert table.header[2] == "top_2"
    assert sum(row[2] for row in table.rows) == pytest.approx(2)
    assert sum(row[1] for row in table.rows) == pytest.approx(56)


def test_the_places_are_saved_with_the_figures_on_show(desk, tmp_path):
    desk.settle()
    desk.open_page("Places")
    actions, forecast = desk.tab.answers.places.export_menu().actions(), desk.forecast
    save_as(actions[-1], path := tmp_path / "places.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    chances = {row["name"]: [float(row[f"place_{n}"]) for n in range(1, 9)] for row in rows}
    assert [chances[each.name] for each in desk.event.players] == forecast.places.tolist()
    save_as(actions[2], path := tmp_path / "places.svg")
    texts = {text.strip() for text in ElementTree.parse(path).getroot().itertext()}
    assert texts >= {*desk.event.short_names, f"{100 * max(forecast.win):.0f}"}


def test_a_page_that_is_still_of_the_event_before_supposes_nothing(desk):
    desk.settle()
    desk.open_page("At stake")
    table = desk.tab.answers.stakes.table
    click_cell(table, table.model().index(0, 2))
    desk.load(example("candidates-2024").after_round(3))
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert not desk.snapshot.supposing
    desk.settle()
    click_cell(table, table.model().index(0, 2))
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert desk.snapshot.scene.supposed


def test_stakes_follow_the_chosen_player_and_lead_to_a_what_if(desk):
    desk.open_page("At stake")
    desk.click("Caruana", PlayerColumn.NAME)
    desk.settle()
    page = desk.tab.answers.stakes
    assert "Caruana wins" in page.subject.text()
    row = [page.table.item(n, 0).text() for n in range(4)].index("Nakamura – Caruana")
    loss, draw, win = (float(page.table.item(row, n).text()[:-1]) for n in (2, 3, 4))
    assert loss < draw < win
    click_cell(page.table, page.table.model().index(row, 4))
    page.table.setFocus()
    press("Return")
    assert desk.snapshot.scene.supposed == {31: Result.BLACK_WINS}


def test_the_score_chart_adds_up(desk):
    desk.open_page("Score needed")
    assert sum(row[1] for row in desk.tab.answers.scores.table().rows) == pytest.approx(1)


def test_a_long_shots_way_can_be_tried_out(desk):
    desk.click("Esipenko", PlayerColumn.NAME)
    desk.open_page("Player")
    assert desk.text("Esipenko", PlayerColumn.CHANCE) == "<0.1%"
    click(desk.tab.answers.player.try_button)
    desk.settle()
    assert desk.tab.summary.headline.text() == "What if: Esipenko won"


def test_the_last_round_is_exact_marked_and_put_in_words(desk):
    desk.load(example("candidates-2013").after_round(13))
    desk.open_page("Player")
    assert desk.tab.forecaster.run_bar.status.text().startswith("Exact")
    assert desk.content(desk.cell("Radjabov", PlayerColumn.CHANCE)).aside == "eliminated"
    assert (
        "Carlsen clinches first place unless Kramnik beats"
        in desk.tab.answers.player.text.toPlainText()
    )


def test_the_real_play_off_winner_can_be_entered(desk):
    desk.load(written("A B =, B A =", rules=PRESETS["tata"]))
    desk.settle()
    assert desk.tab.summary.headline.text() == "A and B go to a play-off"
    desk.tab.summary.winner_box.setFocus()
    press("End")
    desk.settle()
    assert (desk.tab.summary.headline.text(), desk.chance("B")) == ("B won the play-off", 100)


def test_a_tooltip_gives_each_factor(desk):
    desk.settle()
    tip = desk.cell("Nakamura", "R8").data(Qt.ItemDataRole.ToolTipRole)
    assert "Ratings: +13" in tip  # 0.88 of 2810 - 2795
    assert "Form in this event: -" in tip


def test_a_field_too_large_to_forecast_says_so_and_still_takes_results(desk):
    players = tuple(Player(f"Player {n}") for n in range(501))
    desk.load(replace(written("A B *"), players=players))
    press("1")
    assert "up to 500 players" in desk.tab.summary.detail.text()
    assert desk.event.games[0].result is Result.WHITE_WINS


def test_a_chart_without_points_yet_has_the_rounds_of_the_open_event(desk, qtbot):
    desk.settle()
    for name, rounds in (("grand-swiss-2025", 11), ("world-cup-2025", 8)):
        desk.load(example(name))
        desk.tab.forecaster.runner.cancel()
        qtbot.waitUntil(lambda: not desk.tab.answers.is_behind)
        assert round(desk.tab.answers.timeline.viewRange()[0][1]) == rounds


def test_a_look_back_before_any_run_is_over_does_not_empty_the_chart(desk, qtbot):
    answers = desk.tab.answers
    desk.load(example("grand-swiss-2025"))
    desk.tab.forecaster.run_bar.trials_box.setCurrentText("1,000,000,000")
    for number in (None, 2):
        desk.document.look_back(number)
        qtbot.waitUntil(lambda: not desk.snapshot.stale, timeout=60_000)
        desk.tab.forecaster.runner.cancel()
        qtbot.waitUntil(lambda: not answers.is_behind)
        assert [row[0] for row in answers.timeline.table().rows] == [desk.event.latest_round]
