"""For each method, the counts that are too few, and those that are enough or not known to be."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing, draw_line, draw_text
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.shuffle.compare.step import CompareStep
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, RIGHT, fill_box, fit_text
from mcdesk.gui.shuffle.step_picture import method_setting
from mcdesk.shuffle.comparison import MethodComparison
from mcdesk.shuffle.mixing import MixingCurve
from mcdesk.shuffle.sentences import method_title
from mcdesk.wording import number, phrase, say

DECADES = 6  # the axis runs on past any count, to leave room for the words


class ShufflesNeeded(CompareStep):
    question = phrase("Put these ways to shuffle in order. How many of each will it take?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.bars = NeededBars()
        self.add(self.bars, 1)
        self.add_controls()

    def show_result(self, result: MethodComparison) -> None:
        super().show_result(result)
        self.bars.show_curves(result.curves, self.setup.threshold, concealed=self.predicting)

    def words(self) -> str:
        return say(
            "For smoosh and overhand we can only show that a number is too few. "
            "They may need far more, so a small 'at least' does not mean fast."
        )


class NeededBars(Drawing):
    def __init__(self) -> None:
        super().__init__(say("How many shuffles each method needs"), self._table)
        self._curves: Sequence[MixingCurve] = ()
        self._threshold, self._concealed = 1.0, False

    def show_curves(
        self, curves: Sequence[MixingCurve], threshold: float, *, concealed: bool
    ) -> None:
        self._curves, self._threshold, self._concealed = curves, threshold, concealed
        answers = (f"{method_title(each.run.method)}: {self._answer(each)}" for each in curves)
        # Drawing takes time from the simulation, and most of its results change no count.
        if (description := "\n".join(answers)) != self.accessibleDescription():
            self.setAccessibleDescription(description)
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        colours, line = theme(), painter.fontMetrics().height()
        area = self.area.adjusted(2 * GAP, GAP, -2 * GAP, -line - GAP)
        track = area.adjusted(0.28 * area.width(), 0, 0, 0)
        for power in range(DECADES):
            x = track.left() + track.width() * power / DECADES
            draw_line(painter, complex(x, track.top()), complex(x, track.bottom()), colours.line)
            draw_text(painter, complex(x, track.bottom()), number(10**power), colours.muted, 1j)
        corner = QRectF(area.left(), area.bottom(), track.left() - area.left() - 3 * GAP, line)
        fit_text(painter, corner, say("Shuffles"), colours.muted, RIGHT)
        height = area.height() / max(len(self._curves), 1)
        for index, curve in enumerate(self._curves):
            band = QRectF(
                track.left(), area.top() + (index + 0.1) * height, track.width(), 0.8 * height
            )
            name = QRectF(area.left(), band.top(), band.left() - area.left() - GAP, band.height())
            fit_text(painter, name, method_title(curve.run.method), colours.text, LEFT)
            self._draw_band(painter, band, curve)

    def _draw_band(self, painter: QPainter, band: QRectF, curve: MixingCurve) -> None:
        colours = theme()
        needed = 1 if self._concealed else curve.needed(self._threshold) or 1
        too_few, rest = QRectF(band), QRectF(band)
        too_few.setWidth(band.width() * math.log10(needed) / DECADES)
        rest.setLeft(too_few.right())
        fill_box(painter, too_few, colours.line)
        fit_text(painter, too_few.adjusted(GAP, 0, -GAP, 0), say("too few"), colours.text, LEFT)
        words = rest.adjusted(1.5 * GAP, 0, -GAP, 0)
        if curve.exact and not self._concealed:
            fill_box(painter, rest, colours.good)
            fit_text(painter, words, self._answer(curve), colours.surface, LEFT, bold=True)
        else:
            rim = QPen(QColor(colours.muted), 1.5, Qt.PenStyle.DotLine)
            fill_box(painter, rest, faded(colours.surface, 0.85), rim)
            fit_text(painter, words, self._answer(curve), colours.muted, LEFT)

    def _answer(self, curve: MixingCurve) -> str:
        needed = curve.needed(self._threshold) or 0
        if self._concealed:
            return "?"
        if curve.exact:
            return say("enough from {count:,} (exact)", count=needed)
        return say("not known: at least {count:,}", count=needed) if needed else say("not known")

    def _table(self) -> Table:
        rows = [
            [
                method_setting(curve.run.method).value,
                "exact" if curve.exact else "lower bound",
                curve.needed(self._threshold),
            ]
            for curve in self._curves
            if not self._concealed
        ]
        return Table(["Method", "Kind", "Shuffles needed"], rows)
