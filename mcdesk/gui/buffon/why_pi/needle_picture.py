"""One large needle with its angle, height and gap, tied to its point under the sine curve."""

import cmath
import math
from collections import deque
from collections.abc import Callable
from enum import IntEnum

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.wire import Points
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.why_pi.angle_box import AngleBox
from mcdesk.gui.buffon.why_pi.handled_picture import FloorView, HandledPicture, draw_along
from mcdesk.gui.shared.charts.drawing import draw_disc, draw_line, draw_text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import say

MOST_MARKS, LONGEST_TRAIL = 1000, 400
SHARE_FOR_FLOOR = 0.48
SPACINGS_IN_VIEW = 2.12  # so that every point of the box can be reached
SPACINGS_IN_CLOSE_UP = 1.56
DOTTED = Qt.PenStyle.DotLine


class NeedleScene(IntEnum):
    """Each adds to the one before."""

    NEEDLE = 0
    BOX = 1
    CURVE = 2
    THROWS = 3
    AREAS = 4


class NeedlePicture(HandledPicture):
    def __init__(self) -> None:
        super().__init__(say("When a needle crosses"), self._table, 0.82j, math.radians(50))
        self.scene_shown, self.length, self.shows_answers = NeedleScene.NEEDLE, 1.0, True
        self._thrown: Points = np.empty(0, np.complex128)
        self._trail: deque[complex] = deque(maxlen=LONGEST_TRAIL)

    @property
    def needle_height(self) -> float:
        return self.length * math.sin(self.angle % math.pi)

    @property
    def gap(self) -> float:
        """From the lowest point up to the next line."""
        return 1 - (self.centre.imag - self.needle_height / 2) % 1

    @property
    def crosses(self) -> bool:
        return self.gap <= self.needle_height

    @property
    def point(self) -> complex:
        return complex(self.angle % math.pi, self.gap)

    @property
    def handles(self) -> list[complex]:
        """The lower end, and then the upper."""
        half = cmath.rect(self.length / 2, self.angle % math.pi)
        return [self.centre - half, self.centre + half]

    @property
    def view(self) -> FloorView:
        area, spacings = self._under_title, SPACINGS_IN_CLOSE_UP
        if self.scene_shown > NeedleScene.NEEDLE:
            area.setWidth(SHARE_FOR_FLOOR * area.width())
            spacings = SPACINGS_IN_VIEW
        return FloorView(area, max(1, min(area.height() / spacings, area.width() / 2.4)))

    @property
    def box(self) -> AngleBox:
        area, line = self._under_title, self.line_height
        area.setLeft(SHARE_FOR_FLOOR * area.width())
        return AngleBox(area.adjusted(2 * line, GAP, -1.3 * line, -2.1 * line))

    def show_scene(self, scene: NeedleScene) -> None:
        simulated = say("The points are simulated throws; the dashed curve is exact.")
        self.caption = simulated if scene is NeedleScene.THROWS else ""
        if scene is not self.scene_shown:
            self.scene_shown = scene
            self.place(1j * self.centre.imag, self.angle)
        self.redraw()

    def show_throws(self, length: float, series: NeedleSeries | None, answers: bool) -> None:
        if length != self.length:
            self._trail.clear()
        self.length, self.shows_answers = length, answers
        self._thrown = np.empty(0, np.complex128)
        if series:
            needles = series.recent.latest(MOST_MARKS)
            lowest = needles.outlines(series.setup).imag.min(axis=1)
            angles = np.arctan2(needles.sin, needles.cos).astype(float) % math.pi
            self._thrown = angles + 1j * (1 - lowest % 1)
        self.redraw()

    def place(self, centre: complex, angle: float) -> None:
        if self.scene_shown is not NeedleScene.NEEDLE and all(
            abs(self.point - mark) > 0.04 for mark in self._trail
        ):
            self._trail.append(self.point)
        if self.scene_shown is NeedleScene.NEEDLE:
            room = (SPACINGS_IN_CLOSE_UP - self.length * abs(math.sin(angle))) / 2 - 0.03
            centre = complex(centre.real, min(max(centre.imag, 0.5 - room), 0.5 + room))
        super().place(centre, angle)
        self.setAccessibleDescription(self._verdict())

    def drag_from(self, pixel: complex) -> Callable[[complex], None] | None:
        box = self.box
        if self.scene_shown is NeedleScene.NEEDLE or not box.area.contains(pixel.real, pixel.imag):
            return super().drag_from(pixel)
        return lambda to: self._place_at(box.point(to))

    def draw(self, painter: QPainter) -> None:
        colour = theme().contrast if self.crosses else theme().accent
        title = complex(self.view.area.center().x(), GAP / 2)
        draw_text(painter, title, self._verdict(), colour, 1j)
        self.draw_floor(painter)
        self._draw_measures(painter)
        low, high = map(self.view.pixel, self.handles)
        draw_along(painter, low, high, say("length"), colour)
        draw_line(painter, low, high, colour, 9 if self.crosses else 5)
        if self.crosses and self.needle_height:
            mark = low + (high - low) * self.gap / self.needle_height
            draw_disc(painter, mark, 7, theme().text)
        self.draw_handles(painter)
        if self.scene_shown > NeedleScene.NEEDLE:
            self._draw_box(painter, colour)

    @property
    def _under_title(self) -> QRectF:
        return self.area.adjusted(0, self.line_height + GAP / 2, 0, 0)

    def _place_at(self, point: complex) -> None:
        height = self.length * math.sin(point.real)
        self.place(complex(self.centre.real, (height / 2 - point.imag) % 1), point.real)

    def _verdict(self) -> str:
        sizes = {"height": self.needle_height, "gap": self.gap}
        if self.crosses:
            return say("Height {height:.2f} ≥ gap {gap:.2f}: it crosses", **sizes)
        return say("Height {height:.2f} < gap {gap:.2f}: it misses", **sizes)

    def _draw_measures(self, painter: QPainter) -> None:
        view, colours = self.view, theme()
        low, high = map(view.pixel, self.handles)
        middle, reach = (low + high).real / 2, view.scale * self.length / 2 + 2 * GAP
        left, right = complex(middle - reach, low.imag), complex(middle + reach, low.imag)
        draw_line(painter, left, right, colours.muted, 1, DOTTED)
        draw_line(painter, high, complex(right.real, high.imag), colours.muted, 1, DOTTED)
        for foot, size, colour, name, side in (
            (left, self.gap, colours.good, say("gap"), -1),
            (right, self.needle_height, colours.nth(6), say("height"), 1),
        ):
            top = foot - 1j * size * view.scale
            draw_line(painter, foot, top, colour, 5)
            behind = faded(colours.surface, 0.85)
            draw_text(painter, (foot + top) / 2 + 5 * side, name, colour, side, behind)
        radius, degrees = 0.15 * view.scale * self.length, math.degrees(self.angle % math.pi)
        painter.setPen(QPen(QColor(colours.muted), 1.5))
        painter.setBrush(faded(colours.muted, 0.15))
        disc = QRectF(low.real - radius, low.imag - radius, 2 * radius, 2 * radius)
        painter.drawPie(disc, 0, round(16 * degrees))
        label = say("angle {degrees:.0f}°", degrees=degrees)
        fits_below = low.imag + GAP + self.line_height < view.area.bottom()
        place, where = (low + GAP * 1j, 1j) if fits_below else (low + radius, 1 - 1j)
        draw_text(painter, place, label, colours.text, where, faded(colours.surface, 0.85))

    def _draw_box(self, painter: QPainter, colour: str) -> None:
        box, colours, scene = self.box, theme(), self.scene_shown
        shows_areas = scene is NeedleScene.AREAS
        shows_curve = shows_areas or (scene >= NeedleScene.CURVE and self.shows_answers)
        box.draw_frame(painter, in_radians=shows_areas)
        if shows_curve:
            box.draw_curve(painter, self.length, 0.25 if shows_areas else 0.08)
        marks = self._marks()
        box.draw_marks(painter, marks, marks.imag <= self.length * np.sin(marks.real))
        title = say("Each point is one way to land")
        if shows_curve:
            title = say("Curve: height = length × sin(angle)")
        if shows_areas and self.shows_answers:
            title = say("Whole box: π × spacing")
            middle = box.pixel(complex(math.pi / 2, self.length / 3))
            draw_text(painter, middle, say("Under the curve: 2 × length"), colours.text)
        draw_text(painter, complex(box.area.center().x(), GAP / 2), title, colours.text, 1j)
        if shows_areas:
            return
        foot, point = box.pixel(self.point.real), box.pixel(self.point)
        draw_line(painter, foot - 3, point - 3, colours.good, 5)
        if shows_curve:
            top = box.pixel(complex(self.point.real, self.needle_height))
            draw_line(painter, foot + 3, top + 3, colours.nth(6), 5)
        draw_disc(painter, point, 9, colour, colours.text)

    def _marks(self) -> Points:
        if self.scene_shown is NeedleScene.THROWS:
            return self._thrown
        shows_trail = self.scene_shown in (NeedleScene.BOX, NeedleScene.CURVE)
        return np.array(self._trail if shows_trail else [], np.complex128)

    def _table(self) -> Table:
        points = self._thrown.tolist() if self.scene_shown >= NeedleScene.THROWS else [self.point]
        rows = [(p.real, p.imag, int(p.imag <= self.length * math.sin(p.real))) for p in points]
        return Table(("angle", "distance", "crosses"), rows)
