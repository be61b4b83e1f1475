"""The main window: the Tournament tab and the three lesson tabs, each kind with its own menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QCheckBox, QMainWindow, QSplitter, QWidget

from mcdesk.formats.saved import is_lesson
from mcdesk.gui.appearance import Appearance
from mcdesk.gui.menus import Menus
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.disk import DISK
from mcdesk.gui.shared.late_tabs import LateTabs
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.paced import Paced
from mcdesk.gui.shared.preferences import change_preferences, preferences
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.tab import TournamentTab
from mcdesk.wording import phrase, say

if TYPE_CHECKING:
    from mcdesk.gui.lesson_files import LessonFiles

DESIGN_SIZE = QSize(1280, 720)

# A tab's name is also that of its manual page and its screenshot.
TABS = {
    "tournament": phrase("Tournament"),
    "buffon": phrase("Buffon"),
    "shuffling": phrase("Shuffling"),
    "basics": phrase("Basics"),
}
NAMES = list(TABS)


class Tab(Protocol):
    def demonstrate(self) -> None:
        """Starts something worth a screenshot."""


class Window(Paced, QMainWindow):
    closed = Signal(object)  # this window

    def __init__(self, appearance: Appearance | None = None, number: int = 0) -> None:
        """`number` tells it from the other open windows."""
        super().__init__()
        appearance = appearance or Appearance(self)  # first, so that tabs get their final colours
        self.number = number
        self._geometry_key = f"window/geometry{number or ''}"
        self._has_asked = False
        self.tabs = LateTabs[QWidget]()
        self.banner = Banner()  # for what concerns no tab in particular
        self.lesson = Lesson()
        self._lesson_files: LessonFiles | None = None
        self.tournament = TournamentTab()
        self.has_closed = False
        self.predict_box = QCheckBox(say("Hide the answers"))
        self.predict_box.setToolTip(say("Every page starts empty, so the class can predict (F9)"))
        self.tabs.setCornerWidget(self.predict_box)
        for name, title in TABS.items():
            self.tabs.add_page(say(title), partial(self._build, name))
        self.setCentralWidget(self.tabs)
        self.banner.float_over(self.tabs)
        self.setAcceptDrops(True)
        self.menus = Menus(self, self.tabs, NAMES, appearance, self.predict_box)
        self.menus.add_file_commands(self.tournament.file_menu, self.tournament.file_menu.exports)

        self.tabs.opened.connect(self._follow_tab)
        self.predict_box.toggled.connect(self.lesson.set_predicting)
        self.lesson.restarted.connect(self._rebuild_lessons)
        self.tournament.files.lesson_chosen.connect(self.open_file)
        self.tournament.opened.connect(self._show_tournament)
        self.tournament.document.changed.connect(self._show_title)
        self.tabs.page(0)
        self._restore_layout()

    @property
    def current_tab(self) -> str:
        return NAMES[self.tabs.currentIndex()]

    @property
    def lesson_files(self) -> "LessonFiles":
        """Made when first needed, since it brings every lesson's set-up along."""
        if not self._lesson_files:
            from mcdesk.gui.lesson_files import LessonFiles

            self._lesson_files = LessonFiles(self, self.lesson, self.banner)
            self._lesson_files.changed.connect(self._show_title)
            self.menus.add_file_commands(self._lesson_files.menu)
        return self._lesson_files

    @property
    def has_stored_place(self) -> bool:
        return self._geometry_key in preferences()

    def open_tab(self, name: str) -> Tab:
        return cast(Tab, self.tabs.open_page(NAMES.index(name)))

    def open_file(self, path: Path) -> None:
        if is_lesson(path):
            if self.current_tab == "tournament":
                self.open_tab("buffon")
            self.lesson_files.open(path)
        else:
            self._show_tournament()
            self.tournament.files.open(path)

    def open_text(self, text: str) -> None:
        """Results, a tournament, or its address."""
        self._show_tournament()
        self.tournament.paster.take(text)

    def take_over(self, other: "Window") -> None:
        """All its work, saved or not."""
        self.tournament.files.take_over(other.tournament.files)
        self.lesson.seed, self.lesson.places = other.lesson.seed, dict(other.lesson.places)
        self.predict_box.setChecked(other.lesson.predicting)
        self.lesson_files.take_over(other.lesson_files)
        self.open_tab(other.current_tab)

    def save_layout(self) -> None:
        splitters = {key: each.saveState() for key, each in self._named_splitters().items()}
        change_preferences(
            {self._geometry_key: self.saveGeometry(), "window/tab": self.current_tab, **splitters}
        )

    def keep_work(self) -> bool:
        """Whether what is unsaved is now safe from a crash."""
        if self._lesson_files:
            self._lesson_files.finish()
        return self.tournament.files.autosave.save_now()

    def stop_work(self) -> None:
        """Threads must end before the widgets go."""
        self.tournament.files.following.follower.halt()
        runners = self.findChildren(Runner)
        for runner in runners:
            runner.cancel()
        for runner in runners:
            runner.shut_down()
        DISK.wait()

    def may_close(self) -> bool:
        if self._lesson_files and not self._lesson_files.may_close():
            return False
        if self.tournament.document.modified:
            self._show_tournament()
            self.raise_()
        return self.tournament.may_close()

    def close_unasked(self) -> None:
        self._has_asked = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._has_asked or self.may_close()):
            event.ignore()
            return
        self.save_layout()
        self.tournament.files.autosave.finish()
        if self._lesson_files:
            self._lesson_files.finish()
        self.has_closed = True
        self.closed.emit(self)
        self.stop_work()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        is_table = data.hasText() and self.current_tab == "tournament"
        if data.urls()[0].scheme() in ("file", "http", "https") if data.hasUrls() else is_table:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        url = data.urls()[0] if data.hasUrls() else None
        take: Callable[[], None] = (
            partial(self.open_file, Path(url.toLocalFile()))
            if url and url.isLocalFile()
            else partial(
                self.open_text, bytes(url.toEncoded().data()).decode() if url else data.text()
            )
        )
        # Later, so that a question about unsaved work does not hold up the program dragged from.
        QTimer.singleShot(0, self, take)
        event.acceptProposedAction()

    def _build(self, name: str) -> QWidget:
        """A lesson tab is also imported this late, so that the window is up sooner."""
        if name == "tournament":
            return self.tournament
        self.lesson_files.resume()
        if name == "buffon":
            from mcdesk.gui.buffon.tab import BuffonTab

            return BuffonTab(self.lesson)
        if name == "shuffling":
            from mcdesk.gui.shuffle.tab import ShuffleTab

            return ShuffleTab(self.lesson)
        from mcdesk.gui.basics.tab import BasicsTab

        return BasicsTab(self.lesson)

    def _rebuild_lessons(self) -> None:
        for index in range(1, len(TABS)):
            self.tabs.rebuild(index)

    def _show_tournament(self) -> None:
        self.open_tab("tournament")

    def _follow_tab(self) -> None:
        is_chess = self.current_tab == "tournament"
        self.menus.show_with(
            self.tournament.commands.menus if is_chess else [self.lesson_files.menu]
        )
        self.menus.predict_action.setVisible(not is_chess)
        self.predict_box.setVisible(not is_chess)
        self._show_title()

    def _show_title(self) -> None:
        if self.current_tab == "tournament":
            document = self.tournament.document
            path, name, modified = document.path, document.tournament.name, document.modified
        else:
            files = self.lesson_files
            path, name, modified = files.path, say(TABS[self.current_tab]), files.modified
        name = path.name if path else name
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – mcdesk")
        self.setWindowModified(modified)

    def _named_splitters(self) -> dict[str, QSplitter]:
        splitters = self.tournament.findChildren(QSplitter)
        return {f"window/{each.objectName()}": each for each in splitters if each.objectName()}

    def _restore_layout(self) -> None:
        stored = preferences()
        self.resize(DESIGN_SIZE)
        if DESIGN_SIZE.boundedTo(self.screen().availableSize() * 0.95) != DESIGN_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        restorers = {key: each.restoreState for key, each in self._named_splitters().items()}
        for key, restore in {self._geometry_key: self.restoreGeometry, **restorers}.items():
            if isinstance(state := stored.get(key), QByteArray):
                restore(state)
        tab = str(stored.get("window/tab"))
        self.open_tab(tab if tab in TABS else "tournament")
        self._follow_tab()
