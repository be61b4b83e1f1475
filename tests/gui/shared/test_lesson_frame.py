"""What every lesson page gets from its frame, tried on a page made for the purpose."""

import csv
import threading
from functools import partial

import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.charts.whole_window import WholeWindow
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.argument import Argument, Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page, Pages
from mcdesk.gui.shared.runner import Runner
from tests.desk import click, press


def a_plot():
    return Plot("Heads", lambda: Table(["tosses", "heads"], [[10, 4], [20, 11]]))


class TrialPage(Page):
    def __init__(self, lesson):
        super().__init__(lesson, "How many heads?")
        self.runner = Runner(self)
        self.add_run_bar(self.runner, [10, 100], 10)
        self.plot, self.figure = a_plot(), Text("11")
        self.pictures, self.prepared = [a_plot(), a_plot()], []
        first, second = self.pictures
        self.argument = Argument(
            lesson,
            [
                Step("Toss a coin.", first, partial(self.prepared.append, 0)),
                Step("Toss it again and again. " * 12, first, partial(self.prepared.append, 1)),
                Step("Half are heads.", second, question="What share is heads?"),
            ],
        )
        splitter = QSplitter()
        for part in (self.plot, self.argument):
            splitter.addWidget(part)
        column = QVBoxLayout(self)
        column.addWidget(self.figure)
        column.addWidget(splitter, 1)
        self.hide_until_revealed(self.figure)
        self.show_answer("11 heads")

    def settings(self):
        return [Setting("bias", 0.25, "Bias 0.25")]


@pytest.fixture
def open_tab(show, lesson):
    return lambda: show(Pages(dict.fromkeys("AB", partial(TrialPage, lesson)), lesson))


def places(tab):
    tab.grab()  # which first carries out any pending layout
    widgets = (tab.page.plot, tab.page.argument, tab.page.run_bar, tab.titles)
    return [QRect(each.mapTo(tab, QPoint()), each.size()) for each in widgets]


def test_a_page_is_built_when_it_is_opened_and_a_new_tab_comes_back_to_it(open_tab):
    tab = open_tab()
    assert list(tab.titles.pages) == [0]
    click(tab.titles.tabBar(), tab.titles.tabBar().tabRect(1).center())
    assert [page.headline.isVisible() for page in tab.titles.pages.values()] == [False, True]
    tab.page.argument.go_on()
    again = open_tab()
    assert (list(again.titles.pages), again.page.argument.index) == ([1], 1)


def test_next_and_back_step_through_an_argument_and_the_picture_keeps_its_size(open_tab):
    page = open_tab().page
    argument, (first, second) = page.argument, page.pictures
    size = first.size()
    click(argument.next_button)
    assert argument.words.startswith("Toss it again")
    assert first.size() == size
    press("PgDown", "PgDown")
    assert (argument.words, first.isVisible(), second.size()) == ("Half are heads.", False, size)
    assert not argument.next_button.isEnabled()
    press("PgUp")
    click(argument.back_button)
    assert page.prepared == [0, 1, 1, 0]
    assert not argument.back_button.isEnabled()


def test_answers_are_hidden_until_they_are_revealed_and_then_nothing_moves(open_tab, lesson):
    lesson.set_predicting(True)
    tab = open_tab()
    page = tab.page
    page.argument.go_to(2)

    def shown():
        return page.headline.text(), page.argument.words, page.figure.isVisible()

    assert shown() == ("How many heads?", "What share is heads?", False)
    before = places(tab)
    lesson.set_predicting(False)
    assert shown() == ("11 heads", "Half are heads.", True)
    assert places(tab) == before


def test_a_banner_moves_nothing_and_shows_all_its_text(open_tab):
    tab = open_tab()
    before, banner = places(tab), tab.page.banner
    banner.show_problem("That did not work. " * 30)
    assert places(tab) == before
    assert banner.visibleRegion().boundingRect() == banner.rect()
    label = banner.findChild(Text)
    assert label.height() >= label.heightForWidth(label.width()) > label.fontMetrics().height()


def test_lessons_start_with_seeds_of_their_own_and_a_typed_one_carries_over(open_tab, qtbot):
    assert len({Lesson().seed for _ in range(30)}) > 25
    tab = open_tab()
    tab.page.run_bar.seed_box.setFocus()
    press("Ctrl+A", *"4711", "Return")
    assert tab.open_page(1).run_bar.seed == 4711


def test_exports_state_the_settings_and_the_seed(open_tab):
    plot = open_tab().page.plot
    rows = list(csv.DictReader(plot.exported_table().csv_text().splitlines()))
    assert rows[1] == {"tosses": "20", "heads": "11", "bias": "0.25", "seed": "1"}
    assert "Bias 0.25  ·  Seed 1" in plot.picture().recorded().svg().decode()


def test_a_hint_is_on_screen_but_not_in_an_export(open_tab):
    plot, hint = open_tab().page.plot, pg.TextItem("Click me")
    plot.addItem(hint)
    assert b"Click me" in plot.picture().recorded().svg()
    plot.hints.append(hint)
    assert b"Click me" not in plot.picture().recorded().svg()
    assert hint.isVisible()


def test_a_picture_fills_the_window_under_the_answer_until_escape(open_tab):
    tab = open_tab()
    before, plot = places(tab), tab.page.plot
    click(plot.fill_button)
    tab.grab()
    assert plot.width() > 0.95 * tab.width()
    assert plot.height() > 0.85 * tab.height()
    tab.page.show_answer("12 heads")
    assert tab.findChild(WholeWindow).findChild(Text).text() == "12 heads"
    assert "Seed 1" in plot.picture().caption
    press("Esc")
    assert places(tab) == before
    assert plot.isVisible()


def test_a_filling_picture_follows_its_steps_and_goes_back_with_the_last_of_them(open_tab):
    page = open_tab().page
    first, second = page.pictures
    click(first.fill_button)
    press("PgDown")
    assert (page.argument.index, page.isAncestorOf(first)) == (1, False)
    press("PgDown")
    assert (page.isAncestorOf(first), first.isVisible(), second.isVisible()) == (True, False, True)
    press("PgUp")
    assert first.isVisible()


def test_a_page_can_be_dropped_in_mid_run_and_while_it_fills_the_window(open_tab, qtbot):
    tab, began, may_end = open_tab(), threading.Event(), threading.Event()
    old = tab.page
    old.runner.call(lambda: (began.set(), may_end.wait(30)))
    qtbot.waitUntil(began.is_set)
    click(old.plot.fill_button)
    with qtbot.waitSignal(old.destroyed):
        tab.titles.rebuild(0)
    may_end.set()
    assert tab.page is not old
    assert tab.page.plot.visibleRegion().boundingRect() == tab.page.plot.rect()


def test_a_page_too_large_for_the_window_scrolls(open_tab):
    tab = open_tab()
    tab.page.layout().addWidget(QWidget(minimumWidth=3000))
    tab.grab()
    assert tab.minimumSizeHint().width() < 1280
