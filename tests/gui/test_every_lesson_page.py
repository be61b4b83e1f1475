"""What must hold on each page of the lesson tabs, whichever pages there are."""

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QScrollArea

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.fields import DecimalField, WholeChoice, WholeField
from mcdesk.gui.shared.lessons.argument import Argument
from mcdesk.gui.window import DESIGN_SIZE, NAMES
from tests.desk import press

pytestmark = pytest.mark.parametrize("name", NAMES[1:])


def every_step(tab):
    for index in range(tab.titles.count()):
        page = tab.open_page(index)
        argument = page.findChild(Argument)
        for step in range(len(argument.steps) if argument else 1):
            if argument:
                argument.go_to(step)
            yield page


@pytest.mark.parametrize("in_dutch", [False, True], ids=["English", "Dutch"])
def test_at_the_largest_text_every_step_fits_a_projector(request, in_dutch, name):
    if in_dutch:
        request.getfixturevalue("dutch")
    desk = request.getfixturevalue("desk")
    press(*["Ctrl+="] * 5)
    tab = desk.window.open_tab(name)
    for page in every_step(tab):
        desk.window.grab()  # which first carries out any pending layout
        assert desk.window.size() == DESIGN_SIZE
        for area in (desk.window.tabs.currentWidget(), tab.titles.currentWidget()):
            assert isinstance(area, QScrollArea)
            assert area.widget().size() == area.viewport().size(), page.headline.text()
    titles = tab.titles.tabBar()
    assert titles.width() >= titles.sizeHint().width()


def test_no_other_window_flashes_up_and_takes_the_keyboard(desk, name):
    for _ in every_step(desk.window.open_tab(name)):
        QApplication.processEvents()
        assert QApplication.activeWindow() is desk.window
        assert QApplication.focusWidget()


def test_hidden_answers_leave_a_question_and_no_field_can_misread(desk, name):
    desk.window.predict_box.setChecked(True)
    for page in every_step(desk.window.open_tab(name)):
        assert page.headline.text().endswith("?")
        spin_boxes = page.findChildren(QAbstractSpinBox)
        assert all(isinstance(box, WholeField | DecimalField) for box in spin_boxes)
        editable = [box for box in page.findChildren(QComboBox) if box.isEditable()]
        assert all(isinstance(box, WholeChoice) for box in editable)


def test_every_picture_fills_the_window_and_its_exports_state_the_seed(desk, name):
    desk.window.lesson.set_seed(4711)
    seen = set()
    for page in every_step(desk.window.open_tab(name)):
        for plot in [each for each in page.findChildren(Plot) if each.isVisible()]:
            if plot not in seen:
                seen.add(plot)
                plot.fill_window()
                desk.window.grab()
                assert plot.width() > 0.9 * DESIGN_SIZE.width(), plot.name
                assert plot.height() > 0.7 * DESIGN_SIZE.height(), plot.name
                if page.run_bar:
                    assert "Seed 4711" in plot.picture().caption
                    assert "seed" in plot.exported_table().header
                plot.fill_window()
                assert page.isAncestorOf(plot)
    assert seen
