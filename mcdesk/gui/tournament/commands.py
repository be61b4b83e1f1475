"""The Tournament tab's actions, and the menus and tool bar that offer them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QToolBar, QToolButton, QWidget

from mcdesk.formats.saved.examples import example, example_names
from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.crosstable.layout import PlayerColumn
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.dialogs.backtest import BacktestDialog
from mcdesk.gui.tournament.dialogs.head_to_head import HeadToHeadDialog
from mcdesk.gui.tournament.dialogs.model import ModelDialog
from mcdesk.gui.tournament.dialogs.pairings import PairingsDialog
from mcdesk.gui.tournament.dialogs.place_ranges import PlaceRangesDialog
from mcdesk.gui.tournament.dialogs.players import PlayersDialog
from mcdesk.gui.tournament.dialogs.prizes import PrizesDialog
from mcdesk.gui.tournament.dialogs.rating_and_norms import RatingAndNormsDialog
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.dialogs.why import WhyDialog
from mcdesk.gui.tournament.files.recent import recent_files
from mcdesk.gui.tournament.files.storage import Storage
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.gui.tournament.swiss_commands import SwissCommands
from mcdesk.wording import say

Key = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(
        self,
        tab: QWidget,
        view: CrosstableView,
        player: Callable[[], int],
        files: Storage,
        export_actions: Sequence[Sequence[QAction]],
        print_action: QAction,
    ) -> None:
        super().__init__(tab)
        self._tab, self._view, self._files, self._document = tab, view, files, view.table.document
        self._player = player  # the one under the cursor
        self._not_in_a_bracket: list[QAction] = []
        self.tool_bar = QToolBar()
        self.export_menu = QMenu(say("&Export"), tab)
        for group in export_actions:
            self.export_menu.addActions(group)
            self.export_menu.addSeparator()
        self.swiss = SwissCommands(tab, view)
        self.menus = [self._file_menu(print_action), self._edit_menu(), self._tournament_menu()]
        export = QToolButton()
        export.setText(say("Export"))
        export.setToolTip(say("A card, a sheet, a report, or the games in another format"))
        export.setMenu(self.export_menu)
        export.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.tool_bar.addWidget(export)
        view.why_asked.connect(self._explain_order)
        view.table.modelReset.connect(self._show_arrangement)
        self._show_arrangement()
        self._document.follow(self._follow)

    def _file_menu(self, print_action: QAction) -> QMenu:
        menu, files = QMenu(say("&File"), self._tab), self._files
        _add(menu, say("&New Tournament…"), files.new, Key.New)
        _add(menu, say("&Open…"), files.choose, Key.Open)
        self.recent_menu = menu.addMenu(say("Open &Recent"))
        self.example_menu = menu.addMenu(say("Open Ex&ample"))
        _add(menu, say("Open from the Clip&board…"), self._open_clipboard, "Ctrl+Shift+V")
        _add(menu, say("Open an A&ddress or Broadcast…"), files.choose_address, "Ctrl+L")
        menu.addSeparator()
        menu.addActions([files.updater.update_action, files.following.action])
        menu.addSeparator()
        _add(menu, say("&Save"), files.saver.save, Key.Save)
        _add(menu, say("Sa&ve As…"), files.saver.save_as, "Ctrl+Shift+S")
        menu.addAction(print_action)
        menu.addMenu(self.export_menu)
        menu.aboutToShow.connect(self._list_files)
        return menu

    def _edit_menu(self) -> QMenu:
        menu = QMenu(say("&Edit"), self._tab)
        self._undo = _add(menu, "", self._document.undo)
        self._redo = _add(menu, "", self._document.redo)
        self._undo.setShortcuts(Key.Undo)
        self._redo.setShortcuts(list({*QKeySequence.keyBindings(Key.Redo), QKeySequence("Ctrl+Y")}))
        for action in (self._undo, self._redo):  # on other tabs, the keys are not about this one
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self._tab.addAction(action)
        menu.addSeparator()
        # The table takes these keys itself, so that other tables and fields keep them too.
        self._not_in_a_bracket += [
            _add(menu, f"{say('&Copy')}\t{_spelled(Key.Copy)}", self._view.copy),
            _add(menu, f"{say('&Paste')}\t{_spelled(Key.Paste)}", self._view.paste),
        ]
        return menu

    def _tournament_menu(self) -> QMenu:
        menu, table, document = (
            QMenu(say("&Tournament"), self._tab),
            self._view.table,
            self._document,
        )
        self._by_round = _add(
            menu, say("By &Round"), partial(table.arrange, by_round=True), "Ctrl+R"
        )
        self._by_opponent = _add(
            menu, say("By &Opponent"), partial(table.arrange, by_round=False), "Ctrl+Shift+R"
        )
        arrangements = QActionGroup(self)
        for action, tip in (
            (self._by_round, say("A column for each round")),
            (self._by_opponent, say("The classic matrix")),
        ):
            arrangements.addAction(self._tool(action, tip)).setCheckable(True)
        sort = _add(menu, say("&Sort by Rank"), partial(table.sort_by, PlayerColumn.RANK), "F5")
        self._not_in_a_bracket.append(sort)
        self._after_arrangements = self._separate(menu)
        self.what_if = _add(
            menu,
            say("&What If"),
            lambda: document.set_supposing(not document.snapshot.supposing),
            "Ctrl+I",
        )
        self._tool(self.what_if, say("Try out results without entering them")).setCheckable(True)
        self._why = _add(menu, say("Wh&y This Order?…"), self._explain_order)
        menu.addSeparator()
        menu.addActions(self.swiss.actions)
        self._separate(menu)
        players = _add(menu, say("&Players…"), self._edit_players)
        self._tool(players, say("Names, ratings, form and withdrawals"))
        self._pairings = _add(menu, say("P&airings…"), partial(self._open, PairingsDialog))
        self._tool(self._pairings, say("Who plays whom, and when"))
        for title, dialog, tip in (
            (say("R&ules…"), RulesDialog, say("Scoring, tie-breaks and play-off")),
            (say("&Model…"), ModelDialog, say("Where the odds of each game come from")),
        ):
            self._tool(_add(menu, title, partial(self._open, dialog)), tip)
        _add(menu, say("Pri&zes…"), partial(self._open, PrizesDialog))
        _add(menu, say("Pla&ces That Matter…"), partial(self._open, PlaceRangesDialog))
        _add(menu, say("Rat&ing and Norms…"), partial(self._open, RatingAndNormsDialog))
        menu.addSeparator()
        _add(menu, say("&Head-to-Head…"), partial(self._open, HeadToHeadDialog))
        _add(menu, say("How &Good Is the Model?…"), self._backtest)
        return menu

    def _tool(self, action: QAction, tip: str) -> QAction:
        key = _spelled(action.shortcut())
        action.setToolTip(say("{tip} ({key})", tip=tip, key=key) if key else tip)
        action.setIconText(action.text().replace("&", "").replace("…", ""))
        self.tool_bar.addAction(action)
        return action

    def _separate(self, menu: QMenu) -> QAction:
        menu.addSeparator()
        return self.tool_bar.addSeparator()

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
        self._pairings.setVisible(not scene.present.system.has_bracket)
        for action in self._not_in_a_bracket:
            action.setVisible(not scene.shows_bracket)

    def _show_arrangement(self) -> None:
        (self._by_round if self._view.table.layout.by_round else self._by_opponent).setChecked(True)

    def _open(self, dialog: Callable[[Document, QWidget], QDialog]) -> None:
        dialog(self._document, self._tab).open()

    def _edit_players(self) -> None:
        player = self._player() if self._document.snapshot.scene.is_large else 0
        PlayersDialog(self._document, self._tab, player).open()

    def _explain_order(self) -> None:
        WhyDialog(self._document.snapshot.scene, self._player(), self._tab).open()

    def _backtest(self) -> None:
        BacktestDialog(self._document.tournament, self._tab).open()

    def _open_clipboard(self) -> None:
        self._files.importer.open_text(QApplication.clipboard().text())

    def _list_files(self) -> None:
        self.recent_menu.clear()
        for path in recent_files():
            title = literal(f"{path.name}   ({path.parent})")
            _add(self.recent_menu, title, partial(self._files.open, path))
        self.recent_menu.setEnabled(not self.recent_menu.isEmpty())
        if self.example_menu.isEmpty():
            for title, name in sorted((example(name).name, name) for name in example_names()):
                _add(self.example_menu, literal(title), partial(self._files.open_example, name))


def _add(menu: QMenu, title: str, slot: Callable[[], object], key: Key | str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: slot())
    return action


def _spelled(key: Key | QKeySequence) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
