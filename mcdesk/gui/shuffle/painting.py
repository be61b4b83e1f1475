"""What this tab's hand-painted pictures share."""

from PySide6.QtCore import QEasingCurve, QObject, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

SMALLEST_TEXT_PIXELS = 7
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def fill_box(painter: QPainter, box: QRectF, fill: str | QColor, rim: QPen | None = None) -> None:
    radius = min(4, box.width() / 4, box.height() / 4)
    painter.setPen(rim or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def fit_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str | QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    scale: float = 1,
    bold: bool = False,
) -> None:
    """At `scale` times the usual size, or smaller to fit. What could not be read is left out."""
    usual = painter.font()
    font = QFont(usual)
    font.setBold(bold)
    size = QFontMetricsF(font).size(0, text)
    scale = min(scale, box.width() / max(size.width(), 1), 1.1 * box.height() / size.height())
    pixels = int(painter.fontInfo().pixelSize() * scale)
    if pixels >= SMALLEST_TEXT_PIXELS:
        font.setPixelSize(pixels)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)
        painter.setFont(usual)


class Glide(QVariantAnimation):
    """A whole number that takes a moment to get to the next, so that the eye can follow."""

    def __init__(self, parent: QObject, milliseconds: int) -> None:
        super().__init__(parent)
        self.setDuration(milliseconds)
        self.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.target = 0

    @property
    def moving(self) -> bool:
        return self.state() == self.State.Running

    @property
    def now(self) -> float:
        return float(self.currentValue()) if self.moving else self.target

    def go_to(self, target: int, *, at_once: bool = False) -> None:
        if target != self.target or at_once:
            start, self.target = self.now, target
            self.stop()
            if not at_once:
                self.setKeyValues([(0.0, float(start)), (1.0, float(target))])
                self.start()
