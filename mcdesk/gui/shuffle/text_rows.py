"""A small table of text as a picture, so that it fills the page, the window and an export."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.drawing import Drawing
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.shuffle.painting import LEFT, fill_box, fit_text, past_buttons

ENLARGED = 1.3


class TextRows(Drawing):
    def __init__(self, name: str, shares: Sequence[float], align: Qt.AlignmentFlag = LEFT) -> None:
        """`shares` are the columns' widths, and `align` is for all but the first."""
        super().__init__(name, lambda: self._numbers)
        self._shares, self._align = shares, align
        self._numbers = Table([], [])
        self.rows: Sequence[Sequence[str]] = ()

    def show_rows(self, rows: Sequence[Sequence[str]], numbers: Table) -> None:
        """A row whose first cell is empty holds headings."""
        self.rows, self._numbers = rows, numbers
        self.setAccessibleDescription("\n".join("; ".join(filter(None, row)) for row in rows))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        area, colours = (
            self.area.adjusted(past_buttons(self) - GAP, GAP / 2, -GAP, -GAP / 2),
            theme(),
        )
        height = area.height() / max(len(self.rows), 1)
        for line, row in enumerate(self.rows):
            box = QRectF(area.left(), area.top() + line * height, area.width(), height)
            if line % 2:
                fill_box(painter, box, colours.window)
            for column, (text, share) in enumerate(zip(row, self._shares, strict=True)):
                box.setWidth(share * area.width())
                align, cell = self._align if column else LEFT, box.adjusted(GAP, 0, -GAP, 0)
                bold = not column or not row[0]
                scale = min(ENLARGED, max(1, height / painter.fontMetrics().height() / 2))
                fit_text(painter, cell, text, colours.text, align, scale=scale, bold=bold)
                box.moveLeft(box.right())
