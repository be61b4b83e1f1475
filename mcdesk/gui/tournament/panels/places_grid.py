"""Paints the heat map of places: a row a player, with figures beside it."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.tournament.widgets import Align


class PlacesRow(NamedTuple):
    name: str
    chances: list[float]  # for each column
    certain: list[bool]  # which of them have no sampling error
    beside: list[str]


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
        texts = [self.corner, self.corner, *self.headings]
        width_of = QFontMetrics(QApplication.font()).horizontalAdvance
        return sum(self._side_widths()) + sum(width_of(text) + GAP // 2 for text in texts)

    def _side_widths(self) -> list[int]:
        width_of = QFontMetrics(QApplication.font()).horizontalAdvance
        beside = zip(self.side_titles, *(row.beside for row in self.rows), strict=True)
        return [max(map(width_of, [*texts, ">99.9%"])) + GAP for texts in beside]

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.rows:
            return
        painter.setFont(QApplication.font())
        metrics, colours, right = painter.fontMetrics(), theme(), self.area.width()
        width_of, side_titles = metrics.horizontalAdvance, self.side_titles
        name_width = min(max(width_of(row.name) for row in self.rows) + GAP, right / 4)
        name_width = max(name_width, width_of(self.corner) + GAP)
        sides = self._side_widths()
        room, needs = (
            right - name_width - sum(sides),
            [width_of(h.rjust(2, "8")) + GAP for h in self.headings],
        )
        are_equal = len(set(needs)) <= 2 or max(needs) * len(needs) <= room
        shares = np.array([1] * len(needs) if are_equal else needs, dtype=float)
        edges = (name_width + room * np.cumsum([0, *shares]) / shares.sum()).tolist()
        height = self.area.height() / (len(self.rows) + 1)
        darkest = min(0.6, max(max(row.chances) for row in self.rows))

        def write(line: int, left: float, wide: float, text: str, ink: str, align: Align) -> None:
            painter.setPen(QColor(ink))
            painter.drawText(
                QRectF(left, line * height, wide, height), align | Align.AlignVCenter, text
            )

        def write_sides(line: int, name: str, beside: list[str], ink: str) -> None:
            fitting = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(name_width))
            write(line, 0, name_width, fitting, ink, Align.AlignLeft)
            for at, text in enumerate(beside):
                write(line, right - sum(sides[at:]), sides[at], text, ink, Align.AlignRight)

        write_sides(0, self.corner, side_titles, colours.muted)
        free = 0.0
        for heading, (left, end) in zip(self.headings, pairwise(edges), strict=True):
            start = (left + end - width_of(heading)) / 2
            if start >= free:  # with large text there is no room for every one
                write(0, start, width_of(heading) + 1, heading, colours.muted, Align.AlignLeft)
                free = start + width_of(heading) + 2
        for line, row in enumerate(self.rows, start=1):
            if (
                not option.exposedRect.top() - height
                <= line * height
                <= option.exposedRect.bottom()
            ):
                continue
            write_sides(line, row.name, row.beside, colours.text)
            for chance, certain, (left, end) in zip(
                row.chances, row.certain, pairwise(edges), strict=True
            ):
                depth, width = min(1, chance / darkest), end - left
                cell = QRectF(left, line * height, width - (width > GAP), height - 1)
                painter.fillRect(cell, faded(colours.accent, 0.04 + 0.96 * depth))
                if width > width_of("88") + 2:
                    ink = colours.surface if depth > 0.65 else colours.text
                    write(
                        line,
                        left,
                        width,
                        _whole_percent(chance, certain),
                        ink,
                        Align.AlignHCenter,
                    )


def _whole_percent(chance: float, exact: bool) -> str:
    if chance < 0.005:
        return "" if exact and not chance else "·"
    return "100" if exact and chance == 1 else f"{min(99, 100 * chance):.0f}"
