"""A small table of text as a picture, so that it fills the page, the window and an export."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.shuffle.painting import LEFT, BoxedText, fill_box, fit_texts, past_buttons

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
        alike = defaultdict[tuple[int, bool], list[BoxedText]](list)  # which get one size of text
        for line, row in enumerate(self.rows):
            box = QRectF(area.left(), area.top() + line * height, area.width(), height)
            if line % 2:
                fill_box(painter, box, colours.window)
            for column, (text, share) in enumerate(zip(row, self._shares, strict=True)):
                box.setWidth(share * area.width())
                bold = not column or not row[0]
                alike[column, bold].append((box.adjusted(GAP, 0, -GAP, 0), text, colours.text))
                box.moveLeft(box.right())
        scale = min(ENLARGED, max(1, height / painter.fontMetrics().height() / 2))
        for (column, bold), cells in alike.items():
            fit_texts(painter, cells, self._align if column else LEFT, scale=scale, bold=bold)
