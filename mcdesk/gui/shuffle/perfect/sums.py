"""The sums that take one card from position to position."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.shuffle.painting import LEFT, fill_box, fit_text, past_buttons
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.wording import say

ROWS = 3


class PathSums(Drawing):
    picked = Signal(int)  # a number of shuffles

    def __init__(self, *, in_binary: bool = False) -> None:
        super().__init__(say("One card's positions"), self._table)
        self.setToolTip(say("Click a sum to go to that shuffle"))
        self._sums: list[str] = []
        self._shuffles = 0
        self._in_binary, self._columns = in_binary, 2 if in_binary else 3

    def show_path(self, faros: Sequence[Faro], cards: int, position: int, shuffles: int) -> None:
        self._sums, self._shuffles = [], shuffles
        for faro in faros:
            working, position = (
                faro.arithmetic(cards, position),
                faro.next_position(cards, position),
            )
            if self._in_binary:
                working = say("{sum}, in binary {place:b}", sum=working, place=position)
            self._sums.append(working)
        self.redraw()

    def boxes(self) -> dict[int, QRectF]:
        """For the page of sums that holds the latest, by number of shuffles."""
        area, on_page = (
            self.area.adjusted(past_buttons(self), GAP / 2, -GAP, -GAP / 2),
            ROWS * self._columns,
        )
        width, height = area.width() / self._columns, area.height() / ROWS
        first = max(self._shuffles - 1, 0) // on_page * on_page
        return {
            first + at + 1: QRectF(
                area.left() + at // ROWS * width,
                area.top() + at % ROWS * height,
                width - GAP,
                height,
            )
            for at in range(min(on_page, len(self._sums) - first))
        }

    def draw(self, painter: QPainter) -> None:
        colours = theme()
        for shuffles, box in self.boxes().items():
            if shuffles == self._shuffles:
                fill_box(painter, box, faded(colours.accent, 0.2))
            ink = colours.text if shuffles <= self._shuffles else colours.muted
            text = f"{shuffles}:   {self._sums[shuffles - 1]}"
            fit_text(painter, box.adjusted(GAP, 0, -GAP, 0), text, ink, LEFT, scale=1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for shuffles, box in self.boxes().items():
            if event.button() == Qt.MouseButton.LeftButton and box.contains(event.position()):
                self.picked.emit(shuffles)

    def _table(self) -> Table:
        return Table(["Shuffles", "Position"], list(enumerate(self._sums, 1)))
