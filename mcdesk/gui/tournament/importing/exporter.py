"""Saves the open tournament in another program's format."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mcdesk.formats.export.kinds import OTHERS, Export, Kind, export
from mcdesk.formats.files import write_atomically
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.save_dialog import ask_where_to_save
from mcdesk.gui.tournament.document import Document
from mcdesk.tournament.tournament import Tournament


def _prepare(tournament: Tournament, kind: Kind) -> Iterator[tuple[Kind, Export]]:
    yield kind, export(tournament, kind)


def _save(path: Path, exported: Export) -> Iterator[str]:
    write_atomically(path, exported.data)
    lost = f" It does not hold: {'; '.join(exported.losses)}." if exported.losses else ""
    yield f"Saved {path.name}.{lost}"


class Exporter(QObject):
    """The file is made before its name is asked for, so that a refusal comes first."""

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document = parent, document
        self._preparing, self._saving = Runner(self), Runner(self)
        self._preparing.result.connect(self._ask_where)
        self._saving.result.connect(banner.show_note)
        for runner in (self._preparing, self._saving):
            runner.failed.connect(banner.show_problem)
        self.actions = [self._action(kind) for kind in OTHERS]

    def _action(self, kind: Kind) -> QAction:
        action = QAction(f"Tournament as {kind.title}…", self)
        action.setToolTip(f"Save the players and games as {kind.suffix}")
        action.triggered.connect(lambda: self._start(kind))
        return action

    def _start(self, kind: Kind) -> None:
        self._preparing.start(partial(_prepare, self._document.tournament, kind))

    def _ask_where(self, prepared: tuple[Kind, Export]) -> None:
        kind, exported = prepared
        name = self._document.tournament.name
        if path := ask_where_to_save(self._widget, name, kind.title, kind.suffix):
            self._saving.start(partial(_save, path, exported))
