"""One deck's waits, the law of one wait, and the law of their sum."""

import math

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.plot_key import BLOCK, DASHES
from mcdesk.gui.shuffle.chart import DIAMOND, ThemedChart, whole_ticks
from mcdesk.shuffle import bottom_card
from mcdesk.shuffle.bottom_card import WAIT_BINS, BottomCardHistory, FinishingTimes

MOST_BARS = 60


class WaitsChart(ThemedChart):
    caption = "One deck, beside the exact means"
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(
            "This deck's waits", self._table, "Wait i, for the next card under", "Moves"
        )
        self.setToolTip("Click a wait to go to it and see its law")
        self._rows: list[tuple[Cell, ...]] = []
        self._deck: BottomCardHistory | None = None
        self._to_come, self._past = self.bars("accent", 0.22), self.bars("accent")
        self._means = self.line("contrast", exact=True)
        self.show_key((BLOCK, "accent", "This deck"), (DASHES, "contrast", "Mean n/i"))

    def show_waits(self, deck: BottomCardHistory, wait: int, moves: int) -> None:
        stages, waits = np.arange(1, deck.cards + 1), np.diff(deck.arrivals, prepend=0)
        if deck is not self._deck:
            self._deck, means = deck, bottom_card.mean_waits(deck.cards)
            self._rows = list(zip(stages.tolist(), waits.tolist(), means.tolist(), strict=True))
            self._to_come.setOpts(x=stages, height=waits, width=0.8)
            self._means.setData(stages, means)
            highest = max(waits.max(), deck.cards)
            self.show_range((0.3, deck.cards + 0.7), (0, 1.08 * highest))
            whole_ticks(self, "bottom", deck.cards, most=6)
            whole_ticks(self, "left", highest, most=5)
        so_far = np.diff(np.minimum(deck.arrivals, moves), prepend=0)
        self._past.setOpts(x=stages[:wait], height=so_far[:wait], width=0.8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(round(self.point_at(event).x()))

    def _table(self) -> Table:
        return Table(["Wait", "Moves in this deck", "Mean (exact)"], self._rows)


class WaitLawChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__("The law of one wait", self._table)
        self._rows: list[tuple[Cell, ...]] = []
        self._shown: tuple[FinishingTimes | None, int] = (None, 0)
        self._bars = self.bars("accent")
        self._law = self.dots("contrast", "d", 8, exact=True)
        self.show_key((BLOCK, "accent", "Simulated"), (DIAMOND, "contrast", "Geometric law"))

    def show_law(self, times: FinishingTimes, wait: int) -> None:
        if times is self._shown[0] and wait == self._shown[1]:
            return
        self._shown, cards = (times, wait), times.cards
        width, law = bottom_card.wait_bin_width(cards, wait), bottom_card.wait_law(cards, wait)
        first = 1 + width * np.arange(WAIT_BINS)
        middle, simulated = first + (width - 1) / 2, times.tally.waits[wait - 1, :-1] / times.done
        columns = (first, first + width - 1, simulated, law)
        self._rows = list(zip(*(column.tolist() for column in columns), strict=True))
        self._bars.setOpts(x=middle, height=simulated, width=0.85 * width)
        self._law.setData(middle, law)
        self.set_titles(f"Moves in wait {wait} (chance {wait}/{cards})", "Share")
        self.show_range((0, width * WAIT_BINS + 1), (0, 1.12 * law[0]))
        whole_ticks(self, "bottom", width * WAIT_BINS, most=5)

    def _table(self) -> Table:
        return Table(["From", "To", "Simulated", "Exact"], self._rows)


class TimeChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__("The time until the deck is random", self._table)
        self.setToolTip("The mean is n Hₙ. The often quoted n ln n leaves out about 0.58 n of it.")
        self.show_key((BLOCK, "accent", "Simulated"), (DASHES, "contrast", "Exact"))
        self._numbers = Table([], [])
        self._bars = self.bars("accent")
        self._law = self.line("contrast", exact=True)
        self._quoted, self._mean = (self.rule(c, 90, exact=True) for c in ("muted", "text"))
        self._quoted_note, self._mean_note = self.note("muted", (1, 0)), self.note("text", (0, 0))

    def show_times(self, times: FinishingTimes, *, stickers: bool) -> None:
        """As stickers, the same law is added up: the chance that the album is full by then."""
        cards, longest = times.cards, len(times.finished_by) - 1
        width = math.ceil(longest / MOST_BARS)
        edges = np.arange(0, longest + 1, width)
        both = np.array([times.tally.times.cumsum()[edges] / times.done, times.finished_by[edges]])
        simulated, exact = both[:, 1:] if stickers else np.diff(both)
        x = edges[1:] - (0 if stickers else (width - 1) / 2)
        self._bars.setOpts(x=x, height=simulated, width=0.85 * width)
        self._law.setData(x, exact)
        top = 1.35 * exact.max()
        self.show_range((0, longest), (0, top))
        whole_ticks(self, "bottom", longest, most=6)
        for rule, note, name, moves in (
            (self._quoted, self._quoted_note, "n ln n", bottom_card.quoted_time(cards)),
            (self._mean, self._mean_note, "n Hₙ", bottom_card.mean_time(cards)),
        ):
            rule.setValue(moves)
            note.setText(f"{name} = {moves:,.0f}")
            note.setPos(moves, top)
        titles = (
            ("Stickers bought", "Album full")
            if stickers
            else ("Total moves T (n Hₙ ≈ n ln n + 0.58 n)", "Share")
        )
        self.set_titles(*titles)
        quarters = [[(y / 4, f"{y / 4:.0%}") for y in range(5)]]
        self.plotItem.getAxis("left").setTicks(quarters if stickers else None)
        first = edges[:-1] * (not stickers) + 1
        columns = (column.tolist() for column in (first, edges[1:], simulated, exact))
        self._numbers = Table(
            ["From", "To", "Simulated", "Exact"], list(zip(*columns, strict=True))
        )

    def _table(self) -> Table:
        return self._numbers
