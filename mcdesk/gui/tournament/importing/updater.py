"""Update from File, on request or whenever the file changes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mcdesk.formats.events import about
from mcdesk.formats.source import opening
from mcdesk.formats.updates import Update, updates
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.importing import file_dialogs
from mcdesk.gui.tournament.importing.conflicts import Conflicts
from mcdesk.gui.tournament.importing.progress import Progress
from mcdesk.gui.tournament.importing.watcher import Watcher
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import counted, shortlist

MOST_CONFLICTS_IN_BANNER = 3


def _work(tournament: Tournament, path: Path) -> Iterator[object]:
    with about(path.name):
        for step in opening(path):
            yield step
            if step.source:
                yield from updates(tournament, step.source)


class Updater(QObject):
    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._path: Path | None = None
        self._may_ask = False
        self._question: Conflicts | None = None
        self._runner, self._watcher = Runner(self), Watcher(self)
        self.update_action = QAction("&Update from File…", self)
        self.update_action.setShortcut(QKeySequence("Ctrl+U"))
        self.update_action.setToolTip("Take new results from a file, and keep all you entered")
        self.watch_action = QAction("&Watch the File", self, checkable=True)
        self.watch_action.setToolTip("Update whenever the file changes")
        self.update_action.triggered.connect(self._choose_and_update)
        self.watch_action.toggled.connect(self._watch)
        self._watcher.changed.connect(self._update_unasked)
        self._runner.result.connect(self._receive)
        self._runner.failed.connect(banner.show_problem)

    def follow(self, path: Path | None) -> None:
        """Another tournament is open, which came from `path`, if from any file."""
        self._runner.cancel()
        self.watch_action.setChecked(False)
        if self._question:
            self._question.reject()
        self._path = path

    def update_from(self, path: Path, *, may_ask: bool = True) -> None:
        self._runner.cancel()
        if self.watch_action.isChecked() and path != self._path:
            self._watcher.start(path)
        self._path, self._may_ask = path, may_ask
        self._runner.start(partial(_work, self._document.tournament, path))
        if may_ask:
            Progress(self._widget, self._runner, f"Reading {path.name}")

    def _choose_and_update(self) -> None:
        if path := file_dialogs.file_to_open(self._widget, "Update from File", self._path):
            self.update_from(path)

    def _watch(self, on: bool) -> None:
        self._watcher.stop()
        if on:
            self._path = self._path or file_dialogs.file_to_open(self._widget, "Watch a File", None)
            if self._path:
                self._watcher.start(self._path)
                self._update_unasked()
            else:
                self.watch_action.setChecked(False)

    def _update_unasked(self) -> None:
        if self._path:
            self.update_from(self._path, may_ask=False)

    def _receive(self, update: object) -> None:
        if not isinstance(update, Update) or not self._path:
            return
        if update.before is not self._document.tournament:  # edited in the meantime
            self.update_from(self._path, may_ask=self._may_ask)
        elif update.merge.conflicts and self._may_ask:
            self._question = Conflicts(self._widget, update, self._path.name)
            self._question.finished.connect(self._answered)
            self._question.open()
        else:
            self._apply(update, update.merge.tournament, [])

    def _answered(self, accepted: int) -> None:
        question, self._question = self._question, None
        if question and self._path:
            question.deleteLater()
            if accepted and question.offered.before is self._document.tournament:
                self._apply(question.offered, question.tournament(), question.ticked())
            elif accepted:
                self.update_from(self._path)

    def _apply(self, update: Update, tournament: Tournament, taken: list[int]) -> None:
        name = self._path.name if self._path else ""
        self._document.edit(tournament, f"Update from {name}")
        verb = "Watching" if self.watch_action.isChecked() else "Updated from"
        corrected = f"; {counted(len(taken), 'game')} corrected" if taken else ""
        sentences = [f"{verb} {name}: {update.summary()}{corrected}.", *update.notes]
        conflicts = update.merge.conflicts
        if conflicts and not self._may_ask:
            told = shortlist(
                [update.describe(each) for each in conflicts], MOST_CONFLICTS_IN_BANNER
            )
            sentences.append(f"Kept as you have it: {told}. Update from File lets you choose.")
        elif kept := len(conflicts) - len(taken):
            sentences.append(f"Your version of {counted(kept, 'game')} stays.")
        self._banner.show_note(" ".join(sentences))
