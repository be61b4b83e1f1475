"""Asks what a cell that cannot be read means."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QVBoxLayout, QWidget

from mcdesk.formats.tables.guidance import Meaning, Meanings, UnknownSpellingError
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class SpellingQuestion(QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._meanings: Meanings = ()
        self._cause, self._group, self._rows = Text(wrap=True), QButtonGroup(self), QVBoxLayout()
        scope = Text(say("Your answer holds for every cell that is spelled so."), muted=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, GAP, 0, 0)
        layout.addWidget(self._cause)
        layout.addLayout(self._rows)
        layout.addWidget(scope)
        layout.addStretch()
        self._group.idToggled.connect(self.chosen)

    @property
    def meaning(self) -> Meaning | None:
        """None is chosen at first, so that a hasty Enter loses no results."""
        return self._meanings[self._group.checkedId()] if self._group.checkedButton() else None

    def ask(self, question: UnknownSpellingError) -> None:
        self._meanings = question.meanings
        self._cause.setText(str(question))
        for old in self._group.buttons():
            self._group.removeButton(old)
            old.hide()
            old.deleteLater()
        for number, meaning in enumerate(question.meanings):
            self._group.addButton(button := QRadioButton(say(meaning.label)), number)
            self._rows.addWidget(button)
            button.show()  # at once, so that it can take the keyboard
        self.setFocusProxy(self._group.button(0))
