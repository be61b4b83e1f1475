"""Why it works: each needle as a point, its angle against its distance from the next line."""

import math

import numpy as np
import pyqtgraph as pg

from mcdesk.buffon import theory
from mcdesk.buffon.series import Series
from mcdesk.buffon.setup import Setup, Variant
from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot import Plot, exact_pen
from mcdesk.gui.shared.plot_key import DASHES, DOT, RING, PlotKey
from mcdesk.gui.shared.theme import faded, theme

MOST_POINTS = 1000
ANGLE_TICKS = ("0", "π/4", "π/2", "3π/4", "π")


class SampleSpace(Plot):
    """On the grid it shows the horizontal lines only: the others have a picture just like it."""

    def __init__(self) -> None:
        super().__init__("Sample space", self._table, "Angle θ", "Distance d")
        self._series = Series(Setup())
        self._curve_for: Setup | None = None
        self._curve = pg.PlotCurveItem(fillLevel=0, antialias=True)
        self.misses = pg.ScatterPlotItem(size=5, brush=None)
        self.hits = pg.ScatterPlotItem(size=5, pen=None)
        for item in (self._curve, self.misses, self.hits):
            self.addItem(item)
        ticks = [(step * math.pi / 4, label) for step, label in enumerate(ANGLE_TICKS)]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        self.plotItem.getAxis("left").setTicks([[(0, "0"), (0.5, "0.5"), (1, "1")]])
        self.plotItem.setRange(xRange=(-0.04, math.pi + 0.04), yRange=(-0.05, 1.05), padding=0)
        self._key = PlotKey(self)
        self.restyled.connect(self._colour)
        self._colour()

    def show_series(self, series: Series) -> None:
        self._series = series
        if series.setup != self._curve_for:
            self._curve_for, angles = series.setup, np.linspace(0, math.pi, 181)
            self._curve.setData(angles, np.minimum(theory.heights(series.setup, angles), 1))
            self._colour()
        angles, distances, crossed = self._points()
        self.misses.setData(angles[~crossed], distances[~crossed])
        self.hits.setData(angles[crossed], distances[crossed])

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
        self.misses.setPen(pg.mkPen(colours.accent))
        self.hits.setBrush(pg.mkBrush(colours.contrast))
        curve = "height" if self._series.setup.variant is Variant.BENT else "L sin θ"
        self._key.show_entries(
            (DOT, colours.contrast, "crosses"),
            (RING, colours.accent, "misses"),
            (DASHES, colours.text, curve),
        )

    def _table(self) -> Table:
        angles, distances, crossed = self._points()
        rows = zip(angles.tolist(), distances.tolist(), crossed.astype(int).tolist(), strict=True)
        return Table(("angle", "distance", "crosses"), list(rows))


def derivation(series: Series) -> str:
    setup = series.setup
    start = "A needle of length L lands at angle θ, its lowest point d below the next line. "
    straight = "It crosses when d ≤ L sin θ: under the curve. "
    if setup.variant is Variant.BENT:
        steps = (
            "It crosses when d is less than its height: under the curve.\n"
            "Each straight piece averages 2/π crossings for each unit of its length, and averages "
            "add up however the pieces are joined. So any shape averages 2L/π, and "
            "π ≈ 2L × throws / crossings."
        )
    elif setup.variant is Variant.GRID:
        steps = f"{straight}The picture is for the horizontal lines.\n" + (
            "Each set of lines is hit with chance 2L/π, and both with L²/π. So a needle hits "
            "with chance (4L − L²)/π, and π ≈ (4L − L²) × throws / hits."
            if setup.counts_hits
            else "Each set of lines averages 2L/π crossings, so π ≈ 4L × throws / crossings."
        )
    elif setup.counts_hits:
        steps = (
            f"{straight}\nEvery point of the π by 1 box is equally likely, and the area under the "
            "curve is 2L. So the chance is 2L/π, and π ≈ 2L × throws / crossings."
        )
    else:
        steps = (
            f"{straight}That has chance {theory.hit_chance(setup.length):.1%}.\n"
            "A long needle can cross several lines: L sin θ of them on average, and 2L/π over all "
            "angles. So every crossing counts, and π ≈ 2L × throws / crossings."
        )
    sample = f"\nThe latest {MOST_POINTS:,} needles are shown." * (series.throws > MOST_POINTS)
    return (start + steps + sample).replace("\n", "\n\n")
