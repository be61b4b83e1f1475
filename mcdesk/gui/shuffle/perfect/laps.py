"""256 = 5 × 51 + 1: whole laps of the clock, and one over."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.shuffle.controls import CountSlider, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, fit_text
from mcdesk.gui.shuffle.perfect.weaving import kind_box
from mcdesk.gui.shuffle.step_picture import StepPicture, method_setting
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.methods.faro import Faro, position_limit
from mcdesk.shuffle.sentences import NO_CHANCE, laps_text
from mcdesk.wording import phrase, say

MOST_LAPS_DRAWN = 6


class WholeLaps(StepPicture):
    question = phrase("Which power of 2 is a whole number of laps of the clock, and one more?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.drawing = LapRows()
        slider = CountSlider(say("From position"), position_limit(CARDS.high))
        self.slider = inputs.bind("followed_position", slider)
        self.add(self.drawing, 1)
        self.add(row(kind_box(inputs), self.slider))

    def refresh(self) -> None:
        cards = self.setup.cards
        self.slider.set_reach(cards - 1, most=cards - 1)
        position = min(self.setup.followed_position, cards - 1)
        self.drawing.show_laps(self.setup.faro, cards, position, concealed=self.predicting)

    def headline(self) -> str:
        faro, cards = self.setup.faro, self.setup.cards
        laps = laps_text(faro.restored_after(cards), faro.modulus(cards))
        return say("{laps}, so every card is home", laps=laps)

    def words(self) -> str:
        faro, cards = self.setup.faro, self.setup.cards
        return say(
            "After {shuffles} a card has gone whole laps of {hours}, and its own position once "
            "more. Move the slider: that holds for every card.",
            shuffles=faro.amount(faro.restored_after(cards)),
            hours=faro.modulus(cards),
        )

    def status(self) -> str:
        return say(NO_CHANCE)

    def settings(self) -> Sequence[Setting]:
        return [method_setting(self.setup.faro)]


class LapRows(Drawing):
    def __init__(self) -> None:
        super().__init__(say("Whole laps, and one over"), self._table)
        self._shuffles, self._hours, self._hour, self._concealed = 1, 1, 0, False

    def show_laps(self, faro: Faro, cards: int, position: int, *, concealed: bool) -> None:
        self._shuffles, self._hours = faro.restored_after(cards), faro.modulus(cards)
        self._hour, self._concealed = position + faro.inward, concealed
        times = laps_text(self._shuffles, self._hours, times=self._hour)
        counted_from_one = say("Counted from 1: {sum}", sum=times)
        self.setAccessibleDescription(
            "?" if concealed else counted_from_one if faro.inward else times
        )
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        area, colours = self.area.adjusted(3 * GAP, GAP, -2 * GAP, -GAP), theme()
        formula = area.adjusted(0, 0.78 * area.height(), 0, 0)
        fit_text(painter, formula, self.accessibleDescription(), colours.text, scale=1.6, bold=True)
        laps = 1 if self._concealed else (2**self._shuffles - 1) // self._hours
        rows = [
            (self._hours, say("lap {lap}", lap=lap + 1))
            for lap in range(min(laps, MOST_LAPS_DRAWN))
        ]
        if laps > MOST_LAPS_DRAWN:
            rows[-2:] = [(0, say("… and so on")), (self._hours, say("last lap"))]
        if not self._concealed:
            rows.append((1, say("1 over")))
        height = 0.78 * area.height() / max(len(rows), 4)
        width = min(0.86 * area.width() / self._hours, height)
        for index, (dots, title) in enumerate(rows):
            is_over = index == len(rows) - 1 and not self._concealed
            box = QRectF(area.left(), area.top() + index * height, 0.13 * area.width(), height)
            ink = colours.contrast if is_over else colours.accent
            fit_text(painter, box, title, ink, LEFT, bold=is_over)
            left = area.left() + 0.14 * area.width() + width / 2
            size = 0.84 * min(width, height)
            painter.setPen(QPen(QColor(ink), size, c=Qt.PenCapStyle.SquareCap))
            painter.drawPoints(
                [QPointF(left + dot * width, box.center().y()) for dot in range(dots)]
            )

    def _table(self) -> Table:
        laps = str((2**self._shuffles - 1) // self._hours)
        rows: list[list[Cell]] = [] if self._concealed else [[self._shuffles, laps, self._hours, 1]]
        return Table(["Shuffles", "Laps", "Positions in a lap", "Over"], rows)
