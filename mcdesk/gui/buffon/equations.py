"""Sets equations and small tables as on a blackboard: in columns, and as large as will fit."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing, draw_line
from mcdesk.gui.shared.theme import GAP, theme

LARGEST_ON_BOARD = 4  # times the app's text size
Ink = Literal["text", "muted", "accent", "contrast", "good"]  # a colour of the theme


@dataclass(frozen=True)
class Inked:
    text: str
    colour: Ink = "text"


Product = Sequence[str | Inked]  # factors, set with × between them


@dataclass(frozen=True)
class Quotient:
    top: Product
    bottom: Product


Term = str | Inked | list[str | Inked] | Quotient
Rows = Sequence[Sequence[Term]]


class Blackboard(Drawing):
    def __init__(self, name: str, table: Callable[[], Table]) -> None:
        super().__init__(name, table)
        self._rows: Rows = []

    def show_rows(self, rows: Rows) -> None:
        self._rows = rows
        self.setAccessibleDescription(spelt_out(rows))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        painter.setFont(QApplication.font())
        area = self.area.adjusted(3 * GAP, GAP, -3 * GAP, -GAP)
        draw_rows(painter, area, self._rows, LARGEST_ON_BOARD)


def spelt_out(rows: Rows) -> str:
    def spelt(term: Term) -> str:
        lines = [_text(line) for line in _lines(term)]
        return lines[0] if len(lines) == 1 else "({}) / ({})".format(*lines)

    return "\n".join(" ".join(filter(None, map(spelt, row))) for row in rows)


def draw_rows(painter: QPainter, area: QRectF, rows: Rows, largest: float) -> None:
    """In the painter's font, enlarged at most `largest` times. Rows have equally many terms."""
    if not rows:
        return
    font, metrics = QFont(painter.font()), QFontMetricsF(painter.font())
    cells, line = [[_lines(term) for term in row] for row in rows], metrics.height()
    widths = [
        max(metrics.horizontalAdvance(_text(each)) for lines in column for each in lines) + line / 2
        for column in zip(*cells, strict=True)
    ]
    padding = 0.6 if len(rows) > 1 else 0.2
    heights = [line * (max(map(len, row)) + padding) for row in cells]
    scale = min(largest, area.width() / sum(widths), area.height() / sum(heights))
    painter.save()
    font.setPointSizeF(max(1, font.pointSizeF() * scale))
    painter.setFont(font)
    metrics = QFontMetricsF(font)
    middles = area.center().x() + scale * (
        np.cumsum(widths) - np.divide(widths, 2) - sum(widths) / 2
    )
    top = area.center().y() - scale * sum(heights) / 2
    for row, height in zip(cells, heights, strict=True):
        for lines, x in zip(row, middles.tolist(), strict=True):
            _draw_term(painter, metrics, complex(x, top + scale * height / 2), lines)
        top += scale * height
    painter.restore()


def _draw_term(
    painter: QPainter, metrics: QFontMetricsF, centre: complex, lines: list[list[Inked]]
) -> None:
    colours, pitch, widest = theme(), 1.15 * metrics.height(), 0.0
    for place, line in enumerate(lines):
        advances = [metrics.horizontalAdvance(part.text) for part in line]
        x, widest = centre.real - sum(advances) / 2, max(widest, sum(advances))
        y = centre.imag + (place - (len(lines) - 1) / 2) * pitch + metrics.capHeight() / 2
        for part, advance in zip(line, advances, strict=True):
            painter.setPen(QColor(getattr(colours, part.colour)))
            painter.drawText(QPointF(x, y), part.text)
            x += advance
    if len(lines) > 1:
        reach = widest / 2 + 2
        draw_line(painter, centre - reach, centre + reach, colours.text, max(1, pitch / 24))


def _lines(term: Term) -> list[list[Inked]]:
    if isinstance(term, Quotient):
        return [_multiplied(term.top), _multiplied(term.bottom)]
    return [_multiplied(term if isinstance(term, list) else [term])]


def _multiplied(factors: Product) -> list[Inked]:
    """As few runs of text as the colours allow."""
    inked = (Inked(factor) if isinstance(factor, str) else factor for factor in factors)
    parts = [part for factor in inked for part in (Inked(" × "), factor)][1:]
    runs = itertools.groupby(parts, lambda part: part.colour)
    return [Inked(_text(list(run)), colour) for colour, run in runs]


def _text(line: list[Inked]) -> str:
    return "".join(part.text for part in line)
