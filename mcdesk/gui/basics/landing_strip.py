"""The latest throws of a die or a coin: the newest large, and tumbling as it lands."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.basics.pieces import Piece
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import listed, say

FLIGHT_MS = 550


class LandingStrip(Drawing):
    one_more_asked = Signal()  # so that it can still throw while it fills the window

    def __init__(self, piece: Piece) -> None:
        super().__init__(say("The latest throws, newest first"), self._table)
        self.latest: tuple[int, ...] = ()
        self._piece = piece
        self._on_landing: Callable[[], None] | None = None
        self.setMinimumHeight(7 * GAP)
        self.flight = QVariantAnimation(self)
        self.flight.setStartValue(1.0)
        self.flight.setEndValue(0.0)
        self.flight.setDuration(FLIGHT_MS)
        self.flight.valueChanged.connect(self.redraw)
        self.flight.finished.connect(self._land)

    def show_throws(
        self, latest: tuple[int, ...], is_one_more: bool, then: Callable[[], None]
    ) -> None:
        """Calls `then` when the throws lie still, so that no figure gives one away in the air."""
        self.flight.stop()
        if is_one_more:
            self._land()  # the one before, if that is still in the air
        self.latest, self._on_landing = latest, then
        if is_one_more and latest and self.isVisible():
            self.flight.start()
        else:
            self._land()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.one_more_asked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.one_more_asked.emit()
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter) -> None:
        area = self.area
        large = min(0.72 * area.height(), area.width() / 3)
        small, rows = min(0.55 * large, area.width() / 12), 1 if area.height() < 300 else 3
        x = left = self.fill_button.geometry().right() + GAP + 0.5 * large
        for age, outcome in enumerate(reversed(self.latest)):
            flight = self.flight.currentValue() if self._on_landing and not age else 0.0
            y = area.height() / 2 - 0.5 * area.height() * flight**3
            if age:
                column, row = divmod(age - 1, rows)
                x = left + 0.7 * large + (column + 0.5) * 1.2 * small
                y += (row - (rows - 1) / 2) * 1.2 * small
            if x + small / 2 > area.right():
                return
            painter.save()
            painter.translate(x, y)
            self._piece.draw(painter, outcome, small if age else large, flight)
            painter.restore()

    def _land(self) -> None:
        then, self._on_landing = self._on_landing, None
        self.setAccessibleDescription(listed([self._piece.name(o) for o in self.latest[::-1][:5]]))
        self.redraw()
        if then:
            then()

    def _table(self) -> Table:
        return Table(("throws_ago", "outcome"), list(enumerate(reversed(self.latest))))
