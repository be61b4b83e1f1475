"""Save and Save As, which never write over a change from outside without asking."""

import os
from functools import partial
from pathlib import Path
from typing import Never

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.files import file_state, read_bytes
from mcdesk.formats.updating.update import Update
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files import recent
from mcdesk.gui.tournament.files.confirmations import (
    Decision,
    ask_about_changed_file,
    ask_to_save,
)
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.outside_change import OutsideChange, outside_change
from mcdesk.gui.tournament.files.watcher import Watcher
from mcdesk.gui.tournament.files.writer import Writer, Written
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MOST_GAMES_COMPARED_AT_ONCE = 200  # with more, a worker does it


class Saver(QObject):
    saved_to = Signal(object)  # a Path

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.bytes_on_disk = b""  # as last read or written here
        self.writer = Writer(parent)
        self.writer.written.connect(self._take_written)
        self.writer.failed.connect(self._show_failure)
        self._notes: list[str] = []  # to show once the file is written
        self._change: OutsideChange | None = None
        self._comparing = Runner[Never, OutsideChange](self)
        self._comparing.succeeded.connect(self._take_change)
        self._comparing.failed.connect(banner.show_problem)
        self._watcher = Watcher(self)
        self._watcher.changed.connect(self.look_for_file)
        document.follow(self._follow)

    def save(self) -> None:
        """The user can type on while it is written."""
        if self.writer.wait():
            self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self, name: str = "") -> None:
        own = self._document.path.stem if self._document.path else self._document.tournament.name
        path = ask_where_to_save(self._widget, name or own, say("mcdesk tournament"), saved.SUFFIX)
        if path and (self.writer.wait() or not self.writer.busy):
            self._save_to(path.absolute())

    def may_replace(self) -> bool:
        if not self.writer.wait():
            return False
        self.look_for_file()
        snapshot = self._document.snapshot
        if not snapshot.modified:
            return True
        name = self._document.tournament.name
        decision = ask_to_save(self._widget, name, file_is_gone=snapshot.file_is_gone)
        if decision is not Decision.KEEP:
            return decision is Decision.DISCARD
        self.save()
        return self.writer.wait() and not self._document.modified

    def is_own(self, path: Path) -> bool:
        own = filter(None, (self._document.path, self.writer.path))
        return os.path.realpath(path) in map(os.path.realpath, own)

    def look_for_file(self) -> None:
        path = self._document.path
        self._document.mark_file_gone(path is not None and file_state(path) is None)

    def _save_to(self, path: Path) -> None:
        is_own, self._notes = self.is_own(path), []
        # Again after each question, since the file may have changed while it was asked.
        while is_own and self._has_other_bytes(path):
            seen = file_state(path)
            decision, self._notes = self._settle_change(path)
            if decision is Decision.SAVE_A_COPY:
                self.save_as(say("{name} copy", name=path.stem))
            if decision in (Decision.SAVE_A_COPY, Decision.CANCEL):
                return
            if file_state(path) == seen:
                break
        if self._document.snapshot.scene.marks:
            self._notes.append(say("The file holds the real results as they stand now."))
        self._banner.clear()
        self.writer.write(path, self._document.tournament)

    def _take_written(self, written: Written) -> None:
        self._document.mark_saved(written.path, written.tournament)
        if self._notes:
            self._banner.show_note(" ".join(self._notes))
        self.bytes_on_disk = written.data
        recent.remember_file(written.path)
        self.saved_to.emit(written.path)

    def _show_failure(self, problem: str) -> None:
        self._banner.show_problem(
            say("{problem} Your work is still here: try Save As.", problem=problem)
        )

    def _has_other_bytes(self, path: Path) -> bool:
        try:
            return file_state(path) is not None and read_bytes(path) != self.bytes_on_disk
        except InputError:
            return True

    def _look_at_change(self, path: Path) -> OutsideChange | None:
        """None if the user would not wait."""
        present = self._document.tournament
        look = partial(outside_change, path, self._document.snapshot.saved, present)
        if len(present.games) <= MOST_GAMES_COMPARED_AT_ONCE:
            return look()
        self._change = None
        self._comparing.call(look)
        # The dialog bars any edit meanwhile, which the comparison would not know of.
        ProgressDialog(self._widget, self._comparing, say("Reading {file}…", file=path.name)).exec()
        return self._change

    def _take_change(self, change: OutsideChange) -> None:
        self._change = change

    def _settle_change(self, path: Path) -> tuple[Decision | None, list[str]]:
        """Asks what to do about a change from outside, and merges it if that is the answer."""
        if not (change := self._look_at_change(path)):
            return Decision.CANCEL, []
        document, (theirs, update, problem) = self._document, change
        if not (theirs and update):
            return (ask_about_changed_file(self._widget, path, problem) if problem else None), []
        decision = ask_about_changed_file(self._widget, path, "")
        if decision is not Decision.MERGE:
            return decision, []
        if not (merged := self._with_conflicts_settled(update, path)):
            return Decision.CANCEL, []
        document.edit(merged, say("merge with {file}", file=path.name))
        document.mark_saved(document.path, theirs)
        told = say("Merged with {file} and saved: {news}.", file=path.name, news=update.summary())
        return decision, [told, *update.notes]

    def _with_conflicts_settled(self, update: Update, path: Path) -> Tournament | None:
        if not update.merge.conflicts:
            return update.merge.tournament
        dialog = ConflictsDialog.for_file(self._widget, update, path.name)
        merged = dialog.settled().merge.tournament if dialog.exec() else None
        dialog.deleteLater()
        return merged

    def _follow(self, snapshot: Snapshot) -> None:
        self._watcher.watch(snapshot.path)
