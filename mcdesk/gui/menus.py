"""The menu bar: the open tab's own menus, and the commands that hold on every tab."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, qVersion
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QMainWindow, QMenu, QMessageBox, QTabWidget

from mcdesk import __version__
from mcdesk.gui.appearance import Appearance
from mcdesk.gui.language import LanguageMenu
from mcdesk.gui.manual import CONTENTS, Manual
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.dialogs import message_box
from mcdesk.wording import say


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        tabs: QTabWidget,
        manual_pages: Sequence[str],
        appearance: Appearance,
        predict_box: QCheckBox,
    ) -> None:
        super().__init__(window)
        self._window, self._tabs, self._manual_pages = window, tabs, manual_pages
        self.manual: Manual | None = None
        self._charts = QMenu(say("Export a &Chart"), window)
        self.new_window_action = QAction(say("New W&indow"), window)
        self.new_window_action.setShortcut("Ctrl+Shift+N")
        self.close_action = QAction(say("C&lose Window"), window, visible=False)
        self.close_action.setShortcut("Ctrl+W")
        self.close_action.triggered.connect(window.close)
        self.quit_action = QAction(say("&Quit"), window)
        self.quit_action.setShortcut("Ctrl+Q")

        view = self._view = QMenu(say("&View"), window)
        appearance.fill(view)
        self.languages = LanguageMenu(window)
        view.addMenu(self.languages)
        view.addSeparator()
        for index in range(tabs.count()):
            key = f"Ctrl+{index + 1}"
            view.addAction(tabs.tabText(index), key, partial(tabs.setCurrentIndex, index))
        view.addSeparator()
        self.predict_action = view.addAction(say("&Hide the Answers"), "F9", predict_box.toggle)
        self.predict_action.setCheckable(True)
        predict_box.toggled.connect(self.predict_action.setChecked)
        self._pictures = view.addMenu(say("Fill the &Window With"))
        view.aboutToShow.connect(self._list_pictures)
        view.addAction(say("&Full Screen"), "F11", self._toggle_full_screen)

        self._help = QMenu(say("&Help"), window)
        self._help.addAction(say("Help for This &Tab"), "F1", self._explain_tab)
        self._help.addAction(say("&Manual"), partial(self._show_manual, CONTENTS))
        self._help.addAction(say("&About mcdesk"), self._show_about)

    def add_file_commands(self, file_menu: QMenu, exports: QMenu | None = None) -> None:
        exports = exports or file_menu
        exports.addMenu(self._charts)
        exports.aboutToShow.connect(self._list_charts)
        file_menu.addSeparator()
        file_menu.addActions([self.new_window_action, self.close_action, self.quit_action])

    def show_with(self, tabs_own: Sequence[QMenu]) -> None:
        """The keys of a menu that is off the bar do nothing, so no change happens out of sight."""
        bar = self._window.menuBar()
        wanted = [menu.menuAction() for menu in (*tabs_own, self._view, self._help)]
        if wanted != bar.actions():
            for action in bar.actions():
                bar.removeAction(action)
            bar.addActions(wanted)

    def _plots_on_show(self) -> list[Plot]:
        return [plot for plot in self._window.findChildren(Plot) if plot.isVisible()]

    def _list_charts(self) -> None:
        for action in self._charts.actions():
            self._charts.removeAction(action)
        for plot in self._plots_on_show():
            self._charts.addMenu(plot.export_menu())
        self._charts.setEnabled(not self._charts.isEmpty())

    def _list_pictures(self) -> None:
        self._pictures.clear()
        for plot in self._plots_on_show():
            self._pictures.addAction(plot.export_menu().title(), plot.fill_window)
        self._pictures.setEnabled(not self._pictures.isEmpty())

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _explain_tab(self) -> None:
        self._show_manual(self._manual_pages[self._tabs.currentIndex()])

    def _show_manual(self, page: str) -> None:
        self.manual = self.manual or Manual(self._window)
        self.manual.show_page(page)
        self.manual.show()
        self.manual.activateWindow()

    def _show_about(self) -> None:
        box = message_box(self._window, QMessageBox.Icon.NoIcon, f"mcdesk {__version__}")
        box.setWindowTitle(say("About mcdesk"))
        box.setIconPixmap(self._window.windowIcon().pixmap(64))
        box.setInformativeText(
            say(
                "Answers questions with Monte Carlo simulation.\n\n"
                "Built with Qt {version} for Python, NumPy, SciPy and pyqtgraph. The examples' "
                "results come from The Week in Chess, PGN Mentor and Lichess broadcasts.",
                version=qVersion(),
            )
        )
        box.open()
