"""Asks what a cell that cannot be read means."""

from PySide6.QtCore import QItemSelectionModel, Signal
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from mcdesk.formats.tables.guidance import Meaning, Meanings, UnknownSpellingError
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class SpellingQuestion(QWidget):
    answered = Signal()  # by a double click

    def __init__(self) -> None:
        super().__init__()
        self._meanings: Meanings = ()
        self._cause = Text(wrap=True)
        self.list = QListWidget()
        self.list.setSpacing(GAP // 4)
        self.list.setAccessibleName(say("What it means"))
        scope = Text(say("Your answer holds for every cell that is spelled so."), muted=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._cause, self.list, scope):
            layout.addWidget(widget)
        self.setFocusProxy(self.list)
        self.list.doubleClicked.connect(self.answered)

    @property
    def meaning(self) -> Meaning | None:
        """None is chosen at first, so that a hasty Enter loses no results."""
        return self._meanings[self.list.currentRow()] if self.list.selectedItems() else None

    def ask(self, question: UnknownSpellingError) -> None:
        self._meanings = question.meanings
        self._cause.setText(str(question))
        self.list.clear()
        self.list.addItems([say(meaning.label) for meaning in question.meanings])
        self.list.setCurrentRow(0, QItemSelectionModel.SelectionFlag.NoUpdate)
