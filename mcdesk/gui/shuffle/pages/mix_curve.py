"""The distance from random after each number of shuffles."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.plot_key import DASHES, DOT
from mcdesk.gui.shuffle.chart import DOTS, ThemedChart, thinned, whole_ticks
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve
from mcdesk.shuffle.sentences import bound_text, distance_text


class MixCurve(ThemedChart):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("The mixing curve", self._table)
        self.setToolTip(
            "The distance (total variation) is the most by which any bet on the deck can differ\n"
            "from the same bet on a random one. Separation is stricter: it is how far the least\n"
            "likely order falls short. Click to go to a number of shuffles."
        )
        self._curve: MixingCurve | None = None
        self._shuffles = 0
        self._threshold = self.rule("line", angle=0)
        self._threshold.setValue(HALF_WAY)
        self._threshold_note = self.note("muted", anchor=(0, 0))
        self._threshold_note.setText("threshold")
        self._now = self.rule("muted", angle=90)
        self._separation = self.line("muted", exact=True, dotted=True)
        self._bound = self.dots("accent", size=6)
        self._distance = self.line("contrast", exact=True)
        self._value = self.note("text", anchor=(0, 0))

    def show_curve(self, curve: MixingCurve) -> None:
        if self._curve is None or curve.run is not self._curve.run:
            self._show_frame(curve)
        self._curve = curve
        bounds = [point.bound.at_least for point in curve.points]
        self._bound.setData(curve.run.stops[: len(bounds)], bounds)
        self.show_shuffles(self._shuffles)

    def show_shuffles(self, shuffles: int) -> None:
        self._shuffles = shuffles
        self._now.setValue(shuffles)
        if self._curve is None:
            return
        exact, last = self._curve.exact, self._curve.run.stops[-1]
        point = self._curve.point_from(shuffles)
        if exact:
            self._value.setText(distance_text(exact.distance[min(shuffles, last)]))
        else:
            self._value.setText(f"at least {bound_text(point.bound.at_least)}" if point else "")
        self._value.setAnchor((shuffles > 0.7 * last, 0.85))
        self._value.setPos(shuffles, 1.04)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(round(self.point_at(event).x()))

    def _show_frame(self, curve: MixingCurve) -> None:
        last, words = curve.run.stops[-1], curve.run.method
        self.set_titles(words.axis_title, "Distance")
        self.show_range((-0.02 * last, 1.03 * last), (-0.04, 1.22))
        whole_ticks(self, "bottom", last, most=14 if last < 100 else 8)
        self.plotItem.getAxis("left").setTicks([[(y, f"{y:g}") for y in (0, 0.5, 1)]])
        self._threshold_note.setPos(0, HALF_WAY)
        for index, line in enumerate((self._distance, self._separation)):
            values = curve.exact[index].tolist() if curve.exact else []
            line.setData(*thinned(list(range(len(values))), values))
        simulated = not isinstance(curve.run.method, Faro)
        self._bound.setVisible(simulated)
        if curve.exact:
            bound = [(DOT, "accent", "Lower bound")] if simulated else []
            self.show_key(
                (DASHES, "contrast", "Exact distance"), (DOTS, "muted", "Exact separation"), *bound
            )
        else:
            self.show_key((DOT, "accent", "Simulated lower bound; no exact distance is known"))

    def _table(self) -> Table:
        rows: list[list[Cell]] = []
        if curve := self._curve:
            bounds = {point.shuffles: point.bound.at_least for point in curve.points}
            for k in range(len(curve.exact.distance)) if curve.exact else bounds:
                exact = [float(values[k]) for values in curve.exact or ()]
                rows.append([k, *(exact or (None, None)), bounds.get(k)])
        header = ["Shuffles", "Distance (exact)", "Separation (exact)", "Lower bound (simulated)"]
        return Table(header, rows)
