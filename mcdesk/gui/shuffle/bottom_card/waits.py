"""One wait: how many places are low enough, and the law that follows."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtGui import QColor, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.charts.key import BLOCK
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.theme import GAP, theme
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import DIAMOND, ThemedChart
from mcdesk.gui.shuffle.controls import CountSlider
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, RIGHT, fit_text, past_buttons
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.bottom_card import (
    WAIT,
    WAIT_BINS,
    FinishingTimes,
    times,
    wait_bin_width,
    wait_law,
)
from mcdesk.shuffle.sentences import decks_text
from mcdesk.wording import decimal, phrase, say, say_count


class TimesStep(StepPicture):
    """A step that shows many decks, each followed until it is random."""

    times: FinishingTimes | None = None

    def work(self) -> "partial[Any]":
        return partial(times, self.setup.cards, self.inputs.trials, self.inputs.seed)

    def show_result(self, result: FinishingTimes) -> None:
        self.times = result

    def status(self) -> str:
        decks = decks_text(self.times.done if self.times else 0)
        return say("Formulas are exact; bars are from {decks}", decks=decks)


class OneWait(TimesStep):
    question = phrase("Only the marked places are low enough. How long will we wait, on average?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.places, self.chart = LowPlaces(), WaitChart()
        self.slider = inputs.bind("wait", CountSlider(say("Wait number"), WAIT))
        self.add(self.places, 1)
        self.add(self.chart, 5)
        self.add(self.slider)

    @property
    def wait(self) -> int:
        return min(self.setup.wait, self.setup.cards)

    def refresh(self) -> None:
        self.slider.set_reach(self.setup.cards, most=self.setup.cards)
        self.places.show_places(self.setup.cards, self.wait)

    def show_result(self, result: FinishingTimes) -> None:
        super().show_result(result)
        self.chart.show_law(result, self.wait)

    def headline(self) -> str:
        cards, wait = self.setup.cards, self.wait
        if wait == cards:
            return say("The last wait is one move: the bottom card goes back in")
        mean = f"{cards}/{wait} {'≈' if cards % wait else '='} {decimal(cards / wait)}"
        return say("Wait number {wait} takes {mean} moves on average", wait=wait, mean=mean)

    def words(self) -> str:
        return say(
            "A move adds a card under it if the top card lands in a marked place. "
            "Waiting exactly k moves means k − 1 misses and then a hit."
        )

    def settings(self) -> Sequence[Setting]:
        return [Setting("wait", self.wait, say("Wait {wait}", wait=self.wait))]


class LowPlaces(Drawing):
    def __init__(self) -> None:
        super().__init__(say("The places where the top card can land"), self._table)
        self._cards = self._low = 1
        self.setMinimumHeight(5 * GAP)

    def show_places(self, cards: int, low: int) -> None:
        self._cards, self._low = cards, low
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        area, colours = self.area.adjusted(past_buttons(self), GAP, -GAP, -GAP), theme()
        strip = area.adjusted(0.06 * area.width(), 0, -0.3 * area.width(), 0)
        width, low, high = strip.width() / self._cards, QColor(colours.good), QColor(colours.line)
        left, top, height = strip.left(), round(strip.top()), round(strip.height())
        wide = max(1, round(0.8 * width))
        for place in range(self._cards):
            colour = low if place >= self._cards - self._low else high
            painter.fillRect(round(left + place * width), top, wide, height, colour)
        fit_text(
            painter, area.adjusted(0, 0, -0.945 * area.width(), 0), say("top"), colours.muted, RIGHT
        )
        words = say_count(
            "{count} of {cards} places is low enough",
            "{count} of {cards} places are low enough",
            self._low,
            cards=self._cards,
        )
        fit_text(painter, area.adjusted(0.705 * area.width(), 0, 0, 0), words, colours.good, LEFT)

    def _table(self) -> Table:
        return Table(["Places", "Low enough"], [[self._cards, self._low]])


class WaitChart(ThemedChart):
    wide_tick = "100%"

    def __init__(self) -> None:
        super().__init__(say("The law of one wait"))
        self._bars = self.bars("accent")
        self._law = self.dots("contrast", "d", 13, exact=True)

    def show_law(self, result: FinishingTimes, wait: int) -> None:
        cards = result.cards
        width, law = wait_bin_width(cards, wait), wait_law(cards, wait)
        first = 1 + width * np.arange(WAIT_BINS)
        middle, simulated = first + (width - 1) / 2, result.tally.waits[wait - 1, :-1] / result.done
        columns = (column.tolist() for column in (first, first + width - 1, simulated, law))
        self.numbers = Table(["From", "To", "Simulated", "Exact"], list(zip(*columns, strict=True)))
        self._bars.setOpts(x=middle, height=simulated, width=0.85 * width)
        self._law.setData(middle, law)
        grouped = say("Moves waited, k (each bar adds up {width} values)", width=width)
        self.set_titles(grouped if width > 1 else say("Moves waited, k"), say("Decks"))
        self.show_range((0, width * WAIT_BINS + 1), (0, 1.15 * law[0]))
        whole_ticks(self, "bottom", width * WAIT_BINS, most=10)
        percent_ticks(self, 1.1 * law[0])
        formula = "?" if self.concealed else f"({cards - wait}/{cards})ᵏ⁻¹ × {wait}/{cards}"
        self.show_key(
            (BLOCK, "accent", say("Simulated")),
            (DIAMOND, "contrast", say("Exact: {formula}", formula=formula)),
        )
