"""Saves the open tournament in another program's format."""

from functools import partial
from pathlib import Path
from typing import Never

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mcdesk.formats.export.kinds import OTHERS, Export, ExportKind, export
from mcdesk.formats.files import write_atomically
from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.dialogs import ask_where_to_save
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.tournament.state.document import Document
from mcdesk.wording import say


class Exporter(QObject):
    """The file is made before its name is asked for, so that a refusal comes first."""

    def __init__(self, parent: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(parent)
        self._widget, self._document = parent, document
        self._making, self._saving = (
            Runner[Never, tuple[ExportKind, Export]](self),
            Runner[Never, str](self),
        )
        self._making.succeeded.connect(self._ask_where)
        self._saving.succeeded.connect(banner.show_note)
        for runner in (self._making, self._saving):
            runner.failed.connect(banner.show_problem)
        self.actions = [self._action(kind) for kind in OTHERS]

    def _action(self, kind: ExportKind) -> QAction:
        action = QAction(say("Tournament as {format}…", format=kind.title), self)
        action.setToolTip(say("Save the players and games as {suffix}", suffix=kind.suffix))
        action.triggered.connect(lambda: self._make(kind))
        return action

    def _make(self, kind: ExportKind) -> None:
        tournament = self._document.tournament
        self._making.call(lambda: (kind, export(tournament, kind)))

    def _ask_where(self, made: tuple[ExportKind, Export]) -> None:
        (kind, exported), scene = made, self._document.snapshot.scene
        if path := ask_where_to_save(self._widget, scene.present.name, kind.title, kind.suffix):
            self._saving.call(partial(_save, path, exported, differs_from_screen=bool(scene.marks)))


def _save(path: Path, exported: Export, *, differs_from_screen: bool) -> str:
    write_atomically(path, exported.data)
    told = [say("Saved {file}.", file=path.name)]
    if differs_from_screen:
        told.append(say("The file holds the real results as they stand now."))
    return " ".join([*told, *exported.notices])
