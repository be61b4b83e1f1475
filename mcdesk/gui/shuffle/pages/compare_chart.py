"""Every method's mixing curve on one logarithmic axis."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal

from mcdesk.formats.table import Table
from mcdesk.gui.shuffle.chart import ThemedChart, thinned
from mcdesk.shuffle.comparison import quote
from mcdesk.shuffle.mixing import THRESHOLD, MixingCurve
from mcdesk.shuffle.sentences import method_title

MOST_CURVES = 5
EXACT_CURVES = 2
SYMBOLS, MARKS = ("o", "s", "d", "t1", "t2"), "●■◆▲▶"  # on the chart, and in its key
QUOTE_HEIGHT = 1.05


class CompareChart(ThemedChart):
    threshold_dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__("All methods compared", self._table, "Shuffles", "Distance from random")
        self.setToolTip("Drag the level line to choose what counts as mixed")
        self._curves: Sequence[MixingCurve] = ()
        self._level = self.rule("text", angle=0)
        self._level.setMovable(True)
        self._level.setBounds((THRESHOLD.low, THRESHOLD.high))
        self._level.setCursor(Qt.CursorShape.SizeVerCursor)
        self._level.sigDragged.connect(self._drag)
        series = range(MOST_CURVES)
        self._lines = [self.line(index, exact=index < EXACT_CURVES) for index in series]
        self._crossings = [self.dots(index, SYMBOLS[index], 11) for index in series]
        self._quote_marks = self.dots("muted", "t", 9, exact=True)
        self._quotes = [self.note("muted", anchor=(0.5, 1.15)) for _ in series]
        ticks = [(power, f"{10**power:,}") for power in range(5)]
        between = [(power + math.log10(digit), "") for power in range(5) for digit in range(2, 10)]
        self.plotItem.getAxis("bottom").setTicks([ticks, between])
        self.plotItem.getAxis("left").setTicks([[(y / 4, f"{y / 4:g}") for y in range(5)]])

    def show_curves(self, curves: Sequence[MixingCurve], threshold: float) -> None:
        if [curve.run for curve in curves] != [curve.run for curve in self._curves]:
            self._show_frame(curves)
        self._curves = curves
        self._level.setValue(threshold)
        for curve, line, crossing in zip(curves, self._lines, self._crossings, strict=False):
            shuffles, distances = thinned(*_series(curve))
            line.setData(np.log10(shuffles), distances)
            needed = curve.needed(threshold)
            crossing.setData(*([math.log10(needed)], [threshold]) if needed else ([], []))

    def _show_frame(self, curves: Sequence[MixingCurve]) -> None:
        for item in (*self._lines, *self._crossings):
            item.setData([], [])
        quotes = sorted({each.shuffles: each.text for each in map(quote, curves) if each}.items())
        self._quote_marks.setData([math.log10(x) for x, _ in quotes], [QUOTE_HEIGHT] * len(quotes))
        for note in self._quotes:
            note.setText("")
        for index, (note, (shuffles, text)) in enumerate(zip(self._quotes, quotes, strict=False)):
            note.setText(text if index else f"Often quoted: {text}")
            note.setPos(math.log10(shuffles), QUOTE_HEIGHT)
            # 205 and a minute's moves are close together, so they lean apart.
            note.setAnchor(((0.6, 1, 0, 0.7)[index], 1.15))
        last = max(curve.run.stops[-1] for curve in curves)
        self.show_range((0, math.log10(last) + 0.1), (-0.02, 1.17 if quotes else 1.04))
        titles = [method_title(curve.run.method).replace(", cut chance", "") for curve in curves]
        self.show_key(*zip(MARKS, range(MOST_CURVES), titles, strict=False))

    def _drag(self, line: pg.InfiniteLine) -> None:
        self.threshold_dragged.emit(round(line.value(), 2))

    def _table(self) -> Table:
        rows = [
            [method_title(curve.run.method), "exact" if curve.exact else "lower bound", *point]
            for curve in self._curves
            for point in zip(*_series(curve), strict=True)
        ]
        return Table(["Method", "Kind", "Shuffles", "Distance"], rows)


def _series(curve: MixingCurve) -> tuple[list[int], list[float]]:
    """From the first shuffle, since the axis has no 0."""
    if curve.exact:
        return list(range(1, len(curve.exact.distance))), curve.exact.distance[1:].tolist()
    points = [point for point in curve.points if point.shuffles]
    return [point.shuffles for point in points], [point.bound.at_least for point in points]
