"""What holds for every step of every page."""

import re

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from mcdesk.buffon.classroom import Classroom, PupilGroup
from tests.gui.painted import painted_texts, visible_plots
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated

CLASS = Classroom(
    (
        PupilGroup("A", 100, 90),
        PupilGroup("B", 100, 61),
        PupilGroup("C", 1, 2),
        PupilGroup("D", 1, 0),
    )
)
ANSWERS = re.compile(r"63\.[67]|0\.63|2/π|3\.1\d\d\d|87 million|1\.37%|28\.9%|too far off")


@pytest.fixture
def tour(settle, qtbot):
    def tour(tab):
        for index in range(tab.titles.count()):
            page = tab.open_page(index)
            settle(page)
            if index == 0:
                qtbot.waitUntil(lambda page=page: not page.floor.frames.isActive())
            for step in range(len(page.argument.steps) if index > 1 else 1):
                if index > 1:
                    page.argument.go_to(step)
                if index == 2:
                    page.wire.bending.setCurrentTime(page.wire.bending.duration())
                QApplication.processEvents()
                yield page

    return tour


def test_every_word_can_be_translated(pseudo_language, lesson, open_tab, tour, click):
    lesson.keep(CLASS)
    tab, texts = open_tab(), []
    for page in tour(tab):
        for plot in visible_plots(page):
            # Painted text is cut into runs where the brackets need another font.
            texts += [" ".join(painted_texts(plot)), plot.picture().title, plot.picture().caption]
    click(tab.open_page(1).buttons.paper_button)
    assert tab.findChild(QDialog)
    assert untranslated([*texts, *texts_of(tab)]) == []


def test_every_export_states_its_settings_and_its_seed(tab, tour):
    for page in tour(tab):
        for plot in visible_plots(page):
            header, caption = plot.exported_table().header, plot.picture().caption
            assert {"length", "needle_length"} & set(header)
            assert ("seed" in header) == ("Seed 1" in caption) == (page.run_bar is not None)


def test_while_the_class_predicts_no_page_shows_an_answer_or_a_throw(lesson, open_tab, tour):
    lesson.keep(CLASS)
    lesson.set_predicting(True)
    tab = open_tab()
    for page in tour(tab):
        assert page.headline.text().endswith("?")
        assert not page.run_bar or not page.run_bar.status.text()
        texts = [label.text() for label in page.findChildren(QLabel) if label.isVisible()]
        for plot in visible_plots(page):
            texts += painted_texts(plot) if plot is not getattr(page, "claim", None) else []
        assert not ANSWERS.findall(" ".join(texts))
    needles, real = tab.open_page(0), tab.open_page(1)
    assert needles.shown.throws == 0
    assert [real.model.index(0, column).data() for column in range(5)] == ["A", "100", "90", "", ""]
    assert real.formula.accessibleDescription() == "(151 crossings) / (201 throws)\n?\n"
    lesson.set_predicting(False)
    assert real.model.index(0, 4).data() == "⚠ too far off"
    assert not any(page.headline.text().endswith("?") for page in tour(tab))


def test_a_prediction_is_tried_step_by_step_and_hiding_keeps_the_place(
    tab, lesson, open_tab, click, settle
):
    tab.open_page(3).argument.go_to(1)
    lesson.set_predicting(True)
    page = open_tab().page
    assert (page.argument.index, page.again_button.text()) == (1, "Throw")
    click(page.again_button)
    settle(page)
    assert (len(page.estimates.table().rows), page.argument.words[-1]) == (100, "?")
    click(page.argument.next_button)
    assert page.intervals.table().rows == []
    lesson.set_predicting(False)
    settle(page)
    assert len(page.intervals.table().rows) == 100
