"""A cell as a picture, painted once and kept."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap

from mcdesk.gui.shared.theme import GAP, Theme, faded
from mcdesk.gui.tournament.crosstable.looks import Ground, Look, Tone
from mcdesk.gui.tournament.qt_types import Align

ASIDE_SCALE = 0.9
FAINT = 0.4


class Style(NamedTuple):
    colours: Theme
    font: QFont
    pixel_ratio: float


class Marks(NamedTuple):
    striped: bool
    selected: bool
    cursor: float  # its opacity; 0 for none
    mirror: bool


@lru_cache(maxsize=2500)
def tile(look: Look, marks: Marks, width: int, height: int, style: Style) -> QPixmap:
    picture = QPixmap(QSize(width, height) * style.pixel_ratio)
    picture.setDevicePixelRatio(style.pixel_ratio)
    picture.fill(QColor(style.colours.stripe if marks.striped else style.colours.surface))
    with QPainter(picture) as painter:
        _Tile(painter, look, style).paint(QRect(0, 0, width, height), marks)
    return picture


class _Tile:
    def __init__(self, painter: QPainter, look: Look, style: Style) -> None:
        self._painter, self._look = painter, look
        self._colours, self._font = style.colours, style.font
        self._width_of = QFontMetrics(style.font).horizontalAdvance
        colours = style.colours
        inks = {Tone.MUTED: colours.muted, Tone.GOOD: colours.good, Tone.BAD: colours.bad}
        self._ink = colours.contrast if look.supposed else inks.get(look.tone, colours.text)

    def paint(self, rect: QRect, marks: Marks) -> None:
        look = self._look
        self._paint_ground(rect, marks)
        self._painter.setOpacity(FAINT if look.faint else 1)
        inside = rect.adjusted(GAP // 2, 0, -GAP // 2, 0)
        if look.bar is not None:
            self._paint_chance(inside, look.bar)
        elif look.aside:
            margin = max(0, inside.width() - self._width_of("88w ½+")) // 2
            inside.adjust(margin, 0, -margin, 0)
            self._write_aside(inside, Align.AlignLeft)
            self._write(inside, Align.AlignRight)
        elif look.ground is Ground.NAME:
            self._write(inside, Align.AlignLeft)
        else:
            self._write(rect, Align.AlignHCenter)

    def _paint_ground(self, rect: QRect, marks: Marks) -> None:
        painter, look, colours = self._painter, self._look, self._colours
        if look.ground is Ground.NO_GAME:
            painter.fillRect(rect, faded(colours.line, 0.5))
        elif look.supposed:
            painter.fillRect(rect, faded(colours.contrast, 0.15))
        elif look.ground is Ground.GAME and look.tone is not Tone.PLAIN and not look.faint:
            painter.fillRect(rect, faded(self._ink, 0.1))
        painter.setPen(faded(colours.line, 0.8))
        painter.drawPolyline([rect.bottomLeft(), rect.bottomRight(), rect.topRight()])
        if marks.selected:
            painter.fillRect(rect, faded(colours.accent, 0.2))
        if marks.cursor:
            self._outline(rect, faded(colours.accent, marks.cursor), 2, Qt.PenStyle.SolidLine)
        elif look.supposed:
            self._outline(rect, QColor(colours.contrast), 1, Qt.PenStyle.DashLine)
        elif marks.mirror:
            self._outline(rect, QColor(colours.accent), 1, Qt.PenStyle.DotLine)

    def _outline(self, rect: QRect, colour: QColor, width: int, line: Qt.PenStyle) -> None:
        self._painter.setPen(QPen(colour, width, line, j=Qt.PenJoinStyle.MiterJoin))
        self._painter.drawRect(QRectF(rect).adjusted(1, 1, -2, -2))

    def _write(self, rect: QRect, side: Align) -> None:
        look, font = self._look, QFont(self._font)
        font.setBold(look.tone is Tone.STRONG or look.supposed)
        font.setItalic(look.supposed)
        font.setStrikeOut(look.struck)
        self._painter.setFont(font)
        self._painter.setPen(self._ink)
        text = QFontMetrics(font).elidedText(look.text, Qt.TextElideMode.ElideRight, rect.width())
        self._painter.drawText(rect, side | Align.AlignVCenter, text)

    def _write_aside(self, rect: QRect, side: Align) -> None:
        font = QFont(self._font)
        font.setPointSizeF(font.pointSizeF() * ASIDE_SCALE)
        self._painter.setFont(font)
        self._painter.setPen(self._colours.muted)
        self._painter.drawText(rect, side | Align.AlignVCenter, self._look.aside)

    def _paint_chance(self, rect: QRect, chance: float) -> None:
        """Filled if simulated, outlined if exact."""
        painter, colours, exact = self._painter, self._colours, self._look.exact
        error, figure = self._width_of("±0.00 "), self._width_of(">99.9%0")
        self._write_aside(rect, Align.AlignRight)
        self._write(rect.adjusted(0, 0, -error, 0), Align.AlignRight)
        inset = rect.height() / 4
        track = QRectF(rect).adjusted(0, inset, -error - figure, -inset)
        painter.fillRect(track, faded(colours.line, 0.35))
        track.setWidth(track.width() * chance)
        painter.fillRect(track, faded(colours.accent, 0.3 if exact else 1))
        if exact and track.width() >= 1:
            painter.setPen(colours.accent)
            painter.drawRect(track)
