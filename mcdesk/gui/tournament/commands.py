"""The Tournament tab's actions, and the menus and tool bar that offer them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QToolBar, QToolButton, QWidget

from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.dialogs.head_to_head import HeadToHeadDialog
from mcdesk.gui.tournament.dialogs.model import ModelDialog
from mcdesk.gui.tournament.dialogs.pairings import PairingsDialog
from mcdesk.gui.tournament.dialogs.place_ranges import PlaceRangesDialog
from mcdesk.gui.tournament.dialogs.players import PlayersDialog
from mcdesk.gui.tournament.dialogs.prizes import PrizesDialog
from mcdesk.gui.tournament.dialogs.rating_and_norms import RatingAndNormsDialog
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.dialogs.why import WhyDialog
from mcdesk.gui.tournament.file_menu import FileMenu
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.swiss_commands import SwissCommands
from mcdesk.gui.tournament.widgets import add_action
from mcdesk.wording import say

Key = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(
        self, tab: QWidget, view: CrosstableView, player: Callable[[], int], file_menu: FileMenu
    ) -> None:
        super().__init__(tab)
        self._tab, self._view, self._document = tab, view, view.table.document
        self._player = player  # the one under the cursor
        self.tool_bar = QToolBar()
        self.swiss = SwissCommands(tab, view)
        self._table, set_up = self._table_menu(), self._set_up_menu()
        self._after_arrangements = self.tool_bar.addSeparator()
        self.menus = [file_menu, self._edit_menu(), self._tournament_menu(set_up)]
        self._menu_tool(set_up, say("Set Up"), say("The players, the rules, prizes and the model"))
        tip = say("A card, a sheet, a report, or the games in another format")
        self._menu_tool(file_menu.exports, say("Export"), tip)
        view.why_asked.connect(self._explain_order)
        view.table.modelReset.connect(self._show_arrangement)
        self._show_arrangement()
        self._document.follow(self._follow)

    def _edit_menu(self) -> QMenu:
        menu = QMenu(say("&Edit"), self._tab)
        self._undo = add_action(menu, "", self._document.undo)
        self._redo = add_action(menu, "", self._document.redo)
        self._undo.setShortcuts(Key.Undo)
        self._redo.setShortcuts(list({*QKeySequence.keyBindings(Key.Redo), QKeySequence("Ctrl+Y")}))
        for action in (self._undo, self._redo):  # on other tabs, the keys are not about this one
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self._tab.addAction(action)
        menu.addSeparator()
        # The table takes these keys itself, so that other tables and fields keep them too.
        self._copy_and_paste = [
            add_action(menu, f"{say('&Copy')}\t{_spelled(Key.Copy)}", self._view.copy),
            add_action(menu, f"{say('&Paste')}\t{_spelled(Key.Paste)}", self._view.paste),
        ]
        return menu

    def _tournament_menu(self, set_up: QMenu) -> QMenu:
        menu = QMenu(say("&Tournament"), self._tab)
        self.what_if = add_action(menu, say("&What If"), self._toggle_what_if, "Ctrl+I")
        self._tool(self.what_if, say("Try out results without entering them")).setCheckable(True)
        menu.addMenu(self._table)
        for actions in (self.swiss.actions, set_up.actions()):
            menu.addSeparator()
            menu.addActions(actions)
        add_action(menu, say("&Head-to-Head…"), partial(self._open, HeadToHeadDialog))
        add_action(menu, say("How &Good Is the Model?…"), self._backtest)
        return menu

    def _table_menu(self) -> QMenu:
        menu, table = QMenu(say("Ta&ble"), self._tab), self._view.table
        self._by_round = add_action(
            menu, say("By &Round"), partial(table.arrange, by_round=True), "Ctrl+R"
        )
        self._by_opponent = add_action(
            menu, say("By &Opponent"), partial(table.arrange, by_round=False), "Ctrl+Shift+R"
        )
        arrangements = QActionGroup(self)
        for action, tip in (
            (self._by_round, say("A column for each round")),
            (self._by_opponent, say("The classic matrix")),
        ):
            arrangements.addAction(self._tool(action, tip)).setCheckable(True)
        menu.addSeparator()
        add_action(menu, say("&Sort by Rank"), partial(table.sort_by, PlayerColumn.RANK), "F5")
        self._why = add_action(menu, say("Wh&y This Order?…"), self._explain_order)
        return menu

    def _set_up_menu(self) -> QMenu:
        menu = QMenu(self._tab)
        add_action(menu, say("&Players…"), self._edit_players)
        self._pairings = add_action(menu, say("P&airings…"), partial(self._open, PairingsDialog))
        add_action(menu, say("R&ules…"), partial(self._open, RulesDialog))
        goals = menu.addMenu(say("Pri&zes, Places and Norms"))
        add_action(goals, say("Pri&zes…"), partial(self._open, PrizesDialog))
        add_action(goals, say("Pla&ces That Matter…"), partial(self._open, PlaceRangesDialog))
        add_action(goals, say("Rat&ing and Norms…"), partial(self._open, RatingAndNormsDialog))
        menu.addSeparator()
        add_action(menu, say("&Model…"), partial(self._open, ModelDialog))
        return menu

    def _tool(self, action: QAction, tip: str) -> QAction:
        key = _spelled(action.shortcut())
        action.setToolTip(say("{tip} ({key})", tip=tip, key=key) if key else tip)
        action.setIconText(action.text().replace("&", "").replace("…", ""))
        self.tool_bar.addAction(action)
        return action

    def _menu_tool(self, menu: QMenu, title: str, tip: str) -> None:
        button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setText(title)
        button.setToolTip(tip)
        button.setMenu(menu)
        self.tool_bar.addWidget(button)

    def _follow(self, snapshot: Snapshot) -> None:
        history = snapshot.what_if or snapshot.edits
        past, future = (steps[-1][1] if steps else "" for steps in (history.past, history.future))
        self._undo.setText(say("&Undo {edit}", edit=literal(past)) if past else say("&Undo"))
        self._redo.setText(say("&Redo {edit}", edit=literal(future)) if future else say("&Redo"))
        self._undo.setEnabled(bool(history.past))
        self._redo.setEnabled(bool(history.future))
        self.what_if.setChecked(snapshot.supposing)
        scene = snapshot.scene
        # In a large Swiss it would be almost empty.
        has_matrix = not (
            scene.is_large and scene.shown.system.pairs_by_round and any(scene.rounds)
        )
        for action in (self._by_round, self._by_opponent, self._after_arrangements):
            action.setVisible(has_matrix and not scene.present.system.has_bracket)
        self._why.setVisible(scene.present.system.has_standings)
        for action in (self._table.menuAction(), self._pairings):
            action.setVisible(not scene.present.system.has_bracket)
        for action in self._copy_and_paste:
            action.setVisible(not scene.shows_bracket)

    def _show_arrangement(self) -> None:
        (self._by_round if self._view.table.layout.by_round else self._by_opponent).setChecked(True)

    def _toggle_what_if(self) -> None:
        self._document.set_supposing(not self._document.snapshot.supposing)

    def _open(self, dialog: Callable[[Document, QWidget], QDialog]) -> None:
        dialog(self._document, self._tab).open()

    def _edit_players(self) -> None:
        player = self._player() if self._document.snapshot.scene.is_large else 0
        PlayersDialog(self._document, self._tab, player).open()

    def _explain_order(self) -> None:
        WhyDialog(self._document.snapshot.scene, self._player(), self._tab).open()

    def _backtest(self) -> None:
        from mcdesk.gui.tournament.dialogs.backtest import BacktestDialog  # slow to load

        BacktestDialog(self._document.tournament, self._tab).open()


def _spelled(key: Key | QKeySequence) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
