"""What the Tournament tab calls for the files of other programs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.formats.assembly.reading import Choices
from mcdesk.formats.events import about
from mcdesk.formats.source import PASTED, Source, opening
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.importing.exporter import Exporter
from mcdesk.gui.tournament.importing.preview import Preview, Shown, read
from mcdesk.gui.tournament.importing.progress import Progress
from mcdesk.gui.tournament.importing.updater import Updater
from mcdesk.tournament.tournament import Tournament


def _work(origin: Path | str, name: str) -> Iterator[object]:
    """A fault in a file's only event ends here. Among several, the preview shows it."""
    with about(name):
        for step in opening(origin):
            yield step
            if source := step.source:
                yield source, next(read(source, 0, Choices())) if len(source.events) < 2 else None


class Importer(QObject):
    imported = Signal(object)  # a Tournament that the user has accepted

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document, self._banner = parent, document, banner
        self._path: Path | None = None
        self._offered: Tournament | None = None
        self.preview: Preview | None = None
        self._opening, self._rereading = Runner(self), Runner(self)
        self.updater = Updater(parent, document, banner)
        self.update_action = self.updater.update_action
        self.watch_action = self.updater.watch_action
        self.export_actions = Exporter(parent, document, banner).actions
        self._opening.result.connect(self._receive)
        self._opening.failed.connect(banner.show_problem)
        document.loaded.connect(self._follow_loaded)

    def open_file(self, path: Path) -> None:
        self._open(path, path.name)

    def open_text(self, text: str) -> None:
        self._open(text, PASTED)

    def _open(self, origin: Path | str, name: str) -> None:
        self._opening.cancel()
        self._banner.clear()
        if self.preview:
            self.preview.reject()
        self._path = origin if isinstance(origin, Path) else None
        self._opening.start(partial(_work, origin, name))
        Progress(self._widget, self._opening, f"Reading {name}")

    def _receive(self, step: tuple[Source, Shown | None] | object) -> None:
        if isinstance(step, tuple):
            self.preview = Preview(self._widget, self._rereading, *step)
            self.preview.finished.connect(self._close_preview)
            self.preview.open()

    def _close_preview(self, accepted: int) -> None:
        preview, self.preview = self.preview, None
        if preview:
            preview.deleteLater()
            if accepted and preview.reading:
                self._offered = preview.reading.tournament
                self.imported.emit(self._offered)

    def _follow_loaded(self) -> None:
        self.updater.follow(self._path if self._document.tournament is self._offered else None)
