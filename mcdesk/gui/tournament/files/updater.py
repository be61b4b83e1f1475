"""An update that the user asks for, and so may be asked about."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mcdesk.formats.feeds.feed import Feed, Reply
from mcdesk.formats.opening.source import Opening
from mcdesk.formats.tables.guidance import NO_GUIDANCE
from mcdesk.formats.updating.same_players import FewNamesError
from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.match_names import offer_to_match
from mcdesk.gui.tournament.files.recent import file_to_open
from mcdesk.gui.tournament.following.check import Check, compare
from mcdesk.gui.tournament.following.following import Following
from mcdesk.gui.tournament.following.news import Bulletin
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.wording import say


class Updater(QObject):
    told = Signal(object)  # a Bulletin

    def __init__(
        self, parent: QWidget, document: Document, banner: Banner, following: Following
    ) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._following, self._opening = following, document.snapshot.opening
        self._asked: tuple[Path | Reply, Feed | None] = Path(), None
        self._guidance = NO_GUIDANCE
        self._question: ConflictsDialog | None = None
        self._runner = Runner[Opening, Check](self)
        self.update_action = QAction(say("&Update from File…"), self)
        self.update_action.setShortcut(QKeySequence("Ctrl+U"))
        self.update_action.setToolTip(say("Take new results from a file, and keep all you entered"))
        self.update_action.triggered.connect(self._choose_and_update)
        self._runner.succeeded.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)
        following.review_asked.connect(self.update_from)
        document.follow(self._follow)

    def update_from(self, origin: Path | Reply, feed: Feed | None = None) -> None:
        """`feed` is where it came from, to be followed afterwards."""
        self._runner.cancel()
        self._asked = origin, feed
        is_other = feed or (isinstance(origin, Path) and origin != self._following.source)
        self._guidance = NO_GUIDANCE if is_other else self._following.guidance
        self._runner.start(partial(compare, self._document.tournament, origin, self._guidance))
        progress = ProgressDialog(
            self._widget, self._runner, say("Reading {file}…", file=origin.name)
        )
        self._runner.progressed.connect(progress.show_step)

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.opening != self._opening:
            self._opening = snapshot.opening
            self._runner.cancel()
            if self._question:
                self._question.reject()

    def _choose_and_update(self) -> None:
        source = self._following.source
        last = source if isinstance(source, Path) else None
        if path := file_to_open(self._widget, say("Update from File"), last):
            self.update_from(path)

    def _receive(self, check: Check) -> None:
        again, update = partial(self.update_from, *self._asked), check.update
        if isinstance(check.problem, FewNamesError):
            offer_to_match(self._widget, self._document, check.problem, again)
        elif not update:
            self._banner.show_problem(check.trouble)
        elif update.before != self._document.tournament:  # edited in the meantime
            again()
        elif update.merge.conflicts:
            self._question = ConflictsDialog.for_file(self._widget, update, self._asked[0].name)
            self._question.finished.connect(self._answered)
            self._question.open()
        else:
            self._apply(update, [])

    def _answered(self, accepted: int) -> None:
        question, self._question = self._question, None
        if question:
            question.deleteLater()
            if accepted:
                self._apply(question.settled(), question.remarks())

    def _apply(self, update: Update, remarks: list[str]) -> None:
        origin, feed = self._asked
        description = say("update from {file}", file=origin.name)
        self._document.take_update(update.merge.tournament, description)
        if source := feed or (origin if isinstance(origin, Path) else None):
            self._following.came_from(source, self._guidance)
        lead = say("Updated from {file}: {news}.", file=origin.name, news=update.summary())
        self.told.emit(Bulletin(update, lead, [*update.notes, *remarks]))
