"""What this tab's hand-painted pictures share."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QEasingCurve, QObject, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.theme import GAP

SMALLEST_TEXT_PIXELS = 7
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

BoxedText = tuple[QRectF, str, str | QColor]


def past_buttons(plot: Plot) -> float:
    """The left margin that keeps clear of a picture's corner buttons, which grow with the text."""
    return plot.export_button.width() + plot.fill_button.width() + GAP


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
    fit_texts(painter, [(box, text, colour)], align, scale=scale, bold=bold)


def fit_texts(
    painter: QPainter,
    texts: Sequence[BoxedText],
    align: Qt.AlignmentFlag = CENTRE,
    *,
    scale: float = 1,
    bold: bool = False,
) -> None:
    """All at `scale` times the usual size, or as much smaller as the longest needs to fit.

    What would be too small to read is left out.
    """
    if not texts:
        return
    usual, flags = painter.font(), align.value | Qt.TextFlag.TextDontClip.value
    box, longest, _ = max(texts, key=lambda each: max(map(len, each[1].split("\n"))))
    pixels, width, height = _measured(usual.toString(), bold, longest)
    scale = min(scale, box.width() / width, 1.1 * box.height() / height)
    if (pixels := int(pixels * scale)) >= SMALLEST_TEXT_PIXELS:
        painter.setFont(_font(usual.toString(), bold, pixels))
        for box, text, colour in texts:
            painter.setPen(colour)
            painter.drawText(box, flags, text)
        painter.setFont(usual)


@lru_cache(maxsize=128)
def _font(described: str, bold: bool, pixels: int = 0) -> QFont:
    font = QFont()
    font.fromString(described)
    font.setBold(bold)
    if pixels:
        font.setPixelSize(pixels)
    return font


@lru_cache(maxsize=4096)
def _measured(described: str, bold: bool, text: str) -> tuple[int, float, float]:
    """The font's size and the text's, which cost more to find than the text does to draw."""
    font = _font(described, bold)
    size = QFontMetricsF(font).size(0, text)
    return QFontInfo(font).pixelSize(), max(size.width(), 1), max(size.height(), 1)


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
