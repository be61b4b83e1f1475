"""Which tournament a window has: a new one, an example, or one from a file or an address."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Never

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.formats import saved
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.files import file_state
from mcdesk.formats.saved.examples import example, example_file
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.dialog import RETRY_MS, is_user_deciding
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files import recent
from mcdesk.gui.tournament.files.autosave import Autosave, UnsavedWork
from mcdesk.gui.tournament.files.importer import Imported, Importer
from mcdesk.gui.tournament.files.saved_file import SavedFile, read_saved
from mcdesk.gui.tournament.files.saver import Saver
from mcdesk.gui.tournament.files.updater import Updater
from mcdesk.gui.tournament.following.address_dialog import AddressDialog
from mcdesk.gui.tournament.following.following import Following
from mcdesk.gui.tournament.state.document import Document
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say


def first_example() -> Tournament:
    return example("candidates-2026").after_round(7)


class Storage(QObject):
    came_to_file = Signal()  # `come_back_to` is new
    lesson_chosen = Signal(object)  # a Path, which is for the window to open

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self.come_back_to: Path | None = None  # what the next start opens in this window
        self.shown_elsewhere: Callable[[Path], bool] = lambda _: False  # by another window
        self.saver = Saver(parent, document, banner)
        self.saver.saved_to.connect(self._come_to)
        self.reader = Runner[Never, SavedFile](self)
        self.reader.succeeded.connect(self._take_saved)
        self.reader.failed.connect(banner.show_problem)
        self.autosave = Autosave(document, self)
        self.importer = Importer(parent, banner)
        self.following = Following(parent, document, banner)
        self.updater = Updater(parent, document, banner, self.following)
        self.following.started.connect(self._keep_followed)
        self.importer.imported.connect(self.take_imported)
        self.autosave.failed.connect(banner.show_problem)

    def new(self) -> None:
        # Late, since a start does not need it.
        from mcdesk.gui.tournament.dialogs.new_tournament import NewTournamentDialog

        NewTournamentDialog(
            self._widget, lambda new: self._take_unsaved(TournamentScene(new))
        ).open()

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
        if saved.is_lesson(path):
            self.lesson_chosen.emit(path)
        elif path.suffix.lower() != saved.SUFFIX:
            self.importer.open_file(path)
        elif not self.shown_elsewhere(path):
            self.importer.cancel()
            self.reader.call(partial(read_saved, path))  # first, so that a bad file asks nothing
            ProgressDialog(self._widget, self.reader, say("Reading {file}…", file=path.name))

    def open_example(self, name: str) -> None:
        self.importer.cancel()
        self.reader.call(lambda: read_saved(example_file(name))._replace(is_bundled=True))

    def show_saved(self, file: SavedFile) -> None:
        path = None if recent.is_example(file.path) else file.path
        self._document.open(file.scene, path, saved=file.tournament)
        self.saver.bytes_on_disk = file.data
        self._come_to(file.path)
        self.following.resume()

    def restore(self, work: UnsavedWork) -> bool:
        """Whether the work is safe again, in this window's own copy."""
        self._document.open(TournamentScene(work.tournament), work.path, work.saved)
        self.saver.look_for_file()
        self._come_to(work.path)
        self.following.resume()
        return self.autosave.save_now()

    def take_over(self, other: "Storage") -> None:
        self._document.take_over(other._document.snapshot)
        self.saver.bytes_on_disk = other.saver.bytes_on_disk
        self._come_to(other.come_back_to)
        self.following.take_over(other.following)
        self.autosave.save_now()

    def _take_saved(self, file: SavedFile) -> None:
        if is_user_deciding(self._widget):
            self.reader.hand_on(file, RETRY_MS)
            return
        if not self.saver.may_replace():
            return
        if file.is_bundled:
            self._document.open(file.scene, saved=file.tournament)
            self._come_to(recent.keep_example(file.path.stem, file.tournament))
        elif file_state(file.path) != file.state:  # such as by a save over this very file
            self.open(file.path)
        else:
            self.show_saved(file)
            recent.remember_file(file.path)

    def _come_to(self, path: Path | None) -> None:
        self.come_back_to = path
        self.came_to_file.emit()

    def take_imported(self, imported: Imported) -> None:
        scene, origin, guidance, feed = imported
        if not self._take_unsaved(scene):
            return
        if feed:
            self.following.came_from(feed.narrowed_to(scene.present.name), guidance)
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

    def _take_unsaved(self, scene: TournamentScene) -> bool:
        if taken := self.saver.may_replace():
            self._document.open(scene)
            self._come_to(None)
        return taken
