"""The Tournament tab's actions, and the menus and tool bar that offer them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QToolBar, QToolButton, QWidget

from mcdesk.formats.examples import example, example_names
from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.crosstable.columns import Fact
from mcdesk.gui.tournament.crosstable.grid import Arrangement
from mcdesk.gui.tournament.crosstable.view import CrosstableView
from mcdesk.gui.tournament.dialogs.backtest import BacktestDialog
from mcdesk.gui.tournament.dialogs.head_to_head import HeadToHeadDialog
from mcdesk.gui.tournament.dialogs.model import ModelDialog
from mcdesk.gui.tournament.dialogs.pairings import PairingsDialog
from mcdesk.gui.tournament.dialogs.players import PlayersDialog
from mcdesk.gui.tournament.dialogs.rules import RulesDialog
from mcdesk.gui.tournament.dialogs.why import WhyDialog
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.publishing import Publisher
from mcdesk.gui.tournament.storage.files import Files
from mcdesk.gui.tournament.storage.history import recent_files

Key = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(
        self, tab: QWidget, view: CrosstableView, files: Files, publisher: Publisher
    ) -> None:
        super().__init__(tab)
        self._tab, self._view, self._files = tab, view, files
        self._viewpoint = view.table.viewpoint
        self._arrangements: dict[Arrangement, QAction] = {}
        self.tool_bar = QToolBar()
        self.export_menu = QMenu("&Export", tab)
        self.export_menu.addActions(publisher.actions)
        self.export_menu.addSeparator()
        self.export_menu.addActions(files.importer.export_actions)
        self.menus = [self._file_menu(), self._edit_menu(), self._tournament_menu()]
        export = QToolButton()
        export.setText("Export")
        export.setToolTip("A report, or the games in another format")
        export.setMenu(self.export_menu)
        export.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.tool_bar.addWidget(export)
        view.why_asked.connect(self._explain_order)

    def _file_menu(self) -> QMenu:
        menu, files = QMenu("&File", self._tab), self._files
        _add(menu, "&New Tournament…", files.new, Key.New)
        _add(menu, "&Open…", files.choose, Key.Open)
        self.recent_menu = menu.addMenu("Open &Recent")
        self.example_menu = menu.addMenu("Open Ex&ample")
        _add(menu, "Open from the Clip&board…", self._open_clipboard, "Ctrl+Shift+V")
        menu.addSeparator()
        menu.addActions([files.importer.update_action, files.importer.watch_action])
        menu.addSeparator()
        _add(menu, "&Save", files.save, Key.Save)
        _add(menu, "Sa&ve As…", files.save_as, "Ctrl+Shift+S")
        menu.addMenu(self.export_menu)
        menu.aboutToShow.connect(self._list_files)
        return menu

    def _edit_menu(self) -> QMenu:
        menu, history = QMenu("&Edit", self._tab), self._viewpoint.history
        undo, redo = (
            history.createUndoAction(menu, "&Undo"),
            history.createRedoAction(menu, "&Redo"),
        )
        undo.setShortcuts(Key.Undo)
        redo.setShortcuts(list({*QKeySequence.keyBindings(Key.Redo), QKeySequence("Ctrl+Y")}))
        for action in (undo, redo):  # on other tabs, these keys are not about the tournament
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self._tab.addAction(action)
            menu.addAction(action)
        menu.addSeparator()
        # The table takes these keys itself, so that other tables and fields keep them too.
        for title, key, slot in (
            ("&Copy", Key.Copy, self._view.copy),
            ("&Paste", Key.Paste, self._view.paste),
        ):
            _add(
                menu,
                f"{title}\t{QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)}",
                slot,
            )
        return menu

    def _tournament_menu(self) -> QMenu:
        menu, table, viewpoint = QMenu("&Tournament", self._tab), self._view.table, self._viewpoint
        views = QActionGroup(self)
        for arrangement, title, key, tip in (
            (Arrangement.BY_ROUND, "By &Round", "Ctrl+R", "A column for each round"),
            (Arrangement.BY_OPPONENT, "By &Opponent", "Ctrl+Shift+R", "The classic matrix"),
        ):
            action = self._tool(_add(menu, title, partial(table.arrange, arrangement), key), tip)
            action.setCheckable(True)
            action.setChecked(arrangement is table.arrangement)
            views.addAction(action)
            self._arrangements[arrangement] = action
        table.modelReset.connect(lambda: self._arrangements[table.arrangement].setChecked(True))
        _add(menu, "&Sort by Rank", partial(table.sort_by, Fact.RANK), "F5")
        self._separate(menu)
        self.what_if = _add(
            menu, "&What If", lambda: viewpoint.set_supposing(not viewpoint.supposing), "Ctrl+I"
        )
        self._tool(self.what_if, "Try out results without entering them").setCheckable(True)
        viewpoint.changed.connect(lambda: self.what_if.setChecked(viewpoint.supposing))
        _add(menu, "Wh&y This Order?…", self._explain_order)
        self._separate(menu)
        for title, dialog, tip in (
            ("&Players…", PlayersDialog, "Names, ratings, form and withdrawals"),
            ("P&airings…", PairingsDialog, "Who plays whom, and when"),
            ("R&ules…", RulesDialog, "Scoring, tie-breaks and play-off"),
            ("&Model…", ModelDialog, "Where the odds of each game come from"),
            ("&Head-to-Head…", HeadToHeadDialog, ""),
        ):
            action = _add(menu, title, partial(self._open, dialog))
            if tip:
                self._tool(action, tip)
        _add(menu, "How &Good Is the Model?…", self._backtest)
        return menu

    def _tool(self, action: QAction, tip: str) -> QAction:
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{tip} ({key})" if key else tip)
        action.setIconText(action.text().replace("&", "").removesuffix("…"))
        self.tool_bar.addAction(action)
        return action

    def _separate(self, menu: QMenu) -> None:
        menu.addSeparator()
        self.tool_bar.addSeparator()

    def _open(self, dialog: Callable[[Document, QWidget], QDialog]) -> None:
        dialog(self._viewpoint.document, self._tab).open()

    def _explain_order(self) -> None:
        WhyDialog(self._viewpoint, self._view.player, self._tab).open()

    def _backtest(self) -> None:
        BacktestDialog(self._viewpoint.shown.model, self._tab).open()

    def _open_clipboard(self) -> None:
        self._files.importer.open_text(QApplication.clipboard().text())

    def _list_files(self) -> None:
        self.recent_menu.clear()
        for path in recent_files():
            _add(
                self.recent_menu,
                literal(f"{path.name}   ({path.parent})"),
                partial(self._files.open, path),
            )
        self.recent_menu.setEnabled(not self.recent_menu.isEmpty())
        if self.example_menu.isEmpty():
            for title, name in sorted((example(name).name, name) for name in example_names()):
                _add(self.example_menu, literal(title), partial(self._files.open_example, name))


def _add(menu: QMenu, title: str, slot: Callable[[], object], key: Key | str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(key))
    action.triggered.connect(lambda: slot())
    return action
