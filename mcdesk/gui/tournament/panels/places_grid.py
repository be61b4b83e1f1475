"""Paints the heat map of places: a row a player, with figures beside it."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mcdesk.gui.shared.charts.recording import quickest
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.tournament.cell_painter import (
    BOLD,
    MIDDLE,
    PLAIN,
    RIGHT,
    CellPainter,
    Lettering,
    Rect,
)

Ends = tuple[int, int]  # left and right
WidthOf = Callable[[str], int]


class PlacesRow(NamedTuple):
    name: str
    chances: list[float]  # for each column
    certain: list[bool]  # which of them have no sampling error
    beside: list[str]
    is_chosen: bool


class PlacesGrid(QGraphicsItem):
    """One item for the whole map."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.headings: list[str] = []
        self.rows: list[PlacesRow] = []
        self.top, self.title, self.corner, self.side_titles = 1, "", "", ["", ""]
        self.area = QRectF()

    def boundingRect(self) -> QRectF:
        return self.area

    def least_width(self) -> int:
        """With the margins, and a short name."""
        width_of = QFontMetrics(QApplication.font()).horizontalAdvance
        columns = [*self._place_widths(width_of), *self._side_widths(width_of)]
        return width_of(self.corner) + sum(columns) + 4 * GAP

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.rows:
            return
        cells, colours = CellPainter(quickest(painter), QApplication.font()), theme()
        places, beside = self._columns(cells.width)
        height, exposed = self.area.height() / (len(self.rows) + 1), option.exposedRect
        darkest = min(0.6, max(max(row.chances) for row in self.rows))
        lines = [round(line * height) for line in range(len(self.rows) + 2)]
        head, *names = (Rect(0, top, places[0][0], end - top) for top, end in pairwise(lines))

        def write_sides(
            line: Rect, name: str, texts: list[str], ink: str, look: Lettering = PLAIN
        ) -> None:
            cells.write(line, name, ink, lettering=look)
            for text, ends in zip(texts, beside, strict=True):
                cells.write(line.between(*ends), text, ink, RIGHT)

        write_sides(head, self.corner, self.side_titles, colours.muted)
        for heading, ends in zip(self.headings, places, strict=True):
            cells.write(head.between(*ends), heading, colours.muted, MIDDLE)
        for line, row in zip(names, self.rows, strict=True):
            if exposed.top() <= line.bottom and line.top <= exposed.bottom():
                look = (colours.accent, BOLD) if row.is_chosen else (colours.text, PLAIN)
                write_sides(line, row.name, row.beside, *look)
                for chance, certain, ends in zip(row.chances, row.certain, places, strict=True):
                    depth = round(min(1, chance / darkest), 2)
                    _paint_cell(cells, line.between(*ends), depth, _whole_percent(chance, certain))

    def _columns(self, width_of: WidthOf) -> tuple[list[Ends], list[Ends]]:
        """Those of the places, which begin where the names end, and of the figures beside them."""
        right = int(self.area.width())
        needs, sides = self._place_widths(width_of), self._side_widths(width_of)
        longest = max(width_of(row.name) for row in self.rows) + 2 * GAP
        name_width = min(longest, right // 4, right - sum(needs) - sum(sides))
        name_width = max(name_width, width_of(self.corner) + GAP)
        room = right - name_width - sum(sides)
        shares = [1] * len(needs) if max(needs) * len(needs) <= room else needs
        edges = [name_width + room * part // sum(shares) for part in accumulate(shares, initial=0)]
        return list(pairwise(edges)), list(pairwise(accumulate(sides, initial=edges[-1])))

    def _place_widths(self, width_of: WidthOf) -> list[int]:
        return [max(width_of(heading), width_of("88")) + GAP // 2 + 2 for heading in self.headings]

    def _side_widths(self, width_of: WidthOf) -> list[int]:
        beside = zip(self.side_titles, *(row.beside for row in self.rows), strict=True)
        return [max(map(width_of, {*texts, ">99.9%"})) + GAP for texts in beside]


def _paint_cell(cells: CellPainter, cell: Rect, depth: float, text: str) -> None:
    colours = theme()
    apart = cell._replace(width=cell.width - 1, height=cell.height - 1)
    cells.fill(apart, colours.accent, 0.04 + 0.96 * depth)
    ink = colours.surface if depth > 0.65 else colours.text
    cells.write(cell.inset(-GAP), text, ink, MIDDLE)  # a 100 may stick out


def _whole_percent(chance: float, exact: bool) -> str:
    if chance < 0.005:
        return "" if exact and not chance else "·"
    return "100" if exact and chance == 1 else f"{min(99, max(1, 100 * chance)):.0f}"
