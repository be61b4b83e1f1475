"""The preview's list of what was assumed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from mcdesk.formats.listing.omission import Omission
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class NotesList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, GAP, 0, 0)
        self._rows.setSpacing(GAP)
        self._rows.addRow(Heading(say("Please check")))

    def show_notes(self, notes: Sequence[str]) -> None:
        while self._rows.rowCount() > 1:
            self._rows.removeRow(1)
        for note in sorted(notes, key=lambda note: not isinstance(note, Omission)):
            label = (Heading if isinstance(note, Omission) else Text)(str(note), wrap=True)
            label.setMinimumWidth(1)  # a long name wraps or clips, and does not widen the column
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            bullet = Text("•")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._rows.addRow(bullet, label)
        self.setVisible(bool(notes))
