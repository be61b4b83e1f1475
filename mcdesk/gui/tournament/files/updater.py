"""Update from File, on request or whenever the file changes."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.source import Opening, opening
from mcdesk.formats.opening.update import Update
from mcdesk.formats.opening.updates import updates
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import RETRY_MS, is_user_deciding
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.recent import file_to_open
from mcdesk.gui.tournament.files.watcher import Watcher
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say, say_count, shortlist

MOST_CONFLICTS_IN_BANNER = 3


def _read_update(tournament: Tournament, path: Path) -> Generator[Opening, None, Update]:
    """On a worker."""
    with errors_naming(path.name):
        for step in opening(path):
            yield step
        assert step.source
        for update in updates(tournament, step.source):  # noqa: B007
            yield step
    assert update
    return update


class Updater(QObject):
    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.source: Path | None = None  # the file that the tournament last came from
        self._opening = document.snapshot.opening
        self._may_ask = False
        self._question: ConflictsDialog | None = None
        self._runner, self._watcher = Runner[Opening, Update](self), Watcher(self)
        self.update_action = QAction(say("&Update from File…"), self)
        self.update_action.setShortcut(QKeySequence("Ctrl+U"))
        self.update_action.setToolTip(say("Take new results from a file, and keep all you entered"))
        self.watch_action = QAction(say("&Watch the File"), self, checkable=True)
        self.watch_action.setToolTip(say("Update whenever the file changes"))
        self.update_action.triggered.connect(self._choose_and_update)
        self.watch_action.toggled.connect(self._watch)
        self._watcher.changed.connect(self._update_unasked)
        self._runner.succeeded.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)
        document.follow(self._follow)

    def update_from(self, path: Path, *, may_ask: bool = True) -> None:
        self._runner.cancel()
        self._watcher.watch(path if self.watch_action.isChecked() else None)
        self.source, self._may_ask = path, may_ask
        self._runner.start(partial(_read_update, self._document.tournament, path))
        if may_ask:
            reading = say("Reading {file}…", file=path.name)
            self._runner.progressed.connect(
                ProgressDialog(self._widget, self._runner, reading).show_step
            )

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.opening != self._opening:
            self._opening, self.source = snapshot.opening, None
            self._runner.cancel()
            self.watch_action.setChecked(False)
            if self._question:
                self._question.reject()

    def _choose_and_update(self) -> None:
        if path := file_to_open(self._widget, say("Update from File"), self.source):
            self.update_from(path)

    def _watch(self, on: bool) -> None:
        self._watcher.watch(None)
        if on:
            self.source = self.source or file_to_open(self._widget, say("Watch a File"), None)
            self.watch_action.setChecked(self.source is not None)
            self._update_unasked()

    def _update_unasked(self) -> None:
        if self.source and self.watch_action.isChecked():
            self.update_from(self.source, may_ask=False)

    def _receive(self, update: Update) -> None:
        if not self.source:
            return
        if not self._may_ask and is_user_deciding(self._widget):
            self._runner.call(lambda: update, RETRY_MS)
        elif update.before is not self._document.tournament:  # edited in the meantime
            self.update_from(self.source, may_ask=self._may_ask)
        elif update.merge.conflicts and self._may_ask:
            self._question = ConflictsDialog(self._widget, update, self.source.name)
            self._question.finished.connect(self._answered)
            self._question.open()
        else:
            self._apply(update, update.merge.tournament, [])

    def _answered(self, accepted: int) -> None:
        question, self._question = self._question, None
        if question:
            question.deleteLater()
            if accepted:
                self._apply(question.offered, question.tournament(), question.ticked())

    def _apply(self, update: Update, tournament: Tournament, taken: list[int]) -> None:
        name, conflicts = self.source.name if self.source else "", update.merge.conflicts
        self._document.edit(tournament, say("update from {file}", file=name))
        told = [say("Updated from {file}: {news}.", file=name, news=update.summary())]
        if self.watch_action.isChecked():
            told = [say("Watching {file}: {news}.", file=name, news=update.summary())]
        if taken:
            told.append(
                say_count(
                    "{count:,} game is corrected.", "{count:,} games are corrected.", len(taken)
                )
            )
        told += update.notes
        if conflicts and not self._may_ask:
            games = shortlist([*map(update.describe, conflicts)], MOST_CONFLICTS_IN_BANNER)
            told.append(
                say("Kept as you have it: {games}. Update from File lets you choose.", games=games)
            )
        elif kept := len(conflicts) - len(taken):
            told.append(
                say_count(
                    "Your version of {count:,} game stays.",
                    "Your version of {count:,} games stays.",
                    kept,
                )
            )
        self._banner.show_note(" ".join(told))
