"""What a newcomer finds in the menus and on the tool bar."""

from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication, QMenu, QTableView, QToolButton

from mcdesk.formats.saved.examples import example_names
from mcdesk.gui.shared.theme import DARK, apply_theme
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.tournament.game import Game
from tests.desk import press
from tests.gui.painted import contrast
from tests.tournaments import random_swiss


def entries(desk, *path):
    desk.choose(*path)
    actions = QApplication.activePopupWidget().actions()
    found = [a.text().replace("&", "") for a in actions if a.isVisible() and not a.isSeparator()]
    press(*["Esc"] * len(path))
    return found


def test_the_first_menus_are_short(desk):
    lengths = [len(entries(desk, title)) for title in ("File", "Tournament", "View")]
    assert lengths == [13, 9, 9]


def test_every_example_is_offered_and_the_latest_first(desk):
    latest = entries(desk, "File", "Open Example")[:-1]
    earlier = entries(desk, "File", "Open Example", "Earlier Years")
    assert "FIDE Candidates 2026" in latest
    assert "FIDE Candidates 2024" in earlier
    assert len({*latest, *earlier}) == len(example_names())


def test_set_up_leads_to_the_rules(desk):
    (button,) = (b for b in desk.tab.findChildren(QToolButton) if b.text() == "Set Up")
    menu: QMenu = button.menu()
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    press("u")
    desk.dialog(RulesDialog).reject()


def test_a_dark_table_has_a_quiet_grid_and_plain_check_boxes(desk):
    apply_theme(DARK)
    desk.choose("Tournament", "Players")
    dialog = desk.dialog()
    view = next(each for each in dialog.findChildren(QTableView) if each.isVisible())
    column = next(at for at, field in enumerate(view.model().fields) if field.is_ticked)
    cell = view.visualRect(view.model().index(2, column))
    assert contrast(view.viewport(), cell) > 3
    assert contrast(view.viewport(), QRect(cell.right() - 4, cell.top(), 6, cell.height() + 2)) < 2
    dialog.reject()


def test_a_round_that_was_begun_by_hand_offers_to_pair_the_rest(desk):
    event = random_swiss(1, 8, 3, 0)
    desk.load(replace(event, games=(Game(0, 1, round=1),), byes=()))
    button = desk.tab.round_panel.pair_button
    assert (button.isVisible(), button.text()) == (True, "Pair Round 1")
