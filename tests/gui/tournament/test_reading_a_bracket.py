"""A knockout and a title match, as a journalist reads them at 1280x720."""

from dataclasses import replace

from PySide6.QtCore import Qt

from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.bracket.tree import Spot
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from tests.formats.test_cards import cup
from tests.gui.painted import painted_texts


def pages(desk):
    answers = desk.tab.answers
    return [answers.tabText(n) for n in range(answers.count()) if answers.isTabVisible(n)]


def test_the_last_eight_are_all_in_view_with_all_their_games(desk):
    desk.window.resize(1280, 720)
    desk.load(example("world-cup-2025"))
    bracket = desk.tab.bracket
    places = bracket.places()
    assert (list(places.shown), bracket.verticalScrollBar().maximum()) == ([5, 6, 7], 0)
    cells = [len(places.cells(5, match, Spot(0, 0, 0))) for match in range(4)]
    assert cells == [len(match.games) for match in bracket.tree.columns[5]]
    games = desk.tab.round_panel.games.round
    headings = [games.headerData(row, Qt.Orientation.Vertical) for row in range(games.rowCount())]
    assert headings == ["G1", "G1", "G2", "G2", "TB1", "TB2"]


def test_how_far_leaves_out_what_is_settled(desk):
    desk.load(replace(cup(16, 1), model=example("world-cup-2025").model))
    desk.open_page("How far")
    grid = desk.tab.answers.places.grid
    assert (grid.headings, grid.side_titles) == (["Semi-final", "Final"], ["Top 3", "Winner"])
    assert [row.beside for row in grid.rows[8:]] == [["0%", "0%"]] * 8


def test_a_match_has_only_the_pages_that_have_something_to_say(desk):
    match = example("world-championship-2018")
    desk.load(match)
    assert pages(desk) == ["Chances by game", "Player"]
    desk.document.look_back(5)
    assert pages(desk) == ["Chances by game", "Player", "How it ends"]
    desk.settle()
    assert desk.tab.summary.headline.text().startswith("After game 5: ")
    assert "After game" in painted_texts(desk.tab.answers.timeline)
    assert PlayerColumn.RANK not in desk.table.layout.columns
    assert not desk.tab.round_panel.later.isVisible()
