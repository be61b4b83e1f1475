"""An argument to step through: a sentence or two a step, under a picture that fills the page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class Step(NamedTuple):
    words: str
    picture: QWidget  # several steps may share one
    prepare: Callable[[], object] | None = None  # puts it in this step's state, from any other
    question: str = ""  # stands in for words that give an answer away, while the class predicts


class Argument(QWidget):
    stepped = Signal(int)

    def __init__(self, lesson: Lesson, steps: Sequence[Step]) -> None:
        """It prepares the first step at once."""
        super().__init__()
        self._lesson, self.steps, self.index = lesson, list(steps), 0
        self.back_button = push_button(say("Back"), say("The step before (Page Up)"))
        self.next_button = push_button(say("Next"), say("The next step (Page Down)"))
        self._count = Text(muted=True)
        # The words are stacked too, so that the longest set the height and no picture changes size.
        self._pictures, self._words = QStackedLayout(), QStackedLayout()
        self._lay_out()  # first, or a stack would show its first widget as a window of its own
        self._frames = {step.picture: QWidget() for step in steps}  # a picture may be lent out
        for picture, frame in self._frames.items():
            inside = QVBoxLayout(frame)
            inside.setContentsMargins(0, 0, 0, 0)
            inside.addWidget(picture)
            self._pictures.addWidget(frame)
        self._labels = [Text(wrap=True) for _ in steps]
        for label in self._labels:
            self._words.addWidget(label)
        for button, key, slot in (
            (self.back_button, Qt.Key.Key_PageUp, self.go_back),
            (self.next_button, Qt.Key.Key_PageDown, self.go_on),
        ):
            button.clicked.connect(slot)
            QShortcut(key, self, slot)  # the keys that a presenter's remote control sends
        lesson.revealed.connect(self._write)
        self.go_to(0)

    @property
    def words(self) -> str:
        return self._labels[self.index].text()

    def go_on(self) -> None:
        if self.index + 1 < len(self.steps):
            self.go_to(self.index + 1)

    def go_back(self) -> None:
        if self.index:
            self.go_to(self.index - 1)

    def go_to(self, index: int) -> None:
        self.index, step = index, self.steps[index]
        self._pictures.setCurrentWidget(self._frames[step.picture])
        self._words.setCurrentIndex(index)
        self._count.setText(say("{step} of {steps}", step=index + 1, steps=len(self.steps)))
        self.back_button.setEnabled(index > 0)
        self.next_button.setEnabled(index + 1 < len(self.steps))
        self._write()
        if step.prepare:
            step.prepare()
        self.stepped.emit(index)

    def keep_place(self, name: str) -> None:
        """So that hiding the answers halfway through does not go back to the first step."""
        places = self._lesson.places
        if 0 < places.get(name, 0) < len(self.steps):
            self.go_to(places[name])
        self.stepped.connect(lambda index: places.update({name: index}))

    def reword(self, index: int, words: str) -> None:
        """For a step whose sentence follows its picture."""
        self.steps[index] = self.steps[index]._replace(words=words)
        self._write()

    def _write(self) -> None:
        for label, step in zip(self._labels, self.steps, strict=True):
            label.setText(
                step.question if step.question and self._lesson.predicting else step.words
            )

    def _lay_out(self) -> None:
        row = QHBoxLayout()
        row.addLayout(self._words, 1)
        for widget in (self._count, self.back_button, self.next_button):
            row.addWidget(widget)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addLayout(self._pictures, 1)
        column.addLayout(row)
