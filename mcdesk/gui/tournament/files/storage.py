"""New, Open and Save."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Never

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.files import file_state, read_bytes, write_atomically
from mcdesk.formats.opening.reconcile import reconciled
from mcdesk.formats.opening.update import Update
from mcdesk.formats.saved.examples import example
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import RETRY_MS, is_user_deciding
from mcdesk.gui.tournament.dialogs.new_tournament import NewTournamentDialog
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files import recent
from mcdesk.gui.tournament.files.autosave import Autosave, UnsavedWork
from mcdesk.gui.tournament.files.confirmations import (
    Decision,
    ask_about_changed_file,
    ask_to_save,
)
from mcdesk.gui.tournament.files.conflicts import ConflictsDialog
from mcdesk.gui.tournament.files.importer import Imported, Importer
from mcdesk.gui.tournament.files.saved_file import SavedFile, read_saved
from mcdesk.gui.tournament.files.updater import Updater
from mcdesk.gui.tournament.files.watcher import Watcher
from mcdesk.gui.tournament.following.address_dialog import AddressDialog
from mcdesk.gui.tournament.following.following import Following
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.snapshot import Snapshot
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def first_example() -> Tournament:
    return example("candidates-2026").after_round(7)


class Storage(QObject):
    came_to_file = Signal()  # `come_back_to` is new

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.come_back_to: Path | None = None  # what the next start opens in this window
        self.shown_elsewhere: Callable[[Path], bool] = lambda _: False  # by another window
        self._bytes_on_disk = b""  # as last read or written here
        self.reader = Runner[Never, SavedFile](self)
        self.reader.succeeded.connect(self._take_saved)
        self.reader.failed.connect(banner.show_problem)
        self.autosave = Autosave(document, self)
        self.importer = Importer(parent, banner)
        self.following = Following(parent, document, banner)
        self.updater = Updater(parent, document, banner, self.following)
        self.following.started.connect(self._keep_followed)
        self._watcher = Watcher(self)
        self.importer.imported.connect(self.take_imported)
        self.autosave.failed.connect(banner.show_problem)
        self._watcher.changed.connect(self._look_for_file)
        document.follow(self._follow)

    def new(self) -> None:
        NewTournamentDialog(self._widget, self._take_unsaved).open()

    def choose(self) -> None:
        if path := recent.file_to_open(self._widget, say("Open a Tournament"), self._document.path):
            self.open(path)

    def choose_address(self) -> None:
        dialog = AddressDialog(self._widget)
        dialog.to_open.connect(self.importer.open_address)
        dialog.to_update_from.connect(self._update_from_address)
        dialog.open()

    def open(self, path: Path) -> None:
        self.reader.cancel()
        if path.suffix.lower() != saved.SUFFIX:
            self.importer.open_file(path)
        elif not self.shown_elsewhere(path):
            self.importer.cancel()
            self.reader.call(partial(read_saved, path))  # first, so that a bad file asks nothing
            ProgressDialog(self._widget, self.reader, say("Reading {file}…", file=path.name))

    def open_example(self, name: str) -> None:
        if self.may_replace():
            self._document.load(example(name))
            self._come_to(recent.keep_example(name, self._document.tournament))

    def show_saved(self, file: SavedFile) -> None:
        self._document.load(file.tournament, None if recent.is_example(file.path) else file.path)
        self._bytes_on_disk = file.data
        self._come_to(file.path)
        self.following.resume()

    def restore(self, work: UnsavedWork) -> bool:
        """Whether the work is safe again, in this window's own copy."""
        self._document.load_unsaved(*work)
        self._look_for_file()
        self._come_to(work.path)
        self.following.resume()
        return self.autosave.save_now()

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self, name: str = "") -> bool:
        own = self._document.path.stem if self._document.path else self._document.tournament.name
        path = ask_where_to_save(self._widget, name or own, say("mcdesk tournament"), saved.SUFFIX)
        return self._save_to(path.absolute()) if path else False

    def may_replace(self) -> bool:
        self._look_for_file()
        snapshot = self._document.snapshot
        if not snapshot.modified:
            return True
        name = self._document.tournament.name
        decision = ask_to_save(self._widget, name, file_is_gone=snapshot.file_is_gone)
        return self.save() if decision is Decision.KEEP else decision is Decision.DISCARD

    def _save_to(self, path: Path) -> bool:
        is_own, notes = self.is_own(path), list[str]()
        # Again after each question, since the file may have changed while it was asked.
        while is_own and self._has_changed(path):
            seen = file_state(path)
            decision, notes = self._settle_change(path)
            if decision is Decision.SAVE_A_COPY:
                return self.save_as(say("{name} copy", name=path.stem))
            if decision is Decision.CANCEL:
                return False
            if file_state(path) == seen:
                break
        try:
            write_atomically(path, data := saved.write(self._document.tournament))
        except InputError as error:
            self._banner.show_problem(
                say("{problem} Your work is still here: try Save As.", problem=error)
            )
            return False
        self._document.mark_saved(path, self._document.tournament)
        if self._document.snapshot.scene.marks:
            notes.append(say("The file holds the real results as they stand now."))
        self._banner.show_note(" ".join(notes))
        self._bytes_on_disk = data
        recent.remember_file(path)
        self._come_to(path)
        return True

    def _take_saved(self, file: SavedFile) -> None:
        if is_user_deciding(self._widget):
            self.reader.call(lambda: file, RETRY_MS)
            return
        state = file_state(file.path)
        if not self.may_replace():
            return
        if file_state(file.path) != state:  # the answer was to save, and over this very file
            self.open(file.path)
        else:
            self.show_saved(file)
            recent.remember_file(file.path)

    def _come_to(self, path: Path | None) -> None:
        self.come_back_to = path
        self.came_to_file.emit()

    def is_own(self, path: Path) -> bool:
        own = self._document.path
        return own is not None and os.path.realpath(path) == os.path.realpath(own)

    def _has_changed(self, path: Path) -> bool:
        """By what it says, since a file that was merely touched or copied back loses nothing."""
        if file_state(path) is None:
            return False
        known = (self._document.snapshot.saved, self._document.tournament)
        try:
            if read_bytes(path) == self._bytes_on_disk:
                return False
            theirs = saved.write(read_saved(path).tournament)
            return theirs not in (saved.write(each) for each in known if each)
        except InputError:
            return True

    def _settle_change(self, path: Path) -> tuple[Decision, list[str]]:
        """Asks what to do about a change from outside, and merges it if that is the answer."""
        document = self._document
        try:
            theirs = read_saved(path).tournament
            update = reconciled(document.snapshot.saved, document.tournament, theirs)
        except InputError as error:
            return ask_about_changed_file(self._widget, path, str(error)), []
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
        dialog = ConflictsDialog(self._widget, update, path.name)
        merged = dialog.tournament() if dialog.exec() else None
        dialog.deleteLater()
        return merged

    def _follow(self, snapshot: Snapshot) -> None:
        self._watcher.watch(snapshot.path)

    def _look_for_file(self) -> None:
        path = self._document.path
        self._document.mark_file_gone(path is not None and file_state(path) is None)

    def take_imported(self, imported: Imported) -> None:
        tournament, origin, guidance, feed = imported
        if not self._take_unsaved(tournament):
            return
        if feed:
            self.following.came_from(feed.narrowed_to(tournament.name), guidance)
        elif isinstance(origin, Path):
            self.following.came_from(origin, guidance)

    def _update_from_address(self, address: Address) -> None:
        self.importer.fetcher.fetch(
            address, lambda got: self.updater.update_from(got.reply, got.feed)
        )

    def _keep_followed(self) -> None:
        """So that the next start can go on with it, even if it is never saved."""
        if not self._document.path:
            self._come_to(recent.keep_example(self.following.memory.key, self._document.tournament))

    def _take_unsaved(self, tournament: Tournament) -> bool:
        if taken := self.may_replace():
            self._document.load_unsaved(tournament)
            self._come_to(None)
        return taken
