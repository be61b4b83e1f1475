"""The ruled floor, which replays the needles that the core threw."""

import time

import numpy as np
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from mcdesk.buffon.series import NeedleSeries
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.formats.table import Table
from mcdesk.gui.buffon.needles import flight
from mcdesk.gui.buffon.needles.flight import Flight, PlacedNeedles
from mcdesk.gui.buffon.needles.floor_item import MOST_DRAWN, FloorItem
from mcdesk.gui.shared.charts.funnel_plot import Floats
from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.wording import say

FEWEST_ROWS, USUAL_ROWS = 2, 6
SMALLEST_VIEW_FOR_DROP = 1.2  # line spacings: in less, a needle could find no place in view
SAMPLE_OF_FLOOD = 40  # needles drawn from each result, once there are too many to draw them all
PANS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: -1j, Qt.Key.Key_Up: 1j}
ZOOMS = {Qt.Key.Key_Plus: 0.8, Qt.Key.Key_Equal: 0.8, Qt.Key.Key_Minus: 1.25}


class Floor(Plot):
    drop_asked = Signal(object)  # with the spot that was clicked, or None
    landed = Signal(object)  # the series, up to the last needle that has come to rest

    def __init__(self) -> None:
        super().__init__(say("Needles on the floor"), self._table)
        self.item = FloorItem()
        self.frames = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._flights: list[Flight] = []
        self._aims: dict[int, complex] = {}
        self._seen = 0
        self._untold: NeedleSeries | None = None  # it has landed, but `landed` is still to come
        self._rows = float(USUAL_ROWS)
        self._view = self.plotItem.vb
        self._view.setAspectLocked()
        self._view.setMouseEnabled(x=True, y=True)
        self._view.addItem(self.item, ignoreBounds=True)
        self.plotItem.layout.setContentsMargins(0, 0, 0, 0)
        self.setToolTip(
            say(
                "Click, or press Enter, to drop a needle.\n"
                "Scroll, or press + and −, to zoom. "
                "Drag, or use the arrow keys, to pan. 0 shows all."
            )
        )
        self._hide_axes()
        self.restyled.connect(self._hide_axes)
        self._view.sigResized.connect(self.fit)
        self.scene().sigMouseClicked.connect(self._click)
        self.frames.timeout.connect(self._next_frame)

    def sweep(self, setup: NeedleSetup) -> None:
        self.frames.stop()
        self._flights, self._aims, self._seen, self._untold = [], {}, 0, None
        # Fewer lines for short needles, and more for long ones, keep them a good size to watch.
        self._rows = round(max(FEWEST_ROWS, min(12 * setup.length, USUAL_ROWS), 2.5 * setup.length))
        self.item.is_grid = setup.variant is Variant.GRID
        self.item.sweep()
        self.fit()

    def aim(self, needle: int, spot: complex) -> None:
        """Draws that needle within half a spacing of the spot. Its luck stays its own."""
        self._aims[needle] = spot

    def receive(self, series: NeedleSeries) -> None:
        new = series.throws - self._seen
        if new <= 0:
            return
        needles = series.recent.latest(
            new if series.throws <= MOST_DRAWN else min(new, SAMPLE_OF_FLOOD)
        )
        first, self._seen = series.throws - len(needles), series.throws
        shares = np.random.default_rng(first).uniform(*self._in_view(), (len(needles), 2))
        for needle in [needle for needle in self._aims if needle < series.throws]:
            spot = self._aims.pop(needle)
            if needle >= first:
                shares[needle - first] = np.clip((spot.real, spot.imag), *self._in_view())
        spots = shares.view(complex).ravel()
        self._flights.append(
            Flight(series, PlacedNeedles.of(needles, series, spots), time.monotonic())
        )
        if not self.frames.isActive():
            self.frames.start()

    def make_room(self) -> None:
        """Zooms out as far as it takes for the next needles to land in view."""
        seen = self._view.viewRect()
        if (factor := SMALLEST_VIEW_FOR_DROP / min(seen.width(), seen.height())) > 1:
            self._view.scaleBy((factor, factor))

    def land_all(self) -> None:
        self._aims.clear()
        self._land(len(self._flights))

    def fit(self) -> None:
        """Shows the whole floor, which takes the shape of the widget."""
        height = self._rows + 0.8
        width = height * max(self._view.width(), 1) / max(self._view.height(), 1)
        self.item.size = complex(max(width - 0.8, 0.1), self._rows)
        self._view.setLimits(
            xMin=-width, xMax=2 * width, yMin=-height, yMax=2 * height, minYRange=height / 1000
        )
        self._view.setRange(xRange=(-0.4, width - 0.4), yRange=(-0.4, height - 0.4), padding=0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in PANS:
            step = PANS[key] * self._view.viewRect().height() / 8
            self._view.translateBy(x=step.real, y=step.imag)
        elif key in ZOOMS:
            self._view.scaleBy((ZOOMS[key], ZOOMS[key]))
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.drop_asked.emit(None)
        else:
            super().keyPressEvent(event)

    def _in_view(self) -> tuple[Floats, Floats]:
        """The corners, as shares of the floor, between which a spot keeps its needle in view."""
        seen, size = self._view.viewRect(), np.array([self.item.size.real, self.item.size.imag])
        middle = np.array([seen.center().x(), seen.center().y()])
        reach = np.maximum(
            np.array([seen.width(), seen.height()]) / 2 - SMALLEST_VIEW_FOR_DROP / 2, 0
        )
        return (middle - reach) / size, (middle + reach) / size

    def _click(self, event: MouseClickEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point, size = self._view.mapSceneToView(event.scenePos()), self.item.size
            self.drop_asked.emit(complex(point.x() / size.real, point.y() / size.imag))

    def _next_frame(self) -> None:
        self._tell()  # a frame late, so that laying needles and charting them never share one
        now = time.monotonic()
        self._land(sum(now - each.start >= flight.SECONDS for each in self._flights))
        if self._flights:
            view = self._view.viewRect().height()
            self.item.in_air = flight.airborne(self._flights, now, self.item.size, view)

    def _land(self, count: int) -> None:
        down, self._flights = self._flights[:count], self._flights[count:]
        for each in down:
            self.item.lay(each.needles)
            self._untold = each.series
        self.item.update()
        if not self._flights:
            self.frames.stop()
            self.item.in_air = None
            self._tell()

    def _tell(self) -> None:
        series, self._untold = self._untold, None
        if series:
            self.landed.emit(series)

    def _hide_axes(self) -> None:
        self.plotItem.showAxes(False)

    def _table(self) -> Table:
        laid = self.item.settled
        points = laid.on_floor(self.item.size).view(float)
        names = [f"{axis}{point + 1}" for point in range(points.shape[1] // 2) for axis in "xy"]
        rows = zip(laid.crossings.tolist(), points.tolist(), strict=True)
        return Table(("crossings", *names), [(crossings, *row) for crossings, row in rows])
