"""A Swiss, as its organiser meets it."""

import re
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from mcdesk.formats.export import trf
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.tournament.forecast.job import default_trials
from mcdesk.tournament.game import Bye
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.player import Player
from mcdesk.tournament.presets import PRESETS
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.result import Outcome, Result
from mcdesk.tournament.systems.catalogue import SWISS
from mcdesk.tournament.systems.dutch import MOST_PAIRED_QUICKLY
from mcdesk.tournament.systems.swiss import swiss
from mcdesk.tournament.tiebreak import TieBreak
from tests.desk import click, click_button, click_cell, edit_cell, fill, player_cell, press
from tests.tournaments import random_swiss

NAMES = ["Ada", "Bram", "Cleo", "Dirk", "Eva", "Femke", "Gijs", "Hana"]
FIELD = [Player(name, 2000 - 50 * n) for n, name in enumerate(NAMES)]


def boards(desk, number):
    return [desk.event.pairing(game) for game in desk.event.games if game.round == number]


def pair(desk):
    desk.focus()
    press("Ctrl+Shift+P")
    desk.settle()
    desk.focus()


def under_way(players, rounds, played):
    """The last paired round has no results yet."""
    event = random_swiss(1, players, rounds, played + 1)
    return event.with_results({i: None for i, g in enumerate(event.games) if g.round > played})


def test_a_club_runs_a_swiss_from_scratch(desk):
    press("Ctrl+N")
    dialog = desk.dialog()
    QApplication.clipboard().setText("\n".join(f"{p.name} {p.rating}" for p in FIELD))
    press(*"Saturday", "Tab", "Ctrl+V", "Tab", "Down", "Tab", "Ctrl+A", "3", "Tab", "Tab", "Down")
    desk.settle()
    assert dialog.summary.text().startswith("8 players, 3 rounds, 12 games.")
    click_button(dialog, "OK")
    assert (desk.event.system, desk.event.rules) == (SWISS, PRESETS["swiss"])
    assert desk.event.model.speed is Speed.RAPID
    desk.settle()
    assert desk.forecast.order[0] == 0
    assert "from round 1 on are simulated" in desk.tab.summary.caveats.text()

    click_button(desk.window, "Pair Round 1")
    desk.settle()
    assert boards(desk, 1) == ["Ada – Eva", "Femke – Bram", "Cleo – Gijs", "Hana – Dirk"]
    desk.focus()
    press("1", "Return", "0", "Return", "1", "Return", "Ctrl+Shift+P")
    assert "One game still needs its result: Hana – Dirk" in desk.tab.banner.text()
    press("=")

    desk.click("Hana", "R2")
    press("=")
    desk.right_click("Gijs", "R2", "Withdraw")
    desk.choose("Tournament", "Late Entry")
    late = desk.dialog()
    press(*"Ivo", "Tab", *"1.825", "Tab", "Down")
    click_button(late, "OK")
    assert desk.event.players[-1] == Player("Ivo", 1825)
    assert [desk.text(name, PlayerColumn.POINTS) for name in ("Hana", "Ivo")] == ["½", "½"]

    before = desk.event
    pair(desk)
    assert desk.table.layout.order == desk.snapshot.standings.order != sorted(range(9))
    assert not any(name in " ".join(boards(desk, 2)) for name in ("Hana", "Gijs"))
    assert (len(boards(desk, 2)), desk.text("Hana", PlayerColumn.POINTS)) == (3, "1")
    assert "gets the bye" in desk.tab.banner.text()
    assert "Hana (½)" in desk.tab.round_panel.byes.text()
    press("Ctrl+Z")
    assert desk.event == before

    for _ in (2, 3):
        pair(desk)
        while desk.snapshot.scene.open_games:
            press("1", "Return")
    desk.settle()
    assert " won" in desk.tab.summary.headline.text()
    pair(desk)
    assert "Every round is paired" in desk.tab.banner.text()


def test_a_round_that_cannot_be_paired_says_so_and_changes_nothing(desk):
    desk.load(swiss("Too few", FIELD[:2], 2))
    pair(desk)
    press("1")
    before = desk.event
    pair(desk)
    assert "Round 2 cannot be paired" in desk.tab.banner.text()
    assert desk.event is before


def test_a_board_set_by_hand_waits_for_the_rest_of_its_round(desk):
    desk.load(swiss("Club", FIELD, 3))
    desk.right_click("Ada", "R1", "Choose the Opponent of Ada")
    dialog = desk.dialog()
    press(*"Bram")
    click_button(dialog, "OK")
    desk.settle()
    assert desk.tab.summary.headline.text() == "No forecast"
    click_button(desk.window, "Pair Round 1")
    desk.settle()
    assert (boards(desk, 1)[0], len(boards(desk, 1))) == ("Ada – Bram", 4)
    assert desk.forecast


def test_players_with_the_same_number_are_kept_apart(desk):
    desk.load(swiss("Club", FIELD, 3))
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    for row, text in ((0, "2"), (1, "3"), (4, "2, 3"), (1, "")):
        edit_cell(dialog.view, player_cell(dialog, row, "apart"), text)
    assert [player_cell(dialog, row, "apart").data() for row in (0, 1, 4)] == ["2", "", "2, 3"]
    click_button(dialog, "OK")
    desk.settle()
    assert desk.forecast
    pair(desk)
    assert boards(desk, 1)[0] == "Ada – Femke"  # and not Eva


def test_a_withdrawal_during_a_round_says_what_becomes_of_the_game(desk):
    desk.load(swiss("Club", FIELD, 3))
    pair(desk)
    desk.right_click("Ada", "R2", "Withdraw")
    assert "Ada – Eva counts as a forfeit, unless you enter its result." in desk.tab.banner.text()
    desk.click("Ada", "R1")
    press("1")
    assert desk.text("Ada", PlayerColumn.POINTS) == "1"


def test_a_withdrawal_under_players_lets_a_requested_bye_lapse(desk):
    desk.load(replace(swiss("Club", FIELD, 3), byes=(Bye(0, 2, Outcome.DRAW),)))
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    click_cell(dialog.view, player_cell(dialog, 0, "withdrawn"))
    dialog.view.setFocus()
    press(" ")
    click_button(dialog, "OK")
    assert (desk.event.players[0].withdrawn, desk.event.byes) == (True, ())


def test_a_pairing_is_changed_by_hand_or_taken_back(desk):
    desk.load(swiss("Club", FIELD, 3))
    pair(desk)
    desk.right_click("Ada", "R1", "Choose the Opponent of Ada")
    dialog = desk.dialog()
    press(*"Gijs")
    assert "Cleo has White against Eva" in dialog.outcome.text()
    click_button(dialog, "OK")
    assert boards(desk, 1) == ["Ada – Gijs", "Femke – Bram", "Cleo – Eva", "Hana – Dirk"]
    desk.focus()
    desk.tab.round_panel.games.setFocus()
    press("Ctrl+C")
    assert QApplication.clipboard().text().startswith("1\tAda\t\tGijs\n2\tFemke")
    desk.choose("Tournament", "Take Back")
    assert not desk.event.games


def test_a_bye_is_changed_and_removed_with_the_result_keys(desk):
    desk.load(swiss("Club", FIELD, 3))
    desk.click("Eva", "R3")
    press("0")
    assert desk.tab.banner.text() == "Eva is absent in round 3."
    press("+", "=")
    assert desk.event.byes == (Bye(4, 3, Outcome.DRAW),)
    press("Del")
    assert not desk.event.byes


def test_the_number_of_rounds_is_asked_for_in_place(desk):
    desk.load(replace(under_way(12, 5, 2), planned_rounds=None))
    assert "how many rounds" in desk.tab.summary.detail.text()
    click(desk.tab.summary.rounds_box)
    desk.tab.summary.rounds_box.setFocus()
    press("Ctrl+A", "6", "Return")
    desk.settle()
    assert (desk.event.planned_rounds, sum(desk.forecast.win)) == (6, pytest.approx(1))
    assert desk.view.hasFocus()
    assert not desk.tab.summary.rounds_box.isVisible()


@pytest.mark.parametrize(("dates", "rounds"), [(3, None), (5, 5)])
def test_dates_that_end_with_the_paired_round_do_not_end_the_event(desk, tmp_path, dates, rounds):
    lines = trf.write(under_way(12, 5, 2)).decode().splitlines()
    kept = [line for line in lines if line[:3] in ("001", "012")]
    path = tmp_path / "saturday.trf"
    path.write_text("\n".join(["092 Swiss-System", "132" + " 26/09/01" * dates, *kept]))
    desk.drop(path)
    desk.settle()
    click(desk.dialog().open_button)
    desk.settle()
    assert desk.event.planned_rounds == rounds
    assert desk.tab.summary.rounds_box.isVisible() == (rounds is None)


def test_a_large_table_opens_at_the_leaders_and_a_player_is_found_by_typing(desk):
    event = under_way(60, 5, 2)
    postponed = max(i for i, game in enumerate(event.games) if game.round == 2)
    chosen = event.games[-3].black
    event = event.with_player(chosen, replace(event.players[chosen], name="Müller, Zoë"))
    desk.table.sort_by(PlayerColumn.NAME)
    desk.load(event.with_results({postponed: None}))
    assert desk.view.rowAt(0) == 0
    assert desk.table.layout.order == desk.snapshot.standings.order
    assert desk.snapshot.round == 3
    press(*"nobody", "Return", "1")
    assert "Nobody is called" in desk.tab.banner.text()
    assert not desk.document.modified
    press("Esc", *"zoe mu", "Return", "1")
    assert desk.event.games[-3].result is Result.BLACK_WINS
    assert desk.view.viewport().rect().contains(desk.view.visualRect(desk.view.currentIndex()))


def test_a_whole_name_finds_that_player_before_any_who_stand_higher(desk):
    event = under_way(40, 5, 3)
    desk.load(event)
    *_, higher, lower = desk.snapshot.standings.order
    for player, name in ((higher, "Li, Dina"), (lower, "Li, Di")):
        event = event.with_player(player, replace(event.players[player], name=name))
    desk.load(event)
    press(*"li di", "Return")
    assert desk.view.player == lower


@pytest.mark.parametrize("players", [24, 116])
def test_every_page_answers(desk, players):
    desk.load(under_way(players, 5, 3))
    desk.settle()
    answers, favourite = desk.tab.answers, desk.forecast.order[0]
    assert [row[0] for row in answers.timeline.table().rows] == [0, 1, 2, 3]
    assert answers.timeline.table().rows[2][2:] == desk.snapshot.briefing.baseline.win
    desk.open_page("Places")
    assert [sum(row.chances) for row in answers.places.grid.rows[:9]] == pytest.approx([1] * 9)
    desk.open_page("Score needed")
    assert sum(row[1] for row in answers.scores.table().rows) == pytest.approx(1)
    desk.open_page("Player")
    page = answers.player.text.toPlainText()
    likely = re.findall(r"^(.+?)(?: \(.+\))?: [<>]?([\d.]+)%$", page, re.MULTILINE)
    assert sum(float(chance) for _, chance in likely) == pytest.approx(100, abs=1)
    tip = desk.cell(desk.event.short_names[favourite], "R5").data(Qt.ItemDataRole.ToolTipRole)
    assert likely[0][0] in tip
    assert "still to be paired" in page
    desk.open_page("At stake")
    click_cell(answers.stakes.table, answers.stakes.table.model().index(0, 2))
    top_game = answers.stakes.table.item(0, 0).text()
    answers.stakes.table.setFocus()
    press("Return")
    (game,) = desk.snapshot.scene.supposed
    assert desk.event.pairing(desk.event.games[game]) == top_game


def test_between_rounds_a_players_page_has_the_real_pairing_and_no_guess(desk):
    desk.load(random_swiss(1, 25, 5, 3, mishaps=0))
    desk.open_page("Player")
    pages = []
    for player in range(25):
        desk.tab.answers.choose_player(player)
        desk.settle()
        pages.append(desk.tab.answers.player.text.toPlainText())
    assert "%" not in desk.cell("Player 1", "R4").data(Qt.ItemDataRole.ToolTipRole)
    press("Ctrl+Shift+P")
    desk.settle()
    names = desk.event.short_names
    assert "has no game in round 4" in pages[desk.event.byes[-1].player]
    for game in desk.event.games[-12:]:
        assert f"with {names[game.black]} in round 4" in pages[game.white]


def test_the_chart_reaches_the_present_while_its_run_goes_on(desk, qtbot):
    desk.load(under_way(24, 5, 3))
    desk.tab.forecaster.run_bar.trials_box.setCurrentText("1,000,000,000")
    chart = desk.tab.answers.timeline
    qtbot.waitUntil(lambda: [row[0] for row in chart.table().rows] == [3], timeout=60_000)
    assert desk.forecast.done < desk.forecast.total


@pytest.mark.parametrize(
    ("file", "rounds", "first"),
    [
        ("files/swissmanager_round4_paired.trf", None, TieBreak.BUCHHOLZ_CUT_1),
        ("events/swiss_grandswiss2025_round7_paired.pgn", "11", TieBreak.OPPONENTS_RATING_CUT_1),
    ],
)
def test_a_real_export_gives_chances_as_soon_as_it_is_open(desk, real_data, file, rounds, first):
    desk.drop(real_data / file)
    desk.settle()
    preview = desk.dialog()
    if rounds:
        fill(preview.form.rounds_box, rounds)
        desk.settle()
    click(preview.open_button)
    desk.settle()
    assert desk.snapshot.scene.tiebreaks[0] is first
    assert sum(desk.forecast.win) == pytest.approx(1)
    assert "simulated" in desk.tab.summary.caveats.text()


def test_a_very_large_event_is_ranked_on_a_worker_and_shows_nothing_old_as_new(desk, qtbot):
    desk.load(under_way(400, 5, 3))
    game = desk.snapshot.scene.open_games[0]
    name = desk.event.short_names[desk.event.games[game].white]
    before, cell = desk.snapshot.standings, desk.cell(name, PlayerColumn.POINTS)
    desk.view.go_to(game)
    QTest.keyClick(desk.view, "1")
    assert (desk.snapshot.standings, desk.content(cell).faint) == (before, True)
    qtbot.waitUntil(lambda: not desk.snapshot.stale, timeout=60_000)
    assert desk.snapshot.standings == standings(desk.event) != before
    assert not desk.content(cell).faint

    larger = desk.event.system.with_late_entry(desk.event, Player("Ivo", 1825))
    for change in (partial(desk.document.edit, larger, "late entry"), desk.document.undo):
        change()
        last_row = desk.table.index(len(desk.event.players) - 1, cell.column())
        assert desk.content(last_row).faint
        desk.view.scrollToBottom()
        desk.window.grab()
        qtbot.waitUntil(lambda: not desk.snapshot.stale, timeout=60_000)
        assert desk.snapshot.standings == standings(desk.event)


def test_a_look_back_lacks_the_later_pairings_and_typing_there_reaches_the_right_game(desk):
    event = random_swiss(2, 10, 5, mishaps=0)
    desk.load(event := replace(event, games=event.games[::-1]))
    desk.settle()
    desk.tab.answers.timeline.setFocus()
    press(*["Left"] * 4)
    desk.settle()
    assert desk.tab.summary.headline.text().startswith("After round 1")
    assert (bool(desk.text("Player 1", "R2")), desk.text("Player 1", "R3")) == (True, "")
    desk.click("Player 1", "R2")
    press("+")
    (changed,) = set(desk.event.games) - set(event.games)
    assert (changed.round, changed.outcome(0)) == (2, Outcome.FORFEIT_WIN)


def test_a_tie_break_that_cannot_be_applied_shows_in_the_window_and_under_rules(desk):
    rules = replace(PRESETS["lots"], unknown_tiebreak="Kashdan")
    desk.load(random_swiss(1, 8, 3, rules=rules))
    assert desk.tab.summary.caveats.isVisible()
    assert "Kashdan" in desk.tab.summary.caveats.text()
    desk.choose("Tournament", "Rules")
    dialog = desk.dialog()
    assert dialog.swiss.rounds_box.isVisible()
    assert "Kashdan" in dialog.tiebreaks.list.item(0).text()
    click_button(dialog, "More Options")
    click_button(dialog, "Accelerated pairings")
    click_button(dialog, "OK")
    assert desk.event.rules == rules
    assert desk.event.swiss.acceleration


def test_the_trials_follow_the_size_of_the_event(desk):
    bar, small, large = desk.tab.forecaster.run_bar, desk.event, under_way(116, 11, 1)
    bar.trials_box.setCurrentText("10,000,000")
    desk.load(large)
    assert bar.trials == default_trials(large) < 1_000_000
    desk.load(small)
    assert bar.trials == 1_000_000


def test_a_round_robin_shows_none_of_it(desk):
    buttons = [each.text() for each in desk.tab.findChildren(QAbstractButton) if each.isVisible()]
    assert set(buttons) == {"", "By Round", "By Opponent", "What If", "Set Up", "Export", "Stop"}
    assert sum(field.isVisible() for field in desk.tab.findChildren(QLineEdit)) == 1  # the seed
    assert not any(action.isVisible() for action in desk.tab.commands.swiss.actions)


def test_a_large_field_is_paired_in_another_process_as_one_step(desk):
    event = random_swiss(1, MOST_PAIRED_QUICKLY + 3, 5, played=0, mishaps=0)
    desk.load(event)
    pair(desk)
    half = len(event.players) // 2  # the top half meets the bottom half, and the last rests
    assert [{g.white, g.black} for g in desk.event.games] == [{n, n + half} for n in range(half)]
    assert [bye.player for bye in desk.event.byes] == [2 * half]
    assert (desk.snapshot.round, desk.table.entry(desk.view.currentIndex())) == (1, 0)
    press("Ctrl+Z")
    assert desk.event == event


def test_a_large_table_is_copied_as_it_stood_at_the_key(desk):
    desk.load(event := random_swiss(1, 80, 5, mishaps=0))
    QApplication.clipboard().clear()
    press("Ctrl+A", "Ctrl+C")
    desk.load(random_swiss(2, 6, 3))
    desk.settle()
    header, *rows = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    ratings = {row[header.index("Player")]: int(row[header.index("Elo")]) for row in rows}
    assert ratings == {player.name: player.rating for player in event.players}
