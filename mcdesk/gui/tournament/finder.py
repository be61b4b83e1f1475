"""Finds a player in a table or bracket that is too long to take in."""

import unicodedata

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

from mcdesk.gui.tournament.crosstable.keys import ENTER_KEYS
from mcdesk.gui.tournament.state.document import Document
from mcdesk.wording import say


class PlayerFinder(QLineEdit):
    """The table's cursor follows each letter. Enter goes back there, ready for the result."""

    found = Signal(int)
    chosen = Signal(int)
    finished = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(placeholderText=say("Find a player"))
        self._document = document
        self._matches: list[str] = []  # by name, which outlasts any change to the table
        self.setAccessibleName(say("Find a player"))
        self.setToolTip(
            say("Or just type in the table. ↓ goes to the next who fits, and Enter to their game.")
        )
        self.textEdited.connect(self._search)
        QShortcut(QKeySequence.StandardKey.Find, self, lambda: self.begin(""))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step:
            self._matches = self._matches[step:] + self._matches[:step]
            self._show_first(self.found)
        elif event.key() == Qt.Key.Key_Escape or (event.key() in ENTER_KEYS and not self.text()):
            self._leave()
        elif event.key() in ENTER_KEYS and self._matches:
            self._show_first(self.chosen)
            self._leave()
        elif event.key() in ENTER_KEYS:  # it keeps the keys, or a result would go to the wrong row
            refusal = say("Nobody is called “{text}”.", text=self.text())
            self._document.refused.emit(refusal)
        else:
            super().keyPressEvent(event)

    def begin(self, text: str) -> None:
        self.setFocus()
        self.setText(text)
        self._search(text)

    def _leave(self) -> None:
        self.clear()
        self.finished.emit()

    def _search(self, text: str) -> None:
        """That very name comes first, then names that start so, then those whose words do."""
        snapshot, wanted = self._document.snapshot, _plain(text).split()
        players = snapshot.scene.shown.players
        plain = {players[p].name: _plain(players[p].name) for p in snapshot.standings.order}
        self._matches = sorted(
            (name for name in plain if wanted and all(word in plain[name] for word in wanted)),
            key=lambda name: (
                plain[name].split() != wanted,
                not plain[name].startswith(wanted[0]),
                sum(f" {word}" not in f" {plain[name]}" for word in wanted),
            ),
        )
        self._show_first(self.found)

    def _show_first(self, signal: SignalInstance) -> None:
        names = [player.name for player in self._document.tournament.players]
        if self._matches and self._matches[0] in names:
            signal.emit(names.index(self._matches[0]))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace(",", " "))
    return (
        letters
        if letters.isascii()
        else "".join(c for c in letters if not unicodedata.combining(c))
    )
