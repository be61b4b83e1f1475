"""The line under the floor: what the two kinds of needle mean, and whether all are drawn."""

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from mcdesk.gui.shared.labels import Aside, Text
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.wording import say


class FloorCaption(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.note = Aside()
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.fit_button = QToolButton()
        self.fit_button.setText(say("Whole floor"))
        self.fit_button.setAutoRaise(True)
        self.fit_button.setToolTip(say("Undo any zooming and panning"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self.note, 1)
        for crosses, meaning in ((True, say("crosses")), (False, say("misses"))):
            row.addWidget(_SampleNeedle(crosses))
            row.addWidget(Text(meaning, muted=True))
        row.addWidget(self.fit_button)

    def show_counts(self, drawn: int, throws: int) -> None:
        sample = say("Only {drawn:,} are drawn.", drawn=drawn)
        self.note.setText(sample if drawn < throws else say("Click the floor to drop a needle."))


class _SampleNeedle(QWidget):
    def __init__(self, crosses: bool) -> None:
        super().__init__()
        self._crosses = crosses
        self.setFixedSize(5 * GAP // 2, 3 * GAP // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, width = (theme().contrast, 3) if self._crosses else (theme().accent, 1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(2, self.height() - 2, self.width() - 1, 2))
