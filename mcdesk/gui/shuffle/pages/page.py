"""What the tab needs from each of its pages."""

from collections.abc import Collection
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.gui.shared.plot import Plot
from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.setup_bar import Setup


class Page(QWidget):
    """The tab owns the headline, the runner and the run bar, and lends them to the open page."""

    title: ClassVar[str]
    simulates: ClassVar[bool] = True
    # The kinds of method whose settings matter here, or None for whichever the user picks.
    kinds: ClassVar[Collection[type] | None] = ()

    reported = Signal()  # `headline` or `progress` changed
    outdated = Signal()  # one of the page's own controls calls for a new run

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        self.headline = ""
        self.progress = (0, 0, "")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, GAP, 0, 0)
        self.column.setSpacing(GAP)

    def deal(self) -> None:
        """Lays out a deck for `setup`: at first, and when more than its trials changed."""

    def work(self) -> Work:
        """The simulation of many decks for `setup`."""
        raise NotImplementedError

    def show_result(self, result: Any) -> None:
        raise NotImplementedError

    def report(
        self, headline: str | None = None, progress: tuple[int, int, str] | None = None
    ) -> None:
        self.headline, self.progress = headline or self.headline, progress or self.progress
        for plot in self.findChildren(Plot):
            plot.caption = type(plot).caption or self.progress[2]  # for exported pictures
        self.reported.emit()
