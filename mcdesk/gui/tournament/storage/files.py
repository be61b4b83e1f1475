"""New, Open and Save, and what to show at the start."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mcdesk.errors import InputError
from mcdesk.formats import saved
from mcdesk.formats.events import about
from mcdesk.formats.examples import example
from mcdesk.formats.files import read_bytes, write_atomically
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.save_dialog import ask_where_to_save
from mcdesk.gui.tournament.dialogs.new_tournament import NewTournamentDialog
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.importing.file_dialogs import file_to_open
from mcdesk.gui.tournament.importing.importer import Importer
from mcdesk.gui.tournament.storage import history
from mcdesk.gui.tournament.storage.autosave import Autosave, abandoned_copies
from mcdesk.gui.tournament.storage.questions import Answer, ask_to_restore, ask_to_save
from mcdesk.tournament.tournament import Tournament


def first_example() -> Tournament:
    return example("candidates-2026").after_round(7)


class Files(QObject):
    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.autosave = Autosave(document, self)
        self.importer = Importer(parent, document, banner)
        self.importer.imported.connect(self._take_unsaved)
        self.autosave.failed.connect(banner.show_problem)

    def resume(self, path: Path | None) -> None:
        """At the start: work that a crash left, or the file asked for, or the last one."""
        restored = self._offer_unsaved_work()
        if path:
            self.open(path)
        elif not restored and (last := history.last_opened()):
            try:
                self._document.load(_read(last), None if last == history.example_copy() else last)
            except InputError as error:
                self._banner.show_problem(
                    f"Your last tournament did not open, so this is an example. {error}"
                )

    def new(self) -> None:
        NewTournamentDialog(self._widget, self._take_unsaved).open()

    def choose(self) -> None:
        if path := file_to_open(self._widget, "Open a Tournament", self._document.path):
            self.open(path)

    def open(self, path: Path) -> None:
        if path.suffix.lower() != saved.SUFFIX:
            self.importer.open_file(path)
            return
        try:
            tournament = _read(path)  # first, so that a bad file asks no question
            may_be_saved_over = self._document.modified
            if self.may_replace():
                self._document.load(
                    _read(path) if may_be_saved_over else tournament, path.absolute()
                )
                history.remember_file(path.absolute())
        except InputError as error:
            self._banner.show_problem(str(error))

    def open_example(self, name: str) -> None:
        if self.may_replace():
            self._document.load(example(name), None)
            history.remember_example(self._document.tournament)

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        name = self._document.path.stem if self._document.path else self._document.tournament.name
        path = ask_where_to_save(self._widget, name, "mcdesk tournament", saved.SUFFIX)
        return self._save_to(path) if path else False

    def may_replace(self) -> bool:
        if not self._document.modified:
            return True
        answer = ask_to_save(self._widget, self._document.tournament.name)
        return self.save() if answer is Answer.Save else answer is Answer.Discard

    def _save_to(self, path: Path) -> bool:
        try:
            write_atomically(path, saved.write(self._document.tournament))
        except InputError as error:
            self._banner.show_problem(f"{error} Your work is still here: try Save As.")
            return False
        self._banner.clear()
        self._document.mark_saved(path.absolute())
        history.remember_file(path.absolute())
        return True

    def _take_unsaved(self, tournament: Tournament) -> bool:
        if taken := self.may_replace():
            self._document.load(tournament, None, modified=True)
        return taken

    def _offer_unsaved_work(self) -> bool:
        for copy in abandoned_copies():
            try:
                tournament, origin = copy.read()
            except InputError as error:
                self._banner.show_problem(f"The unsaved work in {copy.path} did not open. {error}")
                continue
            answer = ask_to_restore(self._widget, tournament.name)
            if answer is Answer.Discard:
                copy.remove()
            elif answer is Answer.Save:
                self._document.load(tournament, origin, modified=True)
                if self.autosave.save_now():
                    copy.remove()
                return True
        return False


def _read(path: Path) -> Tournament:
    with about(path.name):
        return saved.read(read_bytes(path))
