"""The waits end to end, which makes n H_n."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.drawing import Drawing, draw_line
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.theme import GAP, faded, theme
from mcdesk.gui.shuffle.controls import CountSlider, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, fit_text, past_buttons
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.arrivals import BottomCardHistory, bottom_card_history
from mcdesk.shuffle.bottom_card import WAIT, mean_time, mean_waits
from mcdesk.shuffle.sentences import moves_text
from mcdesk.wording import decimal, number, phrase, say

MOST_LINKS = 60
TERMS_WRITTEN = 3


class WaitsAddUp(StepPicture):
    question = phrase("Add the waits one by one. What will they come to in all?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.sum, self.slider = WaitSum(), CountSlider(say("Waits added"), WAIT)
        self._dealer = self.dealer(self.sum.show_deck)
        self.add(self.sum, 1)
        self.add(row(self.slider, inputs.again_button()))
        self.slider.valueChanged.connect(self.sum.show_terms)

    def refresh(self) -> None:
        cards = self.setup.cards
        if self.slider.field.maximum() != cards or not self.was_opened:
            self.slider.set_reach(cards, most=cards)
            self.slider.setValue(1 if self.predicting else cards)
            self.sum.show_terms(self.slider.value())
        if self.is_new(cards, self.inputs.seed):
            self._dealer.call(partial(bottom_card_history, cards, self.inputs.seed))

    def headline(self) -> str:
        return say(
            "{cards} cards are perfectly random after {mean} moves on average",
            cards=self.setup.cards,
            mean=moves_text(mean_time(self.setup.cards)),
        )

    def words(self) -> str:
        return say(
            "The averages add up. The sum 1 + 1/2 + … + 1/n is called Hₙ, so n cards take n Hₙ "
            "moves. The first waits are by far the longest."
        )

    def status(self) -> str:
        return say("The averages are exact")

    def settings(self) -> Sequence[Setting]:
        terms = self.slider.value()
        return [Setting("waits", terms, say("Up to wait {wait}", wait=terms))]


class WaitSum(Drawing):
    def __init__(self) -> None:
        super().__init__(say("The waits, end to end"), self._table)
        self._means = self._waits = np.zeros(0)
        self._terms = 1

    def show_deck(self, deck: BottomCardHistory) -> None:
        self._means, self._waits = mean_waits(deck.cards), np.diff(np.array([0.0, *deck.arrivals]))
        self.show_terms(self._terms)

    def show_terms(self, terms: int) -> None:
        self._terms = terms
        self.setAccessibleDescription(" ".join(self._formula()))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        if not len(self._means):
            return
        area, colours = self.area.adjusted(past_buttons(self), GAP, -3 * GAP, -GAP), theme()
        unit = area.height() / 9

        def band(top: float, height: float) -> QRectF:
            return QRectF(area.left(), area.top() + top * unit, area.width(), height * unit)

        means, waits = self._means[: self._terms], self._waits[: self._terms]
        scale = area.width() / max(self._means.sum(), self._waits.sum())
        for index, line in enumerate(self._formula()):
            fit_text(
                painter, band(1.3 * index, 1.3), line, colours.text, LEFT, scale=1.4, bold=True
            )
        fractions = [f"{len(self._means)}/{wait}" for wait in range(1, len(means) + 1)]
        average = say("On average: {total}", total=decimal(means.sum()))
        fit_text(painter, band(2.9, 1), average, colours.contrast, LEFT)
        _draw_waits(painter, band(3.9, 1.5), scale * means, fractions, colours.contrast)
        _draw_waits(
            painter,
            band(6.4, 1.5),
            scale * waits,
            [number(w, ".0f") for w in waits],
            colours.accent,
        )
        this_deck = say("In this deck: {total:,.0f}", total=waits.sum())
        fit_text(painter, band(7.9, 1), this_deck, colours.accent, LEFT)
        gap, stride = band(5.4, 1), math.ceil(len(means) / MOST_LINKS)
        for mean, real in zip(means.cumsum()[::stride], waits.cumsum()[::stride], strict=True):
            ends = complex(scale * mean, gap.top()), complex(scale * real, gap.bottom())
            draw_line(
                painter, ends[0] + gap.left(), ends[1] + gap.left(), faded(colours.muted, 0.5)
            )

    def _formula(self) -> tuple[str, str]:
        cards, terms = len(self._means), min(self._terms, len(self._means))
        if not cards:
            return "", ""
        written: list[int | None] = list(range(1, terms + 1))
        if terms > TERMS_WRITTEN + 1:
            written[TERMS_WRITTEN:-1] = [None]
        whole, parts = (
            " + ".join(f"{top}/{wait}" if wait else "…" for wait in written) for top in (cards, 1)
        )
        total = self._means[:terms].sum()
        harmonic = number(total / cards, ".3f")
        sign = "≈" if terms > 2 else "="  # 1 and 1.5 need no rounding
        figures = f"{sign} {cards} × {harmonic} {sign} {decimal(total)}"
        return f"{whole} = {cards} × ({parts})", figures

    def _table(self) -> Table:
        columns = (self._waits.astype(int), self._means, self._means.cumsum())
        rows = list(zip(range(1, self._terms + 1), *(c.tolist() for c in columns), strict=False))
        return Table(["Wait", "Moves in this deck", "Mean (exact)", "Sum of the means"], rows)


def _draw_waits(
    painter: QPainter, band: QRectF, widths: NDArray[np.float64], labels: Sequence[str], ink: str
) -> None:
    shades: tuple[QColor, ...] = (faded(ink, 0.5), faded(ink, 0.25))
    for index, (end, width) in enumerate(zip(widths.cumsum(), widths, strict=True)):
        box = QRectF(band.left() + end - width, band.top(), width, band.height())
        painter.fillRect(box, shades[index % 2])
        if width > 2 * GAP:
            fit_text(painter, box.adjusted(2, 0, -2, 0), labels[index], theme().text)
