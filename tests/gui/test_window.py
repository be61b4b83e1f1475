import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QMessageBox,
    QWidget,
)

from mcdesk.gui.failed_start import start_plainly
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.charts.whole_window import WholeWindow
from mcdesk.gui.shared.theme import DARK, theme
from mcdesk.gui.unexpected_errors import ErrorReporter
from tests.desk import answering, click, press
from tests.gui.texts import texts_of
from tests.pseudo_language import untranslated


def test_theme_text_size_and_tab_are_remembered(open_desk):
    desk = open_desk()
    headline = desk.tab.summary.headline
    usual, usual_headline = QApplication.font(), headline.font().pointSizeF()
    press("Ctrl+=", "Ctrl+=")
    assert headline.font().pointSizeF() == pytest.approx(usual_headline + 0.3 * usual.pointSizeF())
    desk.settle()
    desk.choose("View", "Colours", "Dark")
    desk.focus()
    press("Ctrl+4")
    desk.window.close()
    QApplication.setFont(usual)
    again = open_desk()
    assert QApplication.font().pointSizeF() == pytest.approx(1.3 * usual.pointSizeF())
    assert (theme(), again.window.tabs.currentIndex()) == (DARK, 3)


def test_during_a_lesson_nothing_speaks_of_chess_or_changes_the_tournament(desk):
    press("1")
    before = desk.event
    press("Ctrl+4", "Ctrl+Z", "Ctrl+I", "Ctrl+Shift+V")
    assert (desk.window.current_tab, desk.event) == ("basics", before)
    assert desk.window.windowTitle() == "Basics[*] – mcdesk"
    assert not desk.window.isWindowModified()
    assert [menu.text() for menu in desk.window.menuBar().actions()] == ["&File", "&View", "&Help"]
    press("Ctrl+1")
    assert desk.window.windowTitle().startswith(before.name)
    assert "&Tournament" in [menu.text() for menu in desk.window.menuBar().actions()]


def test_the_file_menu_exports_the_charts_on_show(desk, tmp_path):
    desk.settle()
    with answering(tmp_path / "chart.csv"):
        desk.choose("File", "Export", "Export a Chart", "Chance of winning", "Save Data")
    desk.settle()
    assert (tmp_path / "chart.csv").read_text("utf-8-sig").startswith("after_round,trials")


@pytest.mark.parametrize("tab", range(4))
def test_every_control_has_a_name_for_screen_readers(desk, tab):
    press(f"Ctrl+{tab + 1}")
    controls = [
        widget
        for widget in desk.window.tabs.currentWidget().findChildren(QWidget)
        if isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox)
        and widget.isVisible()
        and widget.focusPolicy() is not Qt.FocusPolicy.NoFocus
    ]
    assert controls
    assert [w for w in controls if not (w.accessibleName() or w.property("text"))] == []


def test_the_frame_says_everything_through_wording(pseudo_language, desk):
    window = desk.window
    window.open_tab("basics")
    window.findChild(Plot).export_menu()
    next(plot for plot in window.findChildren(Plot) if plot.isVisible()).fill_window()
    for menu in window.menuBar().actions():
        menu.menu().aboutToShow.emit()
    for action in window.menuBar().actions()[-1].menu().actions():
        action.trigger()  # the manual, and About
    ErrorReporter(lambda: window, lambda: True)._tell("1")
    window.banner.show_problem(start_plainly())
    boxes, manual = window.findChildren(QMessageBox), window.menus.manual
    parts = [*(menu.menu() for menu in window.menuBar().actions()), *boxes]
    parts += [
        window.predict_box,
        window.banner,
        window.tabs.tabBar(),
        window.findChild(WholeWindow),
    ]
    texts = [text for part in parts for text in texts_of(part)]
    texts += [window.windowTitle(), manual.windowTitle(), manual.pages.item(0).text()]
    assert len(boxes) == 2
    assert untranslated(texts) == []
    for box in boxes:
        box.close()


def test_every_chart_of_the_tournament_fills_the_window_and_goes_back(desk):
    answers, filled = desk.tab.answers, 0
    for index in range(answers.count()):
        answers.setCurrentIndex(index)
        desk.settle()
        for plot in [each for each in answers.findChildren(Plot) if each.isVisible()]:
            desk.window.grab()  # which first carries out any pending layout
            parent, size = plot.parent(), plot.size()
            click(plot.fill_button)
            desk.window.grab()
            assert plot.width() > 0.9 * desk.window.width()
            press("Esc")
            desk.window.grab()
            assert (plot.parent(), plot.size(), plot.isVisible()) == (parent, size, True)
            filled += 1
    assert filled >= 3
