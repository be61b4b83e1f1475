"""A picture painted by hand, in pixels, that exports and fills the window like any chart."""

from collections.abc import Callable

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.plot import Plot

LINES_OF_TEXT = 24  # a large picture enlarges its text until only so many would fit


class Drawing(Plot):
    """Override `draw`, and call `redraw` after a change. A point is x + iy, with y downwards."""

    def __init__(self, name: str, table: Callable[[], Table]) -> None:
        super().__init__(name, table)
        self.plotItem.hide()
        self._sheet = _Sheet(self)
        self.scene().addItem(self._sheet)

    @property
    def area(self) -> QRectF:
        return QRectF(self.viewport().rect())

    @property
    def text_font(self) -> QFont:
        font, area = QApplication.font(), self.area
        room = min(area.height(), area.width() / 2) / LINES_OF_TEXT
        font.setPointSizeF(font.pointSizeF() * max(1, room / QFontMetrics(font).height()))
        return font

    @property
    def line_height(self) -> int:
        return QFontMetrics(self.text_font).height()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self.viewport().update()


class _Sheet(pg.GraphicsObject):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 20_000, 20_000)

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setFont(self._drawing.text_font)
        painter.setClipRect(self._drawing.area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._drawing.draw(painter)


def as_point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def draw_line(
    painter: QPainter,
    start: complex,
    end: complex,
    colour: str | QColor,
    width: float = 1,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    painter.setPen(QPen(QColor(colour), width, style, Qt.PenCapStyle.FlatCap))
    painter.drawLine(QLineF(as_point(start), as_point(end)))


def draw_disc(
    painter: QPainter, centre: complex, radius: float, fill: str | QColor, rim: str = ""
) -> None:
    painter.setPen(QPen(QColor(rim), 2) if rim else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(as_point(centre), radius, radius)


def draw_text(
    painter: QPainter,
    place: complex,
    text: str,
    colour: str,
    side: complex = 0,
    behind: QColor | None = None,
) -> None:
    """Centred on `place`, or to its `side`: 1 is right of it, and -1j above."""
    metrics = painter.fontMetrics()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height())
    shift = complex(side.real * box.width(), side.imag * box.height()) / 2
    box.moveCenter(as_point(place + shift))
    if behind:
        painter.fillRect(box, behind)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
