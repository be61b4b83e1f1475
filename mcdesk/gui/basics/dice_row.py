"""The first throws of a run, drawn as dice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mcdesk.gui.shared.theme import GAP, theme

SIDE = 4.5 * GAP
# The pips are at these places and at their opposites.
PIPS = {
    1: (0,),
    2: (1 - 1j,),
    3: (0, 1 - 1j),
    4: (1 - 1j, 1 + 1j),
    5: (0, 1 - 1j, 1 + 1j),
    6: (1, 1 - 1j, 1 + 1j),
}


class DiceRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.faces: tuple[int, ...] = ()
        self.setFixedHeight(int(SIDE) + 2)
        self.setToolTip("The first throws of this run")

    def show_faces(self, faces: tuple[int, ...]) -> None:
        self.faces = faces
        self.setAccessibleName(f"The first throws: {', '.join(map(str, faces))}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(SIDE / 2 + 1, SIDE / 2 + 1)
            for face in self.faces[: int((self.width() + GAP - 2) // (SIDE + GAP))]:
                painter.setPen(theme().muted)
                painter.setBrush(QColor(theme().surface))
                painter.drawRoundedRect(QRectF(-SIDE / 2, -SIDE / 2, SIDE, SIDE), 6, 6)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme().text))
                for pip in {sign * place for place in PIPS[face] for sign in (1, -1)}:
                    centre = QPointF(pip.real, pip.imag) * (SIDE / 4)
                    painter.drawEllipse(centre, SIDE / 12, SIDE / 12)
                painter.translate(SIDE + GAP, 0)
