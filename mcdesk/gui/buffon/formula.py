"""The formula with the live counts in it, above the estimate that it gives and its interval."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mcdesk.buffon import words
from mcdesk.buffon.estimate import PiEstimate
from mcdesk.buffon.setup import NeedleSetup, Variant
from mcdesk.gui.buffon.equations import Inked, Quotient, Rows, draw_rows, spelt_out
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.wording import number, say

HEIGHTS = (2.5, 1.8, 1.1)  # of the formula, the estimate and the interval, in lines of text


class Formula(QWidget):
    """While the class predicts, it shows only the counts."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._lesson = lesson
        self._shown: Rows = []
        self._secret: Rows = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(say("The estimate, and how it is worked out"))
        lesson.revealed.connect(self._refresh)

    @property
    def rows(self) -> Rows:
        return self._secret if self._lesson.predicting else self._shown

    def show_counts(
        self,
        setup: NeedleSetup,
        throws: int,
        score: int,
        found: PiEstimate | None,
        sizes: tuple[float, float] | None = None,
    ) -> None:
        """`sizes` are a real needle's length and the spacing, in the class's own unit."""
        thrown, scored = (
            words.throws_text(throws),
            Inked(words.score_text(setup, score), "contrast"),
        )
        fraction = _fraction(setup, sizes or (setup.length, 1), thrown, scored)
        estimate, interval = Inked("?", "muted"), say(words.NO_ESTIMATE)
        if found:
            estimate = Inked(words.estimate_text(found))
            interval = say("95% interval: {interval}", interval=words.interval_text(found))
        self._shown = [["π ≈", fraction], [estimate], [Inked(interval, "muted")]]
        self._secret = [[Quotient([scored], [thrown])], [Inked("?", "muted")], [""]]
        self.setToolTip(words.interval_meaning(found) if found else "")
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(0, round(sum(HEIGHTS) * self._line) + GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme().line)
            painter.setBrush(faded(theme().surface, 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            top, line = GAP / 2, self._line
            for place, (row, lines) in enumerate(zip(self.rows, HEIGHTS, strict=False)):
                font, is_estimate = self.font(), place == 1
                font.setWeight(QFont.Weight.DemiBold if is_estimate else QFont.Weight.Normal)
                painter.setFont(font)
                area = QRectF(0, top, self.width(), lines * line)
                spill = 0.3 * line * is_estimate  # digits need no room below the line
                draw_rows(
                    painter, area.adjusted(2, -spill, -2, spill), [row], 4 if is_estimate else 1.25
                )
                top = area.bottom()

    @property
    def _line(self) -> int:
        """Small text leaves room for a larger box."""
        return max(self.fontMetrics().height(), 22)

    def _refresh(self) -> None:
        self.setAccessibleDescription(spelt_out(self.rows))
        self.update()


def _fraction(
    setup: NeedleSetup, sizes: tuple[float, float], thrown: str, scored: Inked
) -> Quotient:
    if setup.scores_hits_on_grid:
        length = number(setup.length, "g")
        return Quotient([f"(4 × {length} − {length}²)", thrown], [scored])
    length = say("length {length:g}", length=sizes[0])
    spacing = say("spacing {spacing:g}", spacing=sizes[1])
    factor = "4" if setup.variant is Variant.GRID else "2"
    return Quotient([factor, length, thrown], [spacing, scored])
