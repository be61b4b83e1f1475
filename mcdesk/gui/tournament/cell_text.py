"""Writes the text of table cells. Qt would lay each one out again at every paint."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QStaticText, QTransform

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0  # the share of the spare room that goes before the text


class Typeface:
    """Get one from `typeface`, so that equal ones share what they have laid out."""

    def __init__(self, font: QFont) -> None:
        self.font, self.metrics = font, QFontMetrics(font)
        self._height = self.metrics.height()

    def write(self, painter: QPainter, rect: QRect, text: str, side: float = LEFT) -> None:
        """In the painter's pen, and cut short if it does not fit."""
        if text:
            left, top, width, height = rect.x(), rect.y(), rect.width(), rect.height()
            line = _line(self, text, width)
            corner = QPointF(left + side * (width - line.width), top + (height - self._height) // 2)
            painter.setFont(self.font)
            painter.drawStaticText(corner, line.glyphs)


def typeface(
    usual: QFont,
    *,
    bold: bool = False,
    italic: bool = False,
    struck: bool = False,
    scale: float = 1,
) -> Typeface:
    own = QFont(usual)  # a delegate's font is only lent, so it cannot be a key
    return _typeface(own, bold, italic, struck, scale)


@lru_cache(maxsize=32)
def _typeface(usual: QFont, bold: bool, italic: bool, struck: bool, scale: float) -> Typeface:
    font = QFont(usual)
    font.setBold(bold)
    font.setItalic(italic)
    font.setStrikeOut(struck)
    font.setPointSizeF(usual.pointSizeF() * scale)
    return Typeface(font)


class _Line(NamedTuple):
    glyphs: QStaticText
    width: float


@lru_cache(maxsize=2000)
def _line(face: Typeface, text: str, room: int) -> _Line:
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(QTransform(), face.font)
    if glyphs.size().width() > room:
        glyphs.setText(face.metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
        glyphs.prepare(QTransform(), face.font)
    return _Line(glyphs, glyphs.size().width())
