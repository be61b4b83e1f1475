"""Reads another program's file on a worker, and offers it in the preview."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mcdesk.formats.assembly.choices import Choices
from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.source import Opening, Source, opening
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.dialogs.progress import ProgressDialog
from mcdesk.gui.tournament.files.preview import Preview, RankedReading, read_and_rank
from mcdesk.wording import say

Opened = tuple[Source, RankedReading | None]


def _open(origin: Path | str, name: str) -> Generator[Opening, None, Opened]:
    """A fault in a file's only event ends here. Among several, the preview shows it."""
    with errors_naming(name):
        for step in opening(origin):
            yield step
        source = step.source
        assert source
        return source, read_and_rank(source, 0, Choices()) if len(source.events) < 2 else None


class Importer(QObject):
    imported = Signal(object, object)  # a Tournament that the user has accepted, and its Path

    def __init__(self, parent: QWidget, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._banner = parent, banner
        self._path: Path | None = None
        self.preview: Preview | None = None
        self._runner = Runner[Opening, Opened](self)
        self._runner.succeeded.connect(self._show_preview)
        self._runner.failed.connect(banner.show_problem)

    def open_file(self, path: Path) -> None:
        self._start(path, path.name)

    def open_text(self, text: str) -> None:
        self._start(text, say("Pasted text"))

    def _start(self, origin: Path | str, name: str) -> None:
        self._runner.cancel()
        self._banner.clear()
        if self.preview:
            self.preview.reject()
        self._path = origin if isinstance(origin, Path) else None
        self._runner.start(partial(_open, origin, name))
        progress = ProgressDialog(self._widget, self._runner, say("Reading {file}…", file=name))
        self._runner.progressed.connect(progress.show_step)

    def _show_preview(self, opened: Opened) -> None:
        self.preview = Preview(self._widget, *opened)
        self.preview.finished.connect(self._close_preview)
        self.preview.open()

    def _close_preview(self, accepted: int) -> None:
        preview, self.preview = self.preview, None
        if preview:
            preview.deleteLater()
            if accepted and preview.reading:
                self.imported.emit(preview.reading.tournament, self._path)
