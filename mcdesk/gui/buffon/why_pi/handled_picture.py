"""A picture of something on the ruled floor that can be dragged and turned."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from mcdesk.buffon.wire import Points
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing, draw_disc, draw_line, draw_text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import say

HANDLE_REACH = 3 * GAP
KEY_MOVES = {Qt.Key.Key_Up: 0.05j, Qt.Key.Key_Down: -0.05j}
KEY_TURNS = {Qt.Key.Key_Left: math.radians(5), Qt.Key.Key_Right: math.radians(-5)}


class FloorView(NamedTuple):
    """The part of the picture that shows the floor, with the lines at 0 and 1 in its middle."""

    area: QRectF
    scale: float  # pixels for a line spacing

    def pixel(self, point: complex) -> complex:
        return self._origin + point.conjugate() * self.scale

    def pixels(self, points: Points) -> Points:
        return self._origin + points.conjugate() * self.scale

    def point(self, pixel: complex) -> complex:
        return ((pixel - self._origin) / self.scale).conjugate()

    @property
    def _origin(self) -> complex:
        return complex(self.area.center().x(), self.area.center().y() + self.scale / 2)


class HandledPicture(Drawing):
    """Its centre stays between two lines, since every other strip is just like that one."""

    def __init__(
        self, name: str, table: Callable[[], Table], centre: complex, angle: float
    ) -> None:
        super().__init__(name, table)
        self.centre, self.angle = centre, angle
        self._drag: Callable[[complex], None] | None = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip(
            say("Drag it to move it, or drag a ring to turn it. The arrow keys do the same.")
        )

    @property
    def view(self) -> FloorView:
        raise NotImplementedError

    @property
    def handles(self) -> list[complex]:
        """The points by which it is turned."""
        raise NotImplementedError

    def place(self, centre: complex, angle: float) -> None:
        view, reach = self.view, max(abs(handle - self.centre) for handle in self.handles)
        room = max((view.area.width() / 2 - 5 * self.line_height) / view.scale - reach, 0)  # labels
        sideways = min(max(centre.real, -room), room)
        self.centre, self.angle = complex(sideways, min(max(centre.imag, 0), 1)), angle
        self.redraw()

    def drag_from(self, pixel: complex) -> Callable[[complex], None] | None:
        """What a drag that starts here does with each later pixel."""
        view, centre, angle = self.view, self.centre, self.angle
        start = view.point(pixel)
        if any(abs(view.pixel(handle) - pixel) < HANDLE_REACH for handle in self.handles):
            angle -= cmath.phase(start - centre)
            return lambda to: self.place(centre, angle + cmath.phase(view.point(to) - centre))
        if view.area.contains(pixel.real, pixel.imag):
            return lambda to: self.place(centre + view.point(to) - start, angle)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag = self.drag_from(_pixel(event))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag(_pixel(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in KEY_MOVES or key in KEY_TURNS:
            self.place(self.centre + KEY_MOVES.get(key, 0), self.angle + KEY_TURNS.get(key, 0))
        else:
            super().keyPressEvent(event)

    def draw_floor(self, painter: QPainter) -> None:
        """The lines, and an arrow that shows their spacing."""
        view, colours = self.view, theme()
        left, right = view.area.left(), view.area.right()
        beyond = math.floor(view.area.height() / view.scale / 2 - 0.5)
        for line in range(-beyond, beyond + 2):
            y = view.pixel(1j * line).imag
            draw_line(painter, complex(left, y), complex(right, y), colours.text, 2)
        x = left + painter.fontMetrics().height() + GAP
        low, high = (complex(x, view.pixel(line).imag) for line in (0, 1j))
        draw_line(painter, low, high, colours.muted, 1.5)
        for tip, inwards in ((low, -1j), (high, 1j)):
            for side in (-4, 4):
                draw_line(painter, tip, tip + 9 * inwards + side, colours.muted, 1.5)
        draw_along(painter, low, high, say("spacing"), colours.muted)

    def draw_handles(self, painter: QPainter) -> None:
        if not self.exporting:
            for handle in map(self.view.pixel, self.handles):
                draw_disc(painter, handle, 7, theme().surface, theme().text)


def draw_along(painter: QPainter, start: complex, end: complex, text: str, colour: str) -> None:
    """Above the middle of a line, and never upside down."""
    middle, slope = (start + end) / 2, math.degrees(cmath.phase(end - start))
    painter.save()
    painter.translate(middle.real, middle.imag)
    painter.rotate((slope + 90) % 180 - 90)
    draw_text(painter, -5j, text, colour, -1j, faded(theme().surface, 0.8))
    painter.restore()


def _pixel(event: QMouseEvent) -> complex:
    return complex(event.position().x(), event.position().y())
