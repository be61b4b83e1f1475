"""What a journalist or an organiser reads from the table must be so."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QListWidget

from mcdesk.engine.checkpoints import PULSE
from mcdesk.formats.saved.examples import example
from mcdesk.gui.shared.relayout import relayout
from mcdesk.gui.shared.theme import DARK, apply_theme
from mcdesk.gui.tournament import instalments
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn, ResultColumn
from mcdesk.tournament.player import Player
from mcdesk.tournament.result import Result
from mcdesk.tournament.rules import Rules
from mcdesk.tournament.systems.catalogue import AS_LISTED, ROUND_ROBIN
from mcdesk.tournament.systems.knockout import knockout
from mcdesk.tournament.systems.unsupported import TOP_BOARDS
from mcdesk.tournament.tiebreak import TieBreak
from tests.desk import click, press
from tests.gui.painted import contrast, painted_texts
from tests.tournaments import SIMPLE, random_event, random_swiss, written

ACROSS = Qt.Orientation.Horizontal
BLACKS = TieBreak.GAMES_WITH_BLACK


def heading(desk, column):
    return desk.table.headerData(desk.table.layout.number_of[column], ACROSS)


def click_heading(desk, column):
    header, number = desk.view.horizontalHeader(), desk.table.layout.number_of[column]
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(number) + header.sectionSize(number) // 2)
    click(header.viewport(), spot)


def test_only_a_withdrawn_name_is_struck_through(desk):
    event = random_event(1, 6, left=6, model=SIMPLE)
    desk.load(event.with_player(2, replace(event.players[2], withdrawn=True)))
    desk.click("Player 1", PlayerColumn.RATING)
    picture, struck = desk.view.viewport().grab().toImage(), []
    for name in desk.event.short_names:
        cell = desk.view.visualRect(desk.cell(name, PlayerColumn.NAME))
        across = range(cell.left() + 6, cell.left() + 40)
        middle = cell.top() + cell.height() // 2
        struck.append(all(picture.pixelColor(x, middle).lightness() < 100 for x in across))
    assert struck == [player.withdrawn for player in desk.event.players]


def looks_as_if_painted_afresh(desk):
    def looks_so(viewport):
        place = QRect(viewport.mapTo(desk.window, QPoint()), viewport.size())
        shown = desk.window.screen().grabWindow(desk.window.winId()).copy(place).toImage()
        return shown == viewport.grab().toImage().convertedTo(shown.format())

    return looks_so(desk.view.viewport()) and looks_so(desk.tab.round_panel.games.viewport())


@pytest.mark.parametrize("seconds_a_turn", [0, 60])
def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(
    desk, qtbot, monkeypatch, seconds_a_turn
):
    monkeypatch.setattr(instalments, "SECONDS_A_TURN", seconds_a_turn)
    desk.load(random_swiss(1, 400, 5, 4).after_round(3))
    for key in ("Right", "Right", "Right", "Down", "1", "Shift+Down", "Left", "Return", "="):
        press(key)
        desk.settle()
        qtbot.waitUntil(lambda: looks_as_if_painted_afresh(desk))


def test_a_result_typed_while_the_text_grows_is_entered_and_all_is_painted(desk, qtbot):
    desk.settle()
    height = desk.view.rowHeight(0)
    QTest.keySequence(desk.view, QKeySequence("Ctrl+="))
    assert relayout().isActive()
    press("Ctrl+=", "1")
    assert desk.event.games[28].result is Result.WHITE_WINS
    assert desk.view.rowHeight(0) > height
    desk.settle()
    qtbot.waitUntil(lambda: looks_as_if_painted_afresh(desk))


def test_rows_that_wait_for_their_turn_are_painted_wherever_they_scroll_to(
    desk, qtbot, monkeypatch
):
    desk.load(random_swiss(1, 60, 5, 4))
    desk.settle()
    qtbot.waitUntil(lambda: looks_as_if_painted_afresh(desk))
    monkeypatch.setattr(instalments, "SECONDS_A_TURN", 0)
    qtbot.waitUntil(lambda: not PULSE.is_late)
    with QSignalBlocker(desk.view.selectionModel()):  # a new look that asks for no repaint itself
        desk.view.selectAll()
    desk.view.viewport().repaint()
    assert not looks_as_if_painted_afresh(desk)
    desk.view.verticalScrollBar().setValue(3)
    qtbot.waitUntil(lambda: looks_as_if_painted_afresh(desk))


def test_a_fourth_tie_break_gets_a_column_only_when_it_has_settled_a_final_place(desk):
    def shown():
        numbered = desk.table.layout.number_of.items()
        return [
            c for c, n in numbered if isinstance(c, TieBreak) and not desk.view.isColumnHidden(n)
        ]

    rules = Rules(tiebreaks=(TieBreak.DIRECT_ENCOUNTER, TieBreak.WINS, TieBreak.GAMES_WON, BLACKS))
    desk.load(written("A B =, A C =, B C *", rules=rules))
    assert shown() == list(rules.tiebreaks[:3])
    desk.view.go_to(2)
    press("=")
    assert shown() == list(rules.tiebreaks)


def aside(desk, name, column):
    return desk.content(desk.cell(name, column)).aside.strip()


def tip(desk, name, column):
    return desk.cell(name, column).data(Qt.ItemDataRole.ToolTipRole)


def test_change_covers_the_whole_round_and_names_its_baseline(desk):
    desk.settle()
    before = desk.chance("Sindarov")
    assert heading(desk, PlayerColumn.CHANGE) == "Since R6"
    for key in "1===":  # Sindarov loses the first
        press(key, "Return")
        desk.settle()
        change = float(desk.text("Sindarov", PlayerColumn.CHANGE).replace("−", "-"))
        assert change == pytest.approx(desk.chance("Sindarov") - before, abs=0.11)
        assert change < -5
        assert heading(desk, PlayerColumn.CHANGE) == "Since R7"
    assert "after round 8 of 14" in desk.tab.summary.detail.text()
    press("Ctrl+I", "1")
    assert heading(desk, PlayerColumn.CHANGE) == "Vs real"


def test_a_file_of_results_alone_says_what_is_left(desk):
    event = example("candidates-2026")
    played = replace(event, games=event.games[:29], planned_rounds=None)
    desk.load(ROUND_ROBIN.arranged(played, [], cycles=2))
    assert "during round 8 of 14, with 27 games to go" in desk.tab.summary.detail.text()
    desk.click("Sindarov", "R7")
    assert desk.tab.round_panel.title.text() == "Round 7 of 14"


def test_games_show_while_they_differ_and_move_nothing(desk):
    desk.settle()
    cells = [desk.cell("Giri", column) for column in ("R8", "R14", PlayerColumn.CHANCE)]
    places = list(map(desk.view.visualRect, cells))
    assert aside(desk, "Giri", PlayerColumn.POINTS) == ""
    press("=", "Return")
    assert [aside(desk, name, PlayerColumn.POINTS) for name in ("Sindarov", "Giri")] == ["/8", "/7"]
    assert "6½ from 8 games" in tip(desk, "Sindarov", PlayerColumn.POINTS)
    assert list(map(desk.view.visualRect, cells)) == places
    press("=", "Return", "=", "Return", "=")
    assert aside(desk, "Giri", PlayerColumn.POINTS) == ""


def test_numbers_are_pairing_numbers_in_any_order(desk):
    event = random_swiss(1, 6, 3, played=2, mishaps=0, model=SIMPLE)
    ratings = (1500, 2000, 1900, 1800, 1700, 1600)
    players = (replace(p, rating=rating) for p, rating in zip(event.players, ratings, strict=True))
    desk.load(replace(event, players=tuple(players)))
    numbers, game = "612345", event.games[0]
    for column in (PlayerColumn.POINTS, PlayerColumn.NAME, PlayerColumn.NUMBER):
        click_heading(desk, column)
        shown = [desk.text(name, PlayerColumn.NUMBER) for name in event.short_names]
        assert "".join(shown) == numbers
        assert aside(desk, event.short_names[game.white], "R1") == numbers[game.black] + "w"
    assert desk.table.layout.order == [1, 2, 3, 4, 5, 0]
    desk.table.arrange(by_round=False)
    assert heading(desk, ResultColumn(0, 0)) == "6"


def test_a_withdrawal_reads_withdrawn_and_its_forfeits_count_as_they_come(desk):
    desk.right_click("Esipenko", "R9", "Withdraw Esipenko")
    desk.settle()
    assert aside(desk, "Esipenko", PlayerColumn.CHANCE) == "withdrawn"
    assert desk.text("Sindarov", PlayerColumn.POINTS) == "6"
    assert len(desk.forecast.odds) == 28 - 7
    desk.click("Giri", "R8")
    press("=")
    assert desk.text("Sindarov", PlayerColumn.POINTS) == "7"
    assert desk.text("Bluebaum", PlayerColumn.POINTS) == "3"  # whose forfeit is in round 9


def test_a_final_table_calls_nobody_eliminated(desk):
    desk.load(example("candidates-2026"))
    desk.settle()
    words = {name: aside(desk, name, PlayerColumn.CHANCE) for name in desk.event.short_names}
    assert {name: word for name, word in words.items() if word} == {"Sindarov": "winner"}
    assert "Every game is over" in tip(desk, "Giri", PlayerColumn.CHANCE)


def test_a_forfeit_for_both_is_a_double_forfeit_and_plus_corrects_it(desk):
    for name in ("Esipenko", "Sindarov"):
        desk.click(name, "R8")
        press("-")
    assert desk.event.games[28].result is Result.DOUBLE_FORFEIT
    assert "double forfeit" in desk.tab.banner.text()
    press("+")
    assert desk.event.games[28].result is Result.BLACK_WINS_BY_FORFEIT


def test_the_sampling_error_is_in_the_tooltip_and_the_run_bar_only(desk):
    desk.settle()
    assert aside(desk, "Sindarov", PlayerColumn.CHANCE) == ""
    assert "95% interval" in tip(desk, "Sindarov", PlayerColumn.CHANCE)
    assert "sampling error ±" in desk.tab.forecaster.run_bar.status.text()


def test_what_clinches_shows_under_the_headline_as_soon_as_it_is_true(desk):
    desk.load(example("candidates-2026").after_round(12))
    desk.settle()
    detail, news = desk.tab.summary.detail, "A draw with Giri clinches first place for Sindarov."
    assert news in detail.text()
    assert "A final score of 9½ wins" in detail.toolTip()
    assert "still a chance" in tip(desk, "Sindarov", PlayerColumn.CHANCE)
    desk.click("Sindarov", "R13")
    press("=")
    assert news not in detail.text()
    desk.settle()
    assert aside(desk, "Sindarov", PlayerColumn.CHANCE) == "clinched"


def test_score_needed_has_value_labels_and_a_certain_score(desk):
    desk.load(example("candidates-2026").after_round(9))
    desk.open_page("Score needed")
    texts = painted_texts(desk.tab.answers.scores)
    assert "certain" in texts
    assert sum(text.endswith("%") for text in texts) > 10


@pytest.mark.parametrize("tiebreaks", [AS_LISTED.tiebreaks[:3], AS_LISTED.tiebreaks])
def test_fourteen_players_show_whole_and_tie_breaks_give_way(desk, tiebreaks):
    event = random_event(1, 14, left=28, rules=Rules(tiebreaks=tiebreaks), model=SIMPLE)
    desk.load(event.with_player(0, replace(event.players[0], name="Vachier-Lagrave, Maxime")))
    desk.settle()
    room = desk.view.viewport().rect()
    for name in desk.event.short_names:
        for column in ("R1", "R13", PlayerColumn.CHANGE):
            cell = desk.view.visualRect(desk.cell(name, column))
            assert not cell.isEmpty()
            assert room.contains(cell)
    if TieBreak.KOYA in tiebreaks:
        assert desk.view.isColumnHidden(desk.table.layout.number_of[TieBreak.KOYA])
        assert "Koya" in tip(desk, "Player 2", PlayerColumn.RANK)


def test_past_odds_and_check_boxes_are_readable_in_the_dark(desk):
    apply_theme(DARK)
    desk.click("Sindarov", "R7")
    desk.settle()
    games = desk.tab.round_panel.games
    cell = games.visualRect(games.round.index(0, games.round.odds_column))
    middle = cell.adjusted(cell.width() // 3, 0, -cell.width() // 3, 0)
    middle.setTop(cell.center().y() - 5)
    middle.setHeight(10)
    assert contrast(games.viewport(), middle) > 4.5
    desk.choose("Tournament", "Rules")
    dialog = desk.dialog()
    (box, *_), ticks = dialog.findChildren(QCheckBox), dialog.findChild(QListWidget)
    unticked = ticks.visualItemRect(ticks.item(ticks.count() - 1))
    assert contrast(ticks.viewport(), QRect(0, unticked.top(), 18, unticked.height())) > 3
    assert contrast(box, QRect(0, 0, 16, box.height())) > 3
    press("Esc")


def test_a_played_round_of_a_bracket_shows_no_odds(desk):
    event = knockout("Cup", [Player(name) for name in "ABCD"], 1)
    desk.load(event.with_results(dict.fromkeys(range(2), Result.WHITE_WINS)))
    desk.settle()
    panel = desk.tab.round_panel
    model = panel.games.round
    assert (model.odds(model.games[0]) is not None, panel.key.isVisible()) == (True, True)
    click(panel.earlier)
    assert not any(map(model.odds, model.games))
    assert not panel.key.isVisible()


def test_the_top_boards_of_an_event_show_no_points_or_ranks(desk):
    desk.load(replace(random_swiss(1, 8, 3, played=2), system=TOP_BOARDS))
    assert not {PlayerColumn.POINTS, PlayerColumn.RANK} & {*desk.table.layout.columns}
    desk.click("Player 1", "R1")
    press("F5", "End", "Return")
    assert desk.tab.summary.headline.text() == "No forecast"
