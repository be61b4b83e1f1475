"""Reads another program's file on a worker, and offers it in the preview."""

from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.feeds.address import Address
from mcdesk.formats.feeds.feed import Feed
from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.source import PASTED, Opening, Origin
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files.finding import Finding, find
from mcdesk.gui.tournament.files.preview import Preview
from mcdesk.gui.tournament.following.fetcher import Fetcher
from mcdesk.gui.tournament.state.scene import TournamentScene
from mcdesk.wording import say


class Imported(NamedTuple):
    """What the user has accepted in the preview."""

    scene: TournamentScene
    origin: Origin
    guidance: Guidance
    feed: Feed | None = None  # if it came from an address


def _first_finding(origin: Origin, name: str) -> Generator[Opening, None, Finding]:
    with errors_naming(name):
        finding = yield from find(origin, NO_GUIDANCE, 0, Choices())
        if finding.problem and finding.is_hopeless:
            raise finding.problem
    return finding


class Importer(QObject):
    imported = Signal(object)  # an Imported
    imported_for_new_window = Signal(object)

    def __init__(self, parent: QWidget, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._banner = parent, banner
        self._origin: Origin = ""
        self._name = ""
        self._feed: Feed | None = None
        self.fetcher = Fetcher(parent, banner)
        self.preview: Preview | None = None
        self._runner = Runner[Opening, Finding](self)
        self._runner.succeeded.connect(self._show_preview)
        self._runner.failed.connect(banner.show_problem)

    def open_file(self, path: Path) -> None:
        self.open(path, path.name)

    def open_text(self, text: str) -> None:
        if address := Address.found_in(text):
            self.open_address(address)
        else:
            self.open(text, say(PASTED))

    def open_address(self, address: Address) -> None:
        self.cancel()
        self.fetcher.fetch(address, lambda got: self.open(got.reply, got.feed.name, got.feed))

    def open(self, origin: Origin, name: str, feed: Feed | None = None) -> None:
        self.cancel()
        self._banner.clear()
        self._origin, self._name, self._feed = origin, name, feed
        self._runner.start(partial(_first_finding, origin, name))
        progress = ProgressDialog(self._widget, self._runner, say("Reading {file}…", file=name))
        self._runner.progressed.connect(progress.show_step)

    def cancel(self) -> None:
        self.fetcher.cancel()
        self._runner.cancel()
        if self.preview:
            self.preview.reject()

    def _show_preview(self, first: Finding) -> None:
        self.preview = Preview(self._widget, self._origin, self._name, first)
        self.preview.finished.connect(self._close_preview)
        self.preview.open_soon()

    def _close_preview(self, accepted: int) -> None:
        preview, self.preview = self.preview, None
        if preview:
            preview.deleteLater()
            if accepted and preview.scene:
                taker = self.imported_for_new_window if preview.wants_new_window else self.imported
                taker.emit(Imported(preview.scene, self._origin, preview.guidance, self._feed))
