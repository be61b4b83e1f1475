"""Every way a needle can land, as a box: its angle across, and its gap to the next line up."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mcdesk.buffon.wire import Points
from mcdesk.gui.buffon.strokes import stroke
from mcdesk.gui.buffon.why_pi.handled_picture import draw_along
from mcdesk.gui.shared.charts.drawing import as_point, draw_text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import number, say

ANGLES = np.linspace(0, math.pi, 41)
FEW_MARKS = 150


class AngleBox(NamedTuple):
    """A point in it is angle + i × gap."""

    area: QRectF

    def pixel(self, point: complex) -> complex:
        x = self.area.left() + point.real / math.pi * self.area.width()
        return complex(x, self.area.bottom() - point.imag * self.area.height())

    def pixels(self, points: Points) -> Points:
        origin, unit = self.pixel(0), self.pixel(1 + 1j) - self.pixel(0)
        return np.asarray(origin + unit.real * points.real + 1j * unit.imag * points.imag)

    def point(self, pixel: complex) -> complex:
        across = (pixel.real - self.area.left()) / self.area.width()
        up = (self.area.bottom() - pixel.imag) / self.area.height()
        return complex(math.pi * min(max(across, 0), 0.9999), min(max(up, 0.0001), 1))

    def draw_frame(self, painter: QPainter, in_radians: bool) -> None:
        colours, line = theme(), painter.fontMetrics().height()
        painter.setPen(QPen(QColor(colours.muted), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self.area)
        labels = ("0", "π/2", "π") if in_radians else ("0°", "90°", "180°")
        for step, label in enumerate(labels):
            draw_text(painter, self.pixel(step * math.pi / 2), label, colours.muted, 1j)
        draw_text(painter, self.pixel(0) - 2, number(0), colours.muted, -1 - 0.7j)
        draw_text(painter, self.pixel(1j) - 2, number(1), colours.muted, -1)
        title = say("angle, in radians") if in_radians else say("angle")
        draw_text(painter, self.pixel(math.pi / 2) + 0.9j * line, title, colours.text, 1j)
        draw_along(painter, self.pixel(0) - GAP, self.pixel(1j) - GAP, say("gap"), colours.good)

    def draw_curve(self, painter: QPainter, length: float, opacity: float) -> None:
        curve = QPolygonF(list(map(as_point, self.pixels(ANGLES + 1j * length * np.sin(ANGLES)))))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme().contrast, opacity))
        painter.drawPolygon(curve)
        painter.setPen(QPen(QColor(theme().text), 2, Qt.PenStyle.DashLine))
        painter.drawPolyline(curve)

    def draw_marks(self, painter: QPainter, points: Points, crossed: NDArray[np.bool_]) -> None:
        """A block for a needle that crosses, and a cross for one that misses."""
        reach = 2 if len(points) > FEW_MARKS else 3.5
        pixels, ends = self.pixels(points)[:, None], np.array([-reach, reach])
        stroke(painter, pixels[crossed] + ends, QColor(theme().contrast), 2 * reach)
        for slant in (1 + 1j, 1 - 1j):
            stroke(painter, pixels[~crossed] + 1.3 * slant * ends, QColor(theme().accent), 1)
