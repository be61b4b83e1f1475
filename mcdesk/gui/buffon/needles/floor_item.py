"""Paints the floor: its lines, the needles that lie on it and those in the air."""

import math

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from mcdesk.buffon.wire import Points
from mcdesk.gui.buffon.needles.flight import NONE_PLACED, NeedlesInAir, PlacedNeedles
from mcdesk.gui.buffon.strokes import in_pixels, stroke
from mcdesk.gui.shared.theme import faded, theme

MOST_DRAWN, KEPT_WHEN_FULL = 1500, 800  # those kept are painted again, within one frame
CROWD = 300  # above this many, needles are drawn finer


class FloorItem(pg.GraphicsObject):
    """Settled needles are painted once into a kept image, so frames cost the same however many."""

    def __init__(self) -> None:
        super().__init__()
        self.size = 1 + 1j  # of the floor, in line spacings
        self.is_grid = False
        self.settled = NONE_PLACED
        self.in_air: NeedlesInAir | None = None
        self._image = QImage()
        self._painted = 0  # how many of the settled needles the image holds
        self._painted_for: object = None

    def lay(self, needles: PlacedNeedles) -> None:
        self.settled = PlacedNeedles.joined([self.settled, needles])
        if len(self.settled) > MOST_DRAWN:
            self.settled, self._painted_for = self.settled[-KEPT_WHEN_FULL:], None

    def sweep(self) -> None:
        self.settled, self.in_air, self._painted_for = NONE_PLACED, None, None
        self.update()

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewRangeChanged(self) -> None:
        self.prepareGeometryChange()

    def paint(self, painter: QPainter, *_: object) -> None:
        to_pixels = painter.transform()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._exportOpts:  # as lines, so that an export is sharp at any size
            self._draw_settled(painter, to_pixels, self.settled)
            self._draw_rules(painter, to_pixels)
            return
        self._refresh_image(to_pixels, painter.device().devicePixelRatio())
        painter.drawImage(0, 0, self._image)
        self._draw_rules(painter, to_pixels)
        if air := self.in_air:
            falling, rest = ~air.at_rest, air.at_rest
            self._draw_needles(painter, to_pixels, air.needles[rest], air.crossings[rest])
            shadows = in_pixels(air.shadows[falling], to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # too faint to need it
            stroke(painter, shadows, faded(theme().text, 0.13), 3)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            stroke(painter, in_pixels(air.needles[falling], to_pixels), QColor(theme().text), 2)

    def _refresh_image(self, to_pixels: QTransform, ratio: float) -> None:
        pixels = self.getViewWidget().viewport().size() * ratio
        wanted = (to_pixels, pixels, theme(), self.size, len(self.settled) > CROWD)
        if wanted != self._painted_for:
            if self._image.size() != pixels:
                self._image = QImage(pixels, QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(ratio)
            self._image.fill(theme().surface)
            self._painted, self._painted_for = 0, wanted
        if self._painted < len(self.settled):
            with QPainter(self._image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw_settled(painter, to_pixels, self.settled[self._painted :])
            self._painted = len(self.settled)

    def _draw_settled(self, painter: QPainter, to_pixels: QTransform, laid: PlacedNeedles) -> None:
        self._draw_needles(painter, to_pixels, laid.on_floor(self.size), laid.crossings)

    def _draw_needles(
        self,
        painter: QPainter,
        to_pixels: QTransform,
        outlines: Points,
        crossings: NDArray[np.int32],
    ) -> None:
        crowded = len(self.settled) > CROWD
        thin, thick, opacity = (1, 1.7, 0.7) if crowded else (1.5, 3, 1)
        for crossing, colour, width in (
            (False, theme().accent, thin),
            (True, theme().contrast, thick),
        ):
            chosen = outlines[(crossings > 0) == crossing]
            stroke(painter, in_pixels(chosen, to_pixels), faded(colour, opacity), width)

    def _draw_rules(self, painter: QPainter, to_pixels: QTransform) -> None:
        view = self.boundingRect().normalized()
        ys = np.arange(math.ceil(view.top()), math.floor(view.bottom()) + 1)
        rules = [1j * ys[:, None] + [view.left(), view.right()]]
        if self.is_grid:
            xs = np.arange(math.ceil(view.left()), math.floor(view.right()) + 1)
            rules.append(xs[:, None] + [1j * view.top(), 1j * view.bottom()])
        opacity = min(1, to_pixels.m11() / 30)  # close lines would otherwise bury the needles
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        paths = in_pixels(np.concatenate(rules), to_pixels)
        stroke(painter, paths, faded(theme().text, opacity), 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
