"""The Shuffling tab: watch a deck mix, and know how many shuffles are enough."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import Headline
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.pages.bottom_card import BottomCardPage
from mcdesk.gui.shuffle.pages.cheat import CheatPage
from mcdesk.gui.shuffle.pages.compare import ComparePage
from mcdesk.gui.shuffle.pages.landing import LandingPage
from mcdesk.gui.shuffle.pages.mix import MixPage
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.pages.perfect import PerfectPage
from mcdesk.gui.shuffle.setup_bar import Setup, SetupBar
from mcdesk.shuffle.decks import DEFAULT_DECKS

PAGES = (MixPage, LandingPage, ComparePage, BottomCardPage, PerfectPage, CheatPage)
TRIAL_CHOICES = (2_000, DEFAULT_DECKS, 200_000, 2_000_000)
EDIT_DELAY_MS = 60


class ShuffleTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.runner = Runner(self)
        self.headline = Headline()
        self.banner = Banner()
        self.setup_bar = SetupBar()
        self.pages = QTabWidget(documentMode=True)
        self._holders: list[QVBoxLayout] = []  # a page is built when it is first opened
        for kind in PAGES:
            holder = QWidget()
            self._holders.append(QVBoxLayout(holder))
            self._holders[-1].setContentsMargins(0, 0, 0, 0)
            self.pages.addTab(holder, kind.title)
        self.run_bar = RunBar(self.runner, TRIAL_CHOICES, DEFAULT_DECKS)
        self._built: dict[int, Page] = {}
        self._complete: set[Page] = set()

        layout = self._column = QVBoxLayout(self)
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        layout.setSpacing(GAP)
        layout.addWidget(self.headline)
        layout.addWidget(self.banner)
        layout.addWidget(self.setup_bar, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self.pages, 1)
        layout.addWidget(self.run_bar)

        self.pages.currentChanged.connect(self._open)
        self.setup_bar.changed.connect(self._open)
        self.setup_bar.refused.connect(self.banner.show_problem)
        self.run_bar.changed.connect(self._run_again)
        self.run_bar.stopped.connect(self._show_stop)
        self.runner.result.connect(self._show_result)
        self.runner.finished.connect(self._finish)
        self.runner.failed.connect(self.banner.show_problem)

    @property
    def page(self) -> Page:
        return self._built[self.pages.currentIndex()]

    def demonstrate(self) -> None:
        self.pages.setCurrentIndex(PAGES.index(MixPage))
        self._open()
        assert isinstance(self.page, MixPage)
        self.page.demonstrate()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._built:
            self._open()

    def _open(self) -> None:
        """Brings the open page up to date with the controls. The others wait for their turn."""
        index = self.pages.currentIndex()
        methods = self.setup_bar.offer(PAGES[index].kinds)
        setup = Setup(methods, self.setup_bar.cards, self.run_bar.seed, self.run_bar.trials)
        if index not in self._built:
            self._build(index, setup)
        page = self.page
        before, page.setup = page.setup, setup
        if before.deck != setup.deck:
            page.deal()
        self.banner.clear()
        self.run_bar.trials_box.setEnabled(page.simulates)
        self.run_bar.seed_box.setEnabled(page.simulates)
        if before == setup and page in self._complete:
            self.runner.cancel()
        else:
            self._complete.discard(page)
            page.progress = (0, 0, "Working…")
            self.runner.start(page.work(), EDIT_DELAY_MS if self.runner.busy else 0)
        self._show_report()

    def _build(self, index: int, setup: Setup) -> None:
        page = self._built[index] = PAGES[index](setup)
        self._holders[index].addWidget(page)
        self.run_bar.setParent(None)  # coming back puts it after the page in the Tab order
        self._column.addWidget(self.run_bar)
        self.run_bar.show()
        page.reported.connect(self._show_report)
        page.outdated.connect(self._run_again)
        for dealer in page.findChildren(Runner):
            dealer.failed.connect(self.banner.show_problem)
        page.deal()

    def _run_again(self) -> None:
        self._complete.discard(self.page)
        self._open()

    def _show_result(self, result: object) -> None:
        self.page.show_result(result)

    def _show_stop(self) -> None:
        done, total, status = self.page.progress
        self.page.report(progress=(done, total, f"Stopped. {status}" if total else "Stopped"))

    def _finish(self) -> None:
        self._complete.add(self.page)

    def _show_report(self) -> None:
        self.headline.setText(self.page.headline or self.page.title)
        self.run_bar.show_progress(*self.page.progress)
