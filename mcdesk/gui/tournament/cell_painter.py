"""Paints the cells of a table or a bracket, quickly enough to do so while the workers run.

PySide lets go of the interpreter lock whenever a Qt value such as a QRect is dropped, and a worker
then takes its turn. So places are plain numbers here, and fonts, pens and laid-out text are kept.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QStaticText
from PySide6.QtWidgets import QHeaderView

from mcdesk.gui.shared.theme import faded

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0  # the share of the spare room that goes before the text
SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def middle(self) -> int:
        """Half-way down."""
        return self.top + self.height // 2

    def inset(self, across: int, down: int = 0) -> "Rect":
        left, top, width, height = self
        return Rect(left + across, top + down, width - 2 * across, height - 2 * down)

    def between(self, left: int, right: int) -> "Rect":
        return Rect(left, self.top, right - left, self.height)

    def contains(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Lettering(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    scale: float = 1


PLAIN, BOLD, ITALIC = Lettering(), Lettering(bold=True), Lettering(italic=True)


class CellPainter:
    def __init__(self, painter: QPainter, font: QFont) -> None:
        self.painter, self._family = painter, _family(QFont(font))

    def width(self, text: str, lettering: Lettering = PLAIN) -> int:
        return _line(self._family, lettering, text).width

    def write(
        self, box: Rect, text: str, ink: str, side: float = LEFT, lettering: Lettering = PLAIN
    ) -> None:
        """Cut short if it does not fit."""
        if not text:
            return
        left, top, width, height = box
        line = _line(self._family, lettering, text)
        if line.width > width:
            line = _line(self._family, lettering, _shortened(line.face, text, width))
        self.painter.setPen(ink)
        self.painter.setFont(line.face.font)
        left += int(side * (width - line.width))
        self.painter.drawStaticText(left, top + (height - line.face.height) // 2, line.glyphs)
        if lettering.struck:  # Qt puts a font's own line in the wrong place for laid-out text
            self.fill(Rect(left, box.middle, line.width, line.face.metrics.lineWidth()), ink)

    def fill(self, box: Rect, colour: str, opacity: float = 1) -> None:
        self.painter.fillRect(*box, tint(colour, opacity))

    def outline(
        self, box: Rect, colour: str, line: Qt.PenStyle = SOLID, width: int = 1, opacity: float = 1
    ) -> None:
        self.painter.setPen(pen(colour, line, width, opacity))
        self.painter.drawRect(box.left, box.top, box.width - 1, box.height - 1)


class Section(NamedTuple):
    """A row or a column."""

    number: int
    start: int
    size: int


def sections(header: QHeaderView, area: QRect) -> list[Section]:
    """Those that show in this part of the table."""
    is_across = header.orientation() is Qt.Orientation.Horizontal
    start, end = (area.left(), area.right()) if is_across else (area.top(), area.bottom())
    found = []
    while start <= end and (number := header.logicalIndexAt(start)) >= 0:
        position, size = header.sectionViewportPosition(number), header.sectionSize(number)
        found.append(Section(number, position, size))
        start = position + size
    return found


tint = lru_cache(maxsize=512)(faded)


@lru_cache(maxsize=32)
def pen(colour: str, line: Qt.PenStyle = SOLID, width: int = 1, opacity: float = 1) -> QPen:
    return QPen(tint(colour, opacity), width, line, j=Qt.PenJoinStyle.MiterJoin)


class _Face:
    """Compared by identity, which is quicker than comparing fonts."""

    def __init__(self, font: QFont) -> None:
        self.font, self.metrics = font, QFontMetrics(font)
        self.height = self.metrics.height()


class _Line(NamedTuple):
    face: _Face
    glyphs: QStaticText
    width: int


_family = lru_cache(maxsize=8)(_Face)


@lru_cache(maxsize=64)
def _face(family: _Face, lettering: Lettering) -> _Face:
    font = QFont(family.font)
    font.setBold(lettering.bold)
    font.setItalic(lettering.italic)
    font.setPointSizeF(font.pointSizeF() * lettering.scale)
    return _Face(font)


@lru_cache(maxsize=2000)
def _line(family: _Face, lettering: Lettering, text: str) -> _Line:
    face, glyphs = _face(family, lettering), QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    return _Line(face, glyphs, face.metrics.horizontalAdvance(text))


@lru_cache(maxsize=200)
def _shortened(face: _Face, text: str, room: int) -> str:
    return face.metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
