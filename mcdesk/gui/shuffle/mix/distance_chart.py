"""The distance from random after each number of shuffles."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.key import DASHES, DOT
from mcdesk.gui.shuffle.axes import distance_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import DOTS, KeyEntry, ThemedChart, thinned
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve
from mcdesk.shuffle.sentences import bound_text, distance_text
from mcdesk.wording import say


class DistanceChart(ThemedChart):
    """The distance alone, unless more is chosen. Where none is known, its lower bound."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(say("The distance from random"))
        self.setToolTip(say("Total variation distance. Click to go to a number of shuffles."))
        self._curve: MixingCurve | None = None
        self._shuffles = 0
        self._with_separation = self._with_bound = False
        self.rule("line", angle=0).setValue(HALF_WAY)
        self._now = self.rule("muted", angle=90)
        self.separation = self.line("muted", exact=True, dotted=True)
        self._distance = self.line("contrast", exact=True)
        self.bound = self.dots("accent", size=8)
        self._value = self.note("text", anchor=(0, 0))

    def choose(self, *, separation: bool, bound: bool) -> None:
        self._with_separation, self._with_bound = separation, bound
        if curve := self._curve:
            self._curve = None
            self.show_curve(curve)

    def show_curve(self, curve: MixingCurve) -> None:
        is_faro = isinstance(curve.run.method, Faro)
        with_bound = (self._with_bound and not is_faro) or not curve.exact
        if self._curve is None or curve.run is not self._curve.run:
            self._show_frame(curve, with_bound=with_bound)
        self._curve = curve
        bounds = [point.bound.at_least for point in curve.points if with_bound]
        self.bound.setData(curve.run.stops[: len(bounds)], bounds)
        self.show_shuffles(self._shuffles)

    def show_shuffles(self, shuffles: int) -> None:
        self._shuffles = shuffles
        if self._curve is None:
            return
        exact, last = self._curve.exact, self._curve.run.stops[-1]
        shuffles = max(0, min(shuffles, last))
        point = self._curve.point_from(shuffles)
        self._now.setValue(shuffles)
        if exact:
            # The curve falls to the right, so there is room under its left half and over its right.
            distance = float(exact.distance[shuffles])
            text, place = distance_text(distance), (shuffles, min(distance, 0.95))
            self._value.setAnchor((shuffles > 0.7 * last, distance < 0.7))
        else:
            at_least = bound_text(point.bound.at_least) if point else "…"
            text, place = say("Now at least {distance}", distance=at_least), (last, 1.1)
            self._value.setAnchor((1, 0))
        self._value.setText(text)
        self._value.setPos(*place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(round(self.point_at(event).x()))

    def _show_frame(self, curve: MixingCurve, *, with_bound: bool) -> None:
        last, exact = curve.run.stops[-1], curve.exact
        self.set_titles(curve.run.method.axis_title, say("Distance"))
        self.show_range((-0.02 * last, 1.03 * last), (-0.12, 1.14))
        whole_ticks(self, "bottom", last, most=15 if self.width() > 700 and last < 100 else 7)
        distance_ticks(self)
        separation = exact.separation.tolist() if exact and self._with_separation else []
        distance = exact.distance.tolist() if exact else []
        for line, values in ((self._distance, distance), (self.separation, separation)):
            line.setData(*thinned(list(range(len(values))), values))
        key: list[KeyEntry] = []
        if distance and (separation or with_bound):
            key.append((DASHES, "contrast", say("Distance (exact)")))
        if separation:
            key.append((DOTS, "muted", say("Separation (exact)")))
        if with_bound:
            key.append((DOT, "accent", say("The distance is at least this (simulated)")))
        self.show_key(*key)

    def tabulate(self) -> Table:
        rows: list[list[Cell]] = []
        if curve := self._curve:
            bounds = {point.shuffles: point.bound.at_least for point in curve.points}
            for k in range(len(curve.exact.distance)) if curve.exact else bounds:
                exact = [float(values[k]) for values in curve.exact or ()]
                rows.append([k, *(exact or (None, None)), bounds.get(k)])
        header = ["Shuffles", "Distance (exact)", "Separation (exact)", "Lower bound (simulated)"]
        return Table(header, rows)
