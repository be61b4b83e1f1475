"""Buttons, which always come with a tooltip."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QToolButton, QWidget

from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import number, say


def push_button(title: str, tip: str) -> QPushButton:
    button = QPushButton(title)
    button.setToolTip(tip)
    return button


class CountButtons(QWidget):
    asked = Signal(int)

    def __init__(self, title: str, counts: Sequence[int], tip: Callable[[int], str]) -> None:
        super().__init__()
        self.buttons = {count: self._button(count, tip(count)) for count in counts}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP // 2)
        for widget in (Text(title), *self.buttons.values()):
            row.addWidget(widget)

    def _button(self, count: int, tip: str) -> QToolButton:
        button = QToolButton()
        button.setText(say("1 million") if count == 10**6 else number(count))
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setToolTip(tip)
        button.setAccessibleName(tip)
        button.clicked.connect(lambda: self.asked.emit(count))
        return button
