"""A message beside the work, in place of a dialog that would interrupt it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP, faded, theme


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.is_problem = False
        self._label = Text(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = QToolButton()
        close.setText("×")
        close.setAutoRaise(True)
        close.setToolTip("Dismiss this message")
        close.setAccessibleName("Dismiss this message")
        close.clicked.connect(self.clear)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(GAP, GAP // 2, GAP // 2, GAP // 2)
        layout.addWidget(self._label, 1)
        layout.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def show_problem(self, message: str) -> None:
        self._show(message, is_problem=True)

    def show_note(self, message: str) -> None:
        self._show(message, is_problem=False)

    def clear(self) -> None:
        self._show("", is_problem=False)

    def _show(self, message: str, *, is_problem: bool) -> None:
        self.is_problem = is_problem
        self._label.setText(message)
        self.setVisible(bool(message))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme().bad if self.is_problem else theme().accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(faded(colour, 0.7))
            painter.setBrush(faded(colour, 0.12))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
