"""Sets equations and small tables as on a blackboard: in columns, and as large as will fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QApplication

from mcdesk.formats.table import Table
from mcdesk.gui.shared.drawing import Drawing, draw_line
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
    font = QFont(painter.font())
    widths, heights = _measure(rows, QFontMetricsF(font))
    scale = min(largest, area.width() / sum(widths), area.height() / sum(heights))
    painter.save()
    font.setPointSizeF(max(1, font.pointSizeF() * scale))
    painter.setFont(font)
    metrics = QFontMetricsF(font)
    widths, heights = _measure(rows, metrics)
    top = area.center().y() - sum(heights) / 2
    for row, height in zip(rows, heights, strict=True):
        left = area.center().x() - sum(widths) / 2
        for term, width in zip(row, widths, strict=True):
            _draw_term(painter, metrics, complex(left + width / 2, top + height / 2), term)
            left += width
        top += height
    painter.restore()


def _measure(rows: Rows, metrics: QFontMetricsF) -> tuple[list[float], list[float]]:
    """The columns' widths and the rows' heights, with the space round them."""
    line = metrics.height()
    widths = [max(_width(term, metrics) for term in column) for column in zip(*rows, strict=True)]
    padding = 0.6 if len(rows) > 1 else 0.2
    heights = [line * (max(len(_lines(term)) for term in row) + padding) for row in rows]
    return [width + line / 2 for width in widths], heights


def _draw_term(painter: QPainter, metrics: QFontMetricsF, centre: complex, term: Term) -> None:
    lines, pitch = _lines(term), 1.15 * metrics.height()
    if len(lines) > 1:
        reach = _width(term, metrics) / 2 + 2
        draw_line(painter, centre - reach, centre + reach, theme().text, max(1, pitch / 24))
    for place, line in enumerate(lines):
        x = centre.real - metrics.horizontalAdvance(_text(line)) / 2
        y = centre.imag + (place - (len(lines) - 1) / 2) * pitch + metrics.capHeight() / 2
        for part in line:
            painter.setPen(QColor(getattr(theme(), part.colour)))
            painter.drawText(QPointF(x, y), part.text)
            x += metrics.horizontalAdvance(part.text)


def _lines(term: Term) -> list[list[Inked]]:
    if isinstance(term, Quotient):
        return [_multiplied(term.top), _multiplied(term.bottom)]
    return [_multiplied(term if isinstance(term, list) else [term])]


def _multiplied(factors: Product) -> list[Inked]:
    inked = (Inked(factor) if isinstance(factor, str) else factor for factor in factors)
    return [part for factor in inked for part in (Inked(" × "), factor)][1:]


def _text(line: list[Inked]) -> str:
    return "".join(part.text for part in line)


def _width(term: Term, metrics: QFontMetricsF) -> float:
    return max(metrics.horizontalAdvance(_text(line)) for line in _lines(term))
