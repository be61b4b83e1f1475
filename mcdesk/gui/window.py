"""The main window: four tabs under one menu bar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, qVersion
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QSplitter, QTabWidget

from mcdesk import __version__
from mcdesk.gui.appearance import Appearance
from mcdesk.gui.lessons import LESSONS, LessonTab
from mcdesk.gui.manual import CONTENTS, Manual
from mcdesk.gui.shared.lesson import Lesson
from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.preferences import preferences
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.tab import TournamentTab

DESIGN_SIZE = QSize(1280, 720)

ABOUT = f"""<h3>mcdesk {__version__}</h3>
<p>Answers questions with Monte Carlo simulation.</p>
<p>Built with Qt {qVersion()} for Python, NumPy, SciPy and pyqtgraph. The examples' results come
from The Week in Chess, PGN Mentor and Lichess broadcasts.</p>"""


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        view_menu = QMenu("&View", self)
        Appearance(view_menu)  # first, so that the tabs are built in their final colours
        self.manual: Manual | None = None
        self.lesson = Lesson()
        self.tournament = TournamentTab()
        # A tab's name is also that of its manual page and its screenshot.
        self.tab_by_name: dict[str, TournamentTab | LessonTab] = {
            "tournament": self.tournament,
            **{name: LessonTab(name, self.lesson) for name in LESSONS},
        }
        self.tabs = QTabWidget(documentMode=True)
        view_menu.addSeparator()
        for number, (name, tab) in enumerate(self.tab_by_name.items(), start=1):
            self.tabs.addTab(tab, name.capitalize())
            view_menu.addAction(
                name.capitalize(), f"Ctrl+{number}", partial(self.tabs.setCurrentWidget, tab)
            )
        view_menu.addSeparator()
        view_menu.addAction("&Full Screen", "F11", self._toggle_full_screen)
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self._add_menus(view_menu)
        self._restore_layout()
        self.tournament.document.saved_state_changed.connect(self._show_title)
        self.tournament.document.changed.connect(self._show_title)
        self._show_title()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.tournament.document.modified:
            self._show_tournament()
        if not self.tournament.may_close():
            event.ignore()
            return
        self._save_layout()
        self.tournament.files.autosave.finish()
        self.stop_work()
        super().closeEvent(event)

    def stop_work(self) -> None:
        """Threads must end before the widgets go."""
        runners = self.findChildren(Runner)
        for runner in runners:
            runner.cancel()
        for runner in runners:
            runner.shut_down()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.urls()[0].isLocalFile() if data.hasUrls() else data.hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that a question about unsaved work does not hold up the program dragged from.
        data, files = event.mimeData(), self.tournament.files
        if data.hasUrls():
            QTimer.singleShot(0, self, partial(files.open, Path(data.urls()[0].toLocalFile())))
        else:
            files.importer.open_text(data.text())
        self._show_tournament()
        event.acceptProposedAction()

    def _add_menus(self, view_menu: QMenu) -> None:
        file_menu, *others = self.tournament.commands.menus
        for menu in (file_menu, *others):
            self.menuBar().addMenu(menu)
            for action in menu.actions():  # a change must never happen out of sight
                action.triggered.connect(self._show_tournament)
        self.tournament.document.loaded.connect(self._show_tournament)
        self.chart_menu = file_menu.addMenu("Export a &Chart")
        file_menu.aboutToShow.connect(self._list_charts)
        file_menu.addSeparator()
        file_menu.addAction("&Quit", "Ctrl+Q", self.close)
        self.menuBar().addMenu(view_menu)
        help_menu = self.menuBar().addMenu("&Help")
        help_menu.addAction("Help for This &Tab", "F1", self._explain_tab)
        help_menu.addAction("&Manual", partial(self._show_manual, CONTENTS))
        help_menu.addAction(
            "&About mcdesk", partial(QMessageBox.about, self, "About mcdesk", ABOUT)
        )

    def _list_charts(self) -> None:
        for action in self.chart_menu.actions():
            self.chart_menu.removeAction(action)
        for plot in self.tabs.findChildren(Plot):
            if plot.isVisible():
                self.chart_menu.addMenu(plot.export_menu())
        self.chart_menu.setEnabled(not self.chart_menu.isEmpty())

    def _show_tournament(self) -> None:
        self.tabs.setCurrentWidget(self.tournament)

    def _explain_tab(self) -> None:
        self._show_manual(list(self.tab_by_name)[self.tabs.currentIndex()])

    def _show_manual(self, page: str) -> None:
        self.manual = self.manual or Manual(self)
        self.manual.show_page(page)
        self.manual.show()
        self.manual.activateWindow()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_title(self) -> None:
        document = self.tournament.document
        name = document.path.name if document.path else document.tournament.name
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – mcdesk")
        self.setWindowModified(document.modified)

    def _named_splitters(self) -> dict[str, QSplitter]:
        splitters = self.findChildren(QSplitter)
        return {f"window/{each.objectName()}": each for each in splitters if each.objectName()}

    def _restore_layout(self) -> None:
        stored = preferences()
        self.resize(DESIGN_SIZE)
        if DESIGN_SIZE.boundedTo(self.screen().availableSize() * 0.95) != DESIGN_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        restorers = {key: each.restoreState for key, each in self._named_splitters().items()}
        for key, restore in {"window/geometry": self.restoreGeometry, **restorers}.items():
            if isinstance(state := stored.value(key), QByteArray):
                restore(state)
        self.tabs.setCurrentWidget(
            self.tab_by_name.get(str(stored.value("window/tab")), self.tournament)
        )

    def _save_layout(self) -> None:
        stored = preferences()
        stored.setValue("window/geometry", self.saveGeometry())
        stored.setValue("window/tab", list(self.tab_by_name)[self.tabs.currentIndex()])
        for key, splitter in self._named_splitters().items():
            stored.setValue(key, splitter.saveState())
