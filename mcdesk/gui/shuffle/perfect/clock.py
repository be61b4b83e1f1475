"""All the cards at once, on a clock whose hours are the positions."""

import cmath
import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing, as_point, draw_disc, draw_line
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.shuffle.controls import CountSlider, button, row
from mcdesk.gui.shuffle.deck.tints import tint_colours
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, Glide, fill_box, fit_text
from mcdesk.gui.shuffle.perfect.weaving import kind_box
from mcdesk.gui.shuffle.step_picture import StepPicture, method_setting, shuffles_setting
from mcdesk.shuffle.methods.faro import FAROS, Faro
from mcdesk.shuffle.sentences import NO_CHANCE, laps_text
from mcdesk.wording import phrase, say

TURN_MS = 1800
LINES = 8
MOST_THREADS = 110


class AllCardsAtOnce(StepPicture):
    question = phrase("Every position doubles, round a clock. When will all the cards be home?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.clock, self.slider = DoublingClock(), CountSlider(say("Shuffles"), FAROS)
        self.shuffle_button = button(
            say("Shuffle once"), say("Double every position"), self.slider.field.stepUp
        )
        self.add(self.clock, 1)
        self.space_presses(self.shuffle_button)
        self.add(row(kind_box(inputs), self.shuffle_button, self.slider))
        self.slider.valueChanged.connect(self._turn)

    def refresh(self) -> None:
        faro, cards = self.setup.faro, self.setup.cards
        if self.is_new(faro, cards):
            self.slider.setValue(0)
            self.clock.shuffles.go_to(0, at_once=True)
        self.slider.set_reach(cards if self.predicting else faro.restored_after(cards))
        self.clock.show_deck(faro, cards, shows_future=not self.predicting)

    def headline(self) -> str:
        return say("Each shuffle doubles every position at once")

    def words(self) -> str:
        faro, cards = self.setup.faro, self.setup.cards
        modulus = faro.modulus(cards)
        if faro.inward:
            return say(
                "Count from 1, and put the positions round a clock of {hours} hours. "
                "Every card goes twice as far round. Only the remainder matters.",
                hours=modulus,
            )
        if modulus < cards:
            return say(
                "The bottom card never moves. Put the others round a clock of {hours} hours: "
                "every card goes twice as far round. Only the remainder matters.",
                hours=modulus,
            )
        return say(
            "Put the positions round a clock of {hours} hours. "
            "Every card goes twice as far round. Only the remainder matters.",
            hours=modulus,
        )

    def status(self) -> str:
        return say(NO_CHANCE)

    def settings(self) -> Sequence[Setting]:
        faro = self.setup.faro
        return [method_setting(faro), shuffles_setting(faro, self.slider.value())]

    def _turn(self, shuffles: int) -> None:
        is_leap = abs(shuffles - self.clock.shuffles.now) > 2
        self.clock.shuffles.go_to(shuffles, at_once=is_leap)
        self.clock.redraw()


class DoublingClock(Drawing):
    def __init__(self) -> None:
        super().__init__(say("Every card's position, round a clock"), self._table)
        self._faro, self._cards, self._shows_future = Faro(), 2, True
        self.shuffles = Glide(self, TURN_MS)
        self.shuffles.valueChanged.connect(self.redraw)

    def show_deck(self, faro: Faro, cards: int, *, shows_future: bool) -> None:
        self._faro, self._cards, self._shows_future = faro, cards, shows_future
        self.redraw()

    def hours(self, shuffles: float) -> list[tuple[int, float]]:
        """Each card's hour at the start and now. On the way it travels as far again as it was."""
        hours, first = self._faro.modulus(self._cards), int(self._faro.inward)
        factor = pow(2, math.floor(shuffles), hours)
        homes = range(first, first + min(hours, self._cards))
        return [(home, home * factor % hours * (1 + shuffles % 1)) for home in homes]

    def draw(self, painter: QPainter) -> None:
        area = self.area.adjusted(GAP, GAP, -GAP, -GAP)
        self._draw_clock(painter, area.adjusted(0, 0, -0.52 * area.width(), 0))
        self._draw_sums(painter, area.adjusted(0.5 * area.width(), 0, 0, 0))

    def _draw_clock(self, painter: QPainter, area: QRectF) -> None:
        colours, hours, tints = theme(), self._faro.modulus(self._cards), tint_colours(self._cards)
        outer, centre = min(area.width(), area.height()) / 2, complex(*area.center().toTuple())
        radius = 0.8 * outer
        bead = max(min(0.95 * math.pi * radius / hours, 0.08 * outer), 2)

        def at(hour: float, reach: float = radius) -> complex:
            return centre - 1j * cmath.rect(reach, math.tau * hour / hours)

        draw_disc(painter, centre, radius, faded(colours.line, 0), colours.line)
        placed = self.hours(self.shuffles.now)
        for index, (home, hour) in enumerate(placed):
            if index % math.ceil(hours / MOST_THREADS) == 0:
                draw_line(painter, at(home), at(hour), tints[index])
        for index, (_, hour) in enumerate(placed):
            draw_disc(painter, at(hour), bead, tints[index])
        stride = next(step for step in (1, 2, 5, 10, 20, 50) if hours <= 12 * step)
        for hour in range(0, hours - stride // 2, stride):
            box = QRectF(0, 0, 0.2 * outer, 0.12 * outer)
            box.moveCenter(as_point(at(hour, 0.95 * outer)))
            fit_text(painter, box, str(hour), colours.muted)
        if not self.shuffles.moving and all(home % hours == hour for home, hour in placed):
            middle = QRectF(0, 0, 1.4 * radius, radius)
            middle.moveCenter(area.center())
            fit_text(painter, middle, say("All home"), colours.text, scale=1.4, bold=True)

    def _draw_sums(self, painter: QPainter, area: QRectF) -> None:
        colours, now, height = theme(), self.shuffles.target, area.height() / LINES
        hours, home = self._faro.modulus(self._cards), self._faro.restored_after(self._cards)
        first, last = max(now - LINES, 0) + 1, max(now, home if self._shows_future else 0)
        for line, shuffles in enumerate(range(first, last + 1)[:LINES]):
            box = QRectF(area.left(), area.top() + line * height, area.width(), height)
            if shuffles == now:
                fill_box(painter, box, faded(colours.accent, 0.2))
            ink, bold = colours.text if shuffles <= now else colours.muted, shuffles % home == 0
            name = box.adjusted(GAP, 0, -0.64 * box.width(), 0)
            fit_text(painter, name, self._faro.amount(shuffles), ink, LEFT, bold=bold)
            sum_box = box.adjusted(0.38 * box.width(), 0, -GAP, 0)
            fit_text(painter, sum_box, f"× {laps_text(shuffles, hours)}", ink, LEFT, bold=bold)

    def _table(self) -> Table:
        rows = [[home, round(hour)] for home, hour in self.hours(self.shuffles.target)]
        return Table(["Starting position", "Position"], rows)
