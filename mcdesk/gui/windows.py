"""The app's windows. Each has a tournament of its own, and they start and quit together."""

import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication

from mcdesk.gui.appearance import Appearance
from mcdesk.gui.language import preferred_language, speak
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.dialogs.dialog import open_dialog
from mcdesk.gui.tournament.files import recent
from mcdesk.gui.tournament.files.importer import Imported
from mcdesk.gui.window import Window
from mcdesk.wording import say
from mcdesk.wording.language import language

CASCADE = QPoint(5 * GAP, 5 * GAP)


class Windows(QObject):
    def __init__(self, build: Callable[[Appearance, int], Window] = Window) -> None:
        super().__init__()
        self._build, self._appearance = build, Appearance(self)
        self._is_quitting = False
        self.all: list[Window] = []  # the last one stays here after it has closed

    @property
    def active(self) -> Window:
        return next((window for window in self.all if window.isActiveWindow()), self.all[-1])

    def add(self) -> Window:
        """It shows the first example."""
        taken = {window.number for window in self.all}
        window = self._connected(next(n for n in itertools.count() if n not in taken))
        if self.all:
            window.open_tab("tournament")
            if not window.has_stored_place:
                window.move(self.active.pos() + CASCADE)
        self.all.append(window)
        self._follow_count()
        window.show()
        window.activateWindow()
        return window

    def open_file(self, path: Path) -> None:
        self.active.open_file(path)

    def quit(self) -> None:
        """Every window is asked before any closes, so that Cancel leaves them all."""
        if not self._has_dialog_open() and all(window.may_close() for window in self.all):
            self._is_quitting = True  # so they all come back at the next start
            for window in reversed(self.all):
                window.close_unasked()

    def keep_work(self) -> bool:
        """Whether what is unsaved is now safe from a crash."""
        safe = [window.keep_work() for window in self.all if not window.has_closed]
        return all(safe)

    def stop_work(self) -> None:
        for window in self.all:
            window.stop_work()
        for runner in self.findChildren(Runner):
            runner.shut_down()

    def _connected(self, number: int) -> Window:
        window = self._build(self._appearance, number)
        files = window.tournament.files
        files.shown_elsewhere = partial(self._show_file, window)
        files.came_to_file.connect(self._remember)
        files.importer.imported_for_new_window.connect(self._take_imported)
        window.menus.new_window_action.triggered.connect(self.add)
        window.menus.quit_action.triggered.connect(self.quit)
        window.menus.languages.chosen.connect(
            self._change_language, Qt.ConnectionType.QueuedConnection
        )
        window.closed.connect(self._let_go)
        return window

    def _has_dialog_open(self) -> bool:
        """It may hold typing, so it is brought forward."""
        for window in self.all:
            if dialog := open_dialog(window):
                _bring_forward(window)
                dialog.activateWindow()
                return True
        return False

    def _change_language(self) -> None:
        """A widget keeps the words that it was built with, so new windows take over the work."""
        code, active = preferred_language(), self.active
        if code == language().code or self._has_dialog_open():
            return
        if not all(window.tournament.may_stop() for window in self.all):
            return
        speak(code)
        for old in sorted(self.all, key=lambda window: window is active):
            old.save_layout()
            old.keep_work()
            new = self._connected(old.number)
            self.all.insert(self.all.index(old), new)
            new.show()
            old.hide()  # which frees the files that it keeps up to date
            new.take_over(old)
            old.close_unasked()
            new.activateWindow()

    def _take_imported(self, imported: Imported) -> None:
        self.add().tournament.files.take_imported(imported)

    def _show_file(self, asker: Window, path: Path) -> bool:
        """Two windows on one file would each save over the other."""
        for window in self.all:
            if window is not asker and window.tournament.files.saver.is_own(path):
                note = say("{file} is already open in another window.", file=path.name)
                asker.tournament.banner.show_note(note)
                window.open_tab("tournament")
                _bring_forward(window)
                return True
        return False

    def _let_go(self, window: Window) -> None:
        if len(self.all) > 1 and not self._is_quitting:
            self.all.remove(window)
            for runner in window.findChildren(Runner):  # the other windows must not wait for them
                runner.retire(self)
            window.deleteLater()
            self._follow_count()
            self._remember()

    def _follow_count(self) -> None:
        for window in self.all:
            window.menus.close_action.setVisible(len(self.all) > 1)

    def _remember(self) -> None:
        recent.remember_windows([window.tournament.files.come_back_to for window in self.all])


def _bring_forward(window: Window) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    QApplication.alert(window)  # where the desktop lets no window take the keyboard
