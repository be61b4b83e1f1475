from dataclasses import replace

from PySide6.QtCore import Qt

from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.prizes import PrizeGroup, Prizes, Sharing
from mcdesk.tournament.result import Result
from tests.desk import click, click_button, click_cell, edit_cell, fill, press
from tests.tournament.test_norms import card
from tests.tournament.test_prizes import cup
from tests.tournaments import SIMPLE, random_event, written

LAST_GAME = "A B 1-0, A C 0-1, A D 1-0, B C 1-0, C D 0-1, B D *"


def headings(desk):
    numbers = range(desk.table.layout.number_of[PlayerColumn.CHANGE] + 1, desk.table.columnCount())
    return [desk.table.headerData(number, Qt.Orientation.Horizontal) for number in numbers]


def page(desk):
    desk.settle()
    return desk.tab.answers.player.text.toPlainText()


def test_prizes_are_typed_in_forecast_and_paid_out(desk):
    desk.load(written(LAST_GAME, model=replace(SIMPLE, white_advantage=0)))
    assert headings(desk) == []
    desk.choose("Tournament", "Prizes", "Prizes")
    dialog = desk.dialog()
    fill(dialog.amounts_box, "80, 100")
    click_button(dialog, "OK")
    assert "100 comes after 80" in dialog.banner.text()
    fill(dialog.amounts_box, "$100, $80")
    dialog.sharing_box.setFocus()
    press("Down")
    click_button(dialog, "Add a Group")
    for column, text in ((0, "Club"), (1, "10"), (3, "2001")):
        edit_cell(dialog.view, dialog.records.index(0, column), text)
    assert dialog.summary.text() == "3 prizes, $190 in all. Club has 4 players."
    click_button(dialog, "OK")
    group = PrizeGroup("Club", (10,), rated_below=2001)
    assert desk.event.prizes == Prizes((100, 80), Sharing.HORT, (group,), "$")
    desk.settle()
    assert (headings(desk), desk.text("A", "Prize")) == (["Prize", "Money"], "100%")

    desk.click("B", "R6")
    press("1")
    desk.open_page("Player")
    assert [desk.text(name, "Prize") for name in "AB"] == ["$95", "$85"]
    desk.click("B", "Prize")
    assert "B finished in place 2, with a score of 2.\nB wins a prize of $85." in page(desk)
    press("Ctrl+Z", "Ctrl+Z")
    assert headings(desk) == []


def test_a_range_of_places_becomes_a_column_to_sort_by(desk):
    desk.load(random_event(1, 6, left=6))
    desk.choose("Tournament", "Prizes", "Places That Matter")
    dialog = desk.dialog()
    click_button(dialog, "Add")
    click_button(dialog, "Add")
    edit_cell(dialog.view, dialog.records.index(0, 1), "3")
    assert dialog.summary.text() == "Qualifies: place 3. Relegated: places 5 to 6."
    click_button(dialog, "OK")
    desk.settle()
    assert headings(desk) == ["Qualifies", "Relegated"]
    header, column = desk.view.horizontalHeader(), desk.cell("Player 1", "Relegated").column()
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(column) + 9)
    click(header.viewport(), spot)
    chances = desk.forecast.places[desk.table.layout.order, 4:].sum(axis=1).round(9).tolist()
    assert chances == sorted(chances, reverse=True)
    assert desk.table.index(2, column).data() == desk.forecast.chance_text(chances[2])


def test_many_columns_can_be_scrolled_to(desk):
    ranges = tuple(PlaceRange(f"A rather long heading, no. {n}", 1, n) for n in range(1, 9))
    desk.load(random_event(1, 6, left=6, ranges=ranges))
    assert desk.view.horizontalScrollBar().isVisible()
    desk.load(random_event(1, 6, left=6, ranges=ranges[:1]))
    assert not desk.view.horizontalScrollBar().isVisible()


def test_a_bracket_has_its_columns_under_how_far(desk):
    desk.load(cup(8, 0, prizes=Prizes((100, 50)), ranges=(PlaceRange("Finalist", 1, 2),)))
    desk.open_page("How far")
    grid = desk.tab.answers.places.grid
    assert grid.side_titles[2:] == ["Finalist", "Prize", "Money"]
    assert all(row.beside[2] == row.beside[3] == f"{row.chances[-1]:.1%}" for row in grid.rows)


def test_k_is_set_and_rating_and_norms_get_columns(desk):
    desk.load(card("111110==*"))
    desk.click("Seeker", PlayerColumn.NAME)
    desk.open_page("Player")
    assert "The K factor of 20 is a guess" in page(desk)
    assert "of a GM norm. That takes a win in the last game." in page(desk)
    desk.choose("Tournament", "Prizes", "Rating and Norms")
    dialog = desk.dialog()
    fill(dialog.k_box, "40")
    for box in (dialog.rating_box, dialog.norms_box):
        click_button(dialog, box.text().replace("&", ""))
    click_button(dialog, "OK")
    assert "The K factor is 40." in page(desk)
    assert headings(desk) == ["GM norm", "IM norm", "Perf", "Elo ±", "At end"]
    # Against 2400, a player of 2350 expects 0.43 a game. 6 of 8 is 75%, which adds 193.
    cells = [desk.text("Seeker", title) for title in ("IM norm", "Perf", "Elo ±")]
    assert cells == ["100%", "2593", "+102.4"]
    assert desk.text("Opponent 1", "GM norm") == ""


def test_a_result_on_the_page_can_be_supposed(desk):
    desk.load(written(LAST_GAME))
    desk.click("D", PlayerColumn.NAME)
    desk.open_page("Player")
    assert "Next, D has Black against B." in page(desk)
    table = desk.tab.answers.player.table
    assert [table.horizontalHeaderItem(n).text() for n in (2, 3, 4)] == ["Won", "Drawn", "Lost"]
    click_cell(table, table.model().index(0, 2))
    table.setFocus()
    press("Return")
    assert desk.snapshot.scene.supposed == {5: Result.BLACK_WINS}
    assert page(desk).startswith("D finished in place 2")
    assert not table.isVisible()


def test_the_page_is_written_only_once_it_is_on_show(desk):
    desk.settle()
    assert not desk.tab.answers.player.text.toPlainText()
    desk.open_page("Player")
    assert page(desk).startswith(
        f"Sindarov has a {desk.forecast.win_text(desk.player('Sindarov'))}"
    )
    assert "norm" not in page(desk)
