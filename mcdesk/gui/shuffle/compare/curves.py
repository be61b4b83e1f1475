"""Every method's mixing curve on one logarithmic axis."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer, Signal

from mcdesk.formats.table import Table
from mcdesk.gui.shuffle.axes import distance_ticks
from mcdesk.gui.shuffle.chart import ThemedChart, thinned
from mcdesk.gui.shuffle.compare.step import CompareStep
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import method_setting
from mcdesk.shuffle.comparison import MethodComparison
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.mixing import THRESHOLD, MixingCurve
from mcdesk.wording import number, phrase, say

MOST_CURVES = 5
EXACT_CURVES = 2
# On the chart, and in its key. A lower bound's mark is an arrow, towards more shuffles.
SYMBOLS, MARKS = ("o", "s", "t2", "t2", "t2"), "●■▶▶▶"
MS_BETWEEN_DRAWINGS = 200  # five smooth curves take time from the simulation


class AllCurves(CompareStep):
    question = phrase("Will a stricter meaning of 'mixed' change the counts much?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = CompareChart()
        self._rest = QTimer(self, singleShot=True, interval=MS_BETWEEN_DRAWINGS)
        self.add(self.chart, 1)
        self.add_controls()
        self.chart.threshold_dragged.connect(self.threshold_box.setValue)

    def refresh(self) -> None:
        self._rest.stop()

    def show_result(self, result: MethodComparison) -> None:
        super().show_result(result)
        if result.done == result.total or not self._rest.isActive():
            self._rest.start()
            self.chart.show_curves(result.curves, self.setup.threshold)

    def words(self) -> str:
        return say(
            "Drag the level line. Dashed curves are exact. Solid ones are lower bounds: "
            "the true curve lies somewhere to their right."
        )


class CompareChart(ThemedChart):
    threshold_dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__(say("All methods compared"), say("Shuffles"), say("Distance"))
        self._curves: Sequence[MixingCurve] = ()
        self._level = self.rule("text", angle=0)
        self._level.setMovable(True)
        self._level.setBounds((THRESHOLD.low, THRESHOLD.high))
        self._level.setCursor(Qt.CursorShape.SizeVerCursor)
        self._level.sigDragged.connect(self._drag)
        series = range(MOST_CURVES)
        self._lines = [self.line(index, exact=index < EXACT_CURVES, width=2) for index in series]
        self._crossings = [self.dots(index, SYMBOLS[index], 15) for index in series]
        ticks = [(power, number(10**power)) for power in range(5)]
        between = [(power + math.log10(digit), "") for power in range(5) for digit in range(2, 10)]
        self.plotItem.getAxis("bottom").setTicks([ticks, between])
        distance_ticks(self)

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

    def tabulate(self) -> Table:
        rows = [
            [
                method_setting(curve.run.method).value,
                "exact" if curve.exact else "lower bound",
                *point,
            ]
            for curve in self._curves
            for point in zip(*_series(curve), strict=True)
        ]
        return Table(["Method", "Kind", "Shuffles", "Distance"], rows)

    def _show_frame(self, curves: Sequence[MixingCurve]) -> None:
        for item in (*self._lines, *self._crossings):
            item.setData([], [])
        last = max(curve.run.stops[-1] for curve in curves)
        self.show_range((-0.03, math.log10(last) + 0.1), (-0.06, 1.08))
        self.show_key(*zip(MARKS, range(MOST_CURVES), map(_short_title, curves), strict=False))

    def _drag(self, line: pg.InfiniteLine) -> None:
        self.threshold_dragged.emit(round(line.value(), 2))


def _short_title(curve: MixingCurve) -> str:
    if isinstance(method := curve.run.method, Overhand):
        return say("Overhand {chance:g}", chance=method.cut_chance)
    return method.title


def _series(curve: MixingCurve) -> tuple[list[int], list[float]]:
    """From the first shuffle, since the axis has no 0."""
    if curve.exact:
        return list(range(1, len(curve.exact.distance))), curve.exact.distance[1:].tolist()
    points = [point for point in curve.points if point.shuffles]
    return [point.shuffles for point in points], [point.bound.at_least for point in points]
