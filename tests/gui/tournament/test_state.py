"""The tab's state changes in one step, whatever is hidden and whoever hears of it first."""

import random

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractItemView, QApplication

from mcdesk.formats.saved.examples import example
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.state.document import Document
from mcdesk.tournament.editing.edits import without_player
from mcdesk.tournament.result import Result
from tests.desk import click_cell, press
from tests.tournaments import random_event, written

PAGES = ["Chances by round", "Places", "At stake", "Score needed", "Player"]


def test_a_file_of_another_size_opens_from_another_tab(desk, tmp_path):
    for name, players in (("four_players", 4), ("fourteen_players", 14), ("four_players", 4)):
        desk.window.open_tab("buffon")
        desk.open_sample(name, tmp_path)
        assert (desk.window.current_tab, desk.table.rowCount()) == ("tournament", players)
    desk.window.open_tab("buffon")
    desk.tab.files.open_example("candidates-2013")
    desk.wait_for_file()
    assert desk.table.rowCount() == 8


@pytest.mark.parametrize("page", PAGES)
def test_hidden_pages_survive_a_smaller_file_and_another_text_size(desk, tmp_path, page):
    for each in (*PAGES, page):
        desk.open_page(each)
    desk.open_sample("four_players", tmp_path)
    press("Ctrl+=")
    desk.choose("View", "Colours", "Dark")
    for each in PAGES:
        desk.open_page(each)
        desk.window.grab()
    assert len(desk.tab.answers.timeline.table().header) == 2 + 4


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_slots_does_not_matter(open_desk, monkeypatch, seed):
    slots, rng = [], random.Random(seed)

    def follow(document, show):
        slots.append(show)
        show(document.snapshot)

    def announce(snapshot):
        for show in rng.sample(slots, len(slots)):
            show(snapshot)
            desk.tab.grab()  # every widget paints, between any two slots

    monkeypatch.setattr(Document, "follow", follow)
    desk = open_desk()
    desk.document.changed.connect(announce)
    for event in (
        random_event(1, 14, left=40),
        written("A B 1-0, B C *"),
        example("candidates-2013"),
    ):
        desk.load(event)
        assert desk.table.entry(desk.view.currentIndex()) == desk.snapshot.scene.first_open_game
        answers = desk.tab.answers
        answers.setCurrentIndex(rng.choice([*filter(answers.isTabVisible, range(answers.count()))]))
        desk.settle()
        desk.document.edit(without_player(event, 0), "")
        desk.document.undo()
        desk.document.look_back(1)
        assert desk.table.snapshot is desk.tab.round_panel.games.round.snapshot is desk.snapshot
        assert desk.table.rowCount() == len(event.players)


def test_a_change_made_by_a_slot_reaches_every_slot_in_order(qapp):
    document, heard = Document(written("A B *, B A *")), []
    document.changed.connect(lambda _: document.show_round(2))
    document.changed.connect(lambda snapshot: heard.append(snapshot.round))
    document.enter({0: Result.DRAW})
    assert heard == [1, 2]


def test_a_what_if_whose_games_have_moved_is_emptied_but_stays_one(qapp):
    document = Document(written("A B *, B C *, C A *"))
    document.suppose({2: Result.DRAW})
    document.edit(without_player(document.tournament, 0), "")
    assert (document.snapshot.supposing, document.snapshot.scene.supposed) == (True, {})


def test_a_step_to_another_round_that_arrives_too_late_does_nothing(desk):
    panel = desk.tab.round_panel
    desk.load(written("A B *"))
    for button in (panel.later, panel.earlier):
        button.clicked.emit()
    assert panel.title.text() == "Round 1 of 1"


def test_enter_skips_the_finished_games_after_a_postponed_one(desk, tmp_path):
    desk.open_sample("postponed_and_withdrawn", tmp_path)
    before = desk.event.games
    press("1", "Return", "0")
    changed = [old for old, new in zip(before, desk.event.games, strict=True) if old != new]
    assert [game.result for game in changed] == [None, None]


def test_enter_in_the_round_panel_skips_finished_games_too(desk):
    desk.load(written("A B *, B C 1-0, C A *"))
    games = desk.tab.round_panel.games
    click_cell(games, games.model().index(0, 1))
    games.setFocus()
    press("Return", "0")
    results = [game.result for game in desk.event.games]
    assert results == [Result.WHITE_WINS, Result.WHITE_WINS, Result.BLACK_WINS]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (["0"], "A – B: 0–1 replaces 1–0."),
        (["Del"], "A – B was 1–0"),
        (["Ctrl+I", "="], "½–½ is supposed in place of 1–0"),
        (["Shift+Right", "Del"], "2 results: A – B 1–0 and B – A ½–½"),
    ],
)
def test_typing_over_a_result_says_what_it_replaced(desk, keys, told):
    desk.load(written("A B 1-0, B A ="))
    desk.click("A", "R1")
    press(*keys)
    assert told in desk.tab.banner.text()


def test_with_the_largest_text_the_tools_give_way_to_the_headline(desk):
    desk.settle()
    press(*["Ctrl+="] * 10)
    headline = desk.tab.summary.headline
    needed = QFontMetrics(QApplication.font()).horizontalAdvance(headline.text())
    assert needed < headline.width() < desk.window.width() == 1280


def test_nothing_moves_for_a_banner_a_what_if_or_a_long_headline(desk):
    def places():
        desk.settle()
        views = (each for each in desk.tab.findChildren(QAbstractItemView) if each.isVisible())
        return [(view.mapTo(desk.window, QPoint()), view.size()) for view in views]

    before = places()
    press("7")
    assert desk.tab.banner.isVisible()
    assert places() == before
    banner = desk.tab.banner.rect().translated(desk.tab.banner.mapTo(desk.window, QPoint()))
    assert not any(banner.intersects(QRect(*place)) for place in before)
    desk.click("Sindarov", PlayerColumn.NAME)
    press("F2", *" with a name that goes on" * 3, "Return", "Ctrl+I")
    assert places() == before
