"""The formula with the live counts in it, above the estimate that it gives."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mcdesk.buffon.estimate import NO_ESTIMATE, Estimate
from mcdesk.buffon.setup import Setup
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import counted

FORMULA_SCALE, ESTIMATE_SCALE = 1.15, 2.8
SHOWN_DECIMALS = 6


class Formula(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.numerator = self.denominator = self.supported = self.unsupported = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setToolTip("Solid digits are the same across the whole 95% interval. Grey are not.")

    def show_counts(self, setup: Setup, throws: int, score: int, found: Estimate | None) -> None:
        self.numerator = f"{setup.factor:g} × {counted(throws, 'throw')}"
        self.denominator = counted(score, setup.score_name)
        self.supported, self.unsupported = (
            found.digits(max(SHOWN_DECIMALS, found.decimals)) if found else ("", NO_ESTIMATE)
        )
        self.setAccessibleName(
            f"Pi is about {self.numerator} over {self.denominator}: "
            f"{self.supported}{self.unsupported}"
        )
        self.update()

    def sizeHint(self) -> QSize:
        lines = 2 * FORMULA_SCALE + ESTIMATE_SCALE
        return QSize(0, round(lines * self.fontMetrics().height()) + 3 * GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme().line)
            painter.setBrush(faded(theme().surface, 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            line = FORMULA_SCALE * self.fontMetrics().height()
            self._paint_fraction(painter, bar=1.5 * GAP + line, line=line)
            self._paint_estimate(painter, top=2 * (GAP + line))

    def _paint_fraction(self, painter: QPainter, bar: float, line: float) -> None:
        lead, longer = "π ≈  ", max(self.numerator, self.denominator, key=len)
        metrics = self._fit(painter, lead + longer, FORMULA_SCALE)
        indent = metrics.horizontalAdvance(lead)
        width = max(map(metrics.horizontalAdvance, (self.numerator, self.denominator))) + GAP
        left = (self.width() - indent - width) / 2 + indent
        centred = Qt.AlignmentFlag.AlignCenter
        painter.setPen(theme().text)
        painter.drawText(QRectF(left - indent, bar - line, indent, 2 * line), centred, lead)
        painter.drawText(QRectF(left, bar - line - 2, width, line), centred, self.numerator)
        painter.drawLine(QLineF(left, round(bar) + 0.5, left + width, round(bar) + 0.5))
        painter.setPen(theme().contrast)
        painter.drawText(QRectF(left, bar + 3, width, line), centred, self.denominator)

    def _paint_estimate(self, painter: QPainter, top: float) -> None:
        text = self.supported + self.unsupported
        scale = ESTIMATE_SCALE / (2 if text == NO_ESTIMATE else 1)
        metrics = self._fit(painter, text, scale, QFont.Weight.DemiBold)
        start = QPointF(
            (self.width() - metrics.horizontalAdvance(text)) / 2,
            (top + self.height() - GAP / 2 + metrics.capHeight()) / 2,
        )
        painter.setPen(theme().text)
        painter.drawText(start, self.supported)
        painter.setPen(faded(theme().muted, 1 if text == NO_ESTIMATE else 0.5))
        after = QPointF(metrics.horizontalAdvance(self.supported), 0)
        painter.drawText(start + after, self.unsupported)

    def _fit(
        self, painter: QPainter, text: str, scale: float, weight: QFont.Weight = QFont.Weight.Normal
    ) -> QFontMetricsF:
        """Sets the painter's font at `scale`, or smaller if the text would not fit."""
        font = self.font()
        font.setWeight(weight)
        room = (self.width() - 4 * GAP) / max(QFontMetricsF(font).horizontalAdvance(text), 1)
        font.setPointSizeF(font.pointSizeF() * max(min(scale, room), 0.1))
        painter.setFont(font)
        return QFontMetricsF(font)
