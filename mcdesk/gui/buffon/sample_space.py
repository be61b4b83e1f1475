"""Why it works: each needle as a point, its angle against its distance from the next line."""

import math

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from mcdesk.buffon import theory
from mcdesk.buffon.series import Series
from mcdesk.buffon.setup import Setup, Variant
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.flight import Points
from mcdesk.gui.buffon.strokes import in_pixels, stroke
from mcdesk.gui.shared.plot import Plot, exact_pen
from mcdesk.gui.shared.plot_key import BLOCK, DASHES, PlotKey
from mcdesk.gui.shared.theme import faded, theme

MOST_POINTS, FEW_POINTS = 1000, 150
ANGLE, DISTANCE = "Angle θ", "Distance d"
ANGLE_TICKS = ("0", "π/4", "π/2", "3π/4", "π")


class _Marks(pg.GraphicsObject):
    """A scatter plot item would take most of a frame to accept a thousand new points."""

    def __init__(self) -> None:
        super().__init__()
        self._hits = self._misses = np.empty((0, 1), np.complex128)

    def show_points(self, points: Points, crossed: NDArray[np.bool_]) -> None:
        self._hits, self._misses = points[crossed, None], points[~crossed, None]
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(-1, -1, math.pi + 2, 3)

    def paint(self, painter: QPainter, *_: object) -> None:
        to_pixels, colours = painter.transform(), theme()
        reach = 2 if len(self._hits) + len(self._misses) > FEW_POINTS else 3.5
        ends = np.array([-reach, reach])
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        stroke(
            painter, in_pixels(self._hits, to_pixels) + ends, QColor(colours.contrast), 2 * reach
        )
        for slant in (1 + 1j, 1 - 1j):
            arms = in_pixels(self._misses, to_pixels) + slant * ends
            stroke(painter, arms, QColor(colours.accent), 1)


class SampleSpace(Plot):
    """On the grid it shows the horizontal lines only: the others have a picture just like it."""

    caption = "Simulated needles. Each crosses if it lies under the exact, dashed curve."

    def __init__(self) -> None:
        super().__init__("Sample space", self._table, ANGLE, DISTANCE)
        self._is_sample = False
        self._series = Series(Setup())
        self._curve_for: Setup | None = None
        self._curve = pg.PlotCurveItem(fillLevel=0, antialias=True)
        self._marks = _Marks()
        self.addItem(self._marks)
        self.addItem(self._curve)
        ticks = [(step * math.pi / 4, label) for step, label in enumerate(ANGLE_TICKS)]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        self.plotItem.getAxis("left").setTicks([[(0, "0"), (0.5, "0.5"), (1, "1")]])
        self.plotItem.setRange(xRange=(-0.08, math.pi + 0.08), yRange=(-0.05, 1.05), padding=0)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_series(self, series: Series) -> None:
        self._series = series
        if series.setup != self._curve_for:
            self._curve_for, angles = series.setup, np.linspace(0, math.pi, 181)
            self._curve.setData(angles, np.minimum(theory.heights(series.setup, angles), 1.2))
            self._colour()
        angles, distances, crossed = self._points()
        is_sample = series.throws > MOST_POINTS
        if is_sample != self._is_sample:
            self._is_sample = is_sample
            self.set_titles(ANGLE + f" (the latest {MOST_POINTS:,} needles)" * is_sample, DISTANCE)
        self._marks.show_points(angles + 1j * distances, crossed)

    def _points(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        needles = self._series.recent.latest(MOST_POINTS)
        heights = needles.outlines(self._series.setup).imag
        next_line = np.floor(heights.min(axis=1)) + 1
        angles = np.arctan2(needles.sin, needles.cos).astype(float) % math.pi
        return angles, next_line - heights.min(axis=1), heights.max(axis=1) >= next_line

    def _colour(self) -> None:
        colours = theme()
        self._curve.setPen(exact_pen(colours.text))
        self._curve.setBrush(faded(colours.contrast, 0.1))
        curve = "height" if self._series.setup.variant is Variant.BENT else "L sin θ"
        self._key.show_entries(
            (BLOCK, colours.contrast, "crosses"),
            ("×", colours.accent, "misses"),
            (DASHES, colours.text, curve),
        )

    def _table(self) -> Table:
        angles, distances, crossed = self._points()
        rows = zip(angles.tolist(), distances.tolist(), crossed.astype(int).tolist(), strict=True)
        return Table(("angle", "distance", "crosses"), list(rows))
