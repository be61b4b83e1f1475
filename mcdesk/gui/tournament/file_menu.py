"""The Tournament tab's File menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from mcdesk.formats.saved.examples import example_names, example_title, is_latest_edition
from mcdesk.gui.shared.labels import literal
from mcdesk.gui.tournament.files.recent import recent_files
from mcdesk.gui.tournament.files.storage import Storage
from mcdesk.gui.tournament.widgets import add_action
from mcdesk.wording import say

Key = QKeySequence.StandardKey


class FileMenu(QMenu):
    def __init__(
        self,
        tab: QWidget,
        files: Storage,
        print_action: QAction,
        export_groups: Sequence[Sequence[QAction]],
    ) -> None:
        super().__init__(say("&File"), tab)
        self._files = files
        add_action(self, say("&New Tournament…"), files.new, Key.New)
        add_action(self, say("&Open…"), files.choose, Key.Open)
        add_action(self, say("Open an A&ddress or Broadcast…"), files.choose_address, "Ctrl+L")
        add_action(self, say("Open from the Clip&board…"), self._open_clipboard, "Ctrl+Shift+V")
        self._examples = self.addMenu(say("Open Ex&ample"))
        self._recent = self.addMenu(say("Open &Recent"))
        self.addSeparator()
        self.addActions([files.updater.update_action, files.following.action])
        self.addSeparator()
        add_action(self, say("&Save"), files.saver.save, Key.Save)
        add_action(self, say("Sa&ve As…"), files.saver.save_as, "Ctrl+Shift+S")
        self.addAction(print_action)
        self.exports = self.addMenu(say("&Export"))
        for group in export_groups:
            self.exports.addActions(group)
            self.exports.addSeparator()
        self.aboutToShow.connect(self._list_recent)
        self._examples.aboutToShow.connect(self._list_examples)

    def _open_clipboard(self) -> None:
        self._files.importer.open_text(QApplication.clipboard().text())

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            title = literal(f"{path.name}   ({path.parent})")
            add_action(self._recent, title, partial(self._files.open, path))
        self._recent.menuAction().setVisible(not self._recent.isEmpty())

    def _list_examples(self) -> None:
        if not self._examples.isEmpty():
            return
        earlier = QMenu(say("&Earlier Years"), self._examples)
        for title, name in sorted((example_title(name), name) for name in example_names()):
            menu = self._examples if is_latest_edition(name) else earlier
            add_action(menu, literal(title), partial(self._files.open_example, name))
        self._examples.addSeparator()
        self._examples.addMenu(earlier)
