"""Rising sequences, and how each riffle at most doubles them."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.drawing import Drawing
from mcdesk.gui.shared.theme import GAP, LIGHT, theme
from mcdesk.gui.shuffle.controls import row
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.tints import tint_colours
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.painting import LEFT, RIGHT, fill_box, fit_text, past_buttons
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.cards import simulated_pack
from mcdesk.shuffle.decks import random_decks
from mcdesk.shuffle.history import deal_rng, one_deck
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import count_sequences, rising_sequence_of, sequence_laws
from mcdesk.shuffle.sentences import sequences_text
from mcdesk.wording import phrase, say


class RiffleThreads(DeckStep):
    question = phrase(
        "A thread joins cards that are still in their old order. "
        "How many threads will one more riffle leave?"
    )

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(shows_sequences=True))
        self.offer_another_deck()

    @property
    def method(self) -> Riffle:
        return Riffle()

    def deal(self, shuffles: int = 0) -> None:
        super().deal(shuffles or int(not self.predicting))

    def footer(self) -> list[str]:
        order = self.player.history.order(self.player.shuffles)
        return [*super().footer(), sequences_text(count_sequences(order))]

    def headline(self) -> str:
        return say("Riffles leave a trace: rising sequences")

    def words(self) -> str:
        return say(
            "A riffle weaves two packets together, but each keeps its own order. "
            "Every thread is such a rising sequence. Shuffle, and count them."
        )


class SequencesDouble(StepPicture):
    question = phrase("Here is the old order, broken wherever a sequence ends. How does it go on?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.drawing, self.again_button = SequenceRows(), inputs.again_button()
        self.add(self.drawing, 1)
        self.add(row(self.again_button, None))

    def refresh(self) -> None:
        cards, seed = self.setup.cards, self.inputs.seed
        most = max(sequence_laws(cards).ruled_out, 1)
        states = itertools.islice(one_deck(Riffle(), cards, seed), most + 1)
        rows = [SequenceRow(k, rising_sequence_of(s.orders[:, 0])) for k, s in enumerate(states)]
        random = random_decks(deal_rng(seed, 1), cards, 1)[:, 0]
        rows.append(SequenceRow(None, rising_sequence_of(random)))
        self.drawing.show_rows(rows, known=2 if self.predicting else len(rows))

    def headline(self) -> str:
        return say("A riffle at most doubles the rising sequences")

    def words(self) -> str:
        return say(
            "Each row is the old order, broken where a sequence ends. The cut can split "
            "every sequence in two, and the weaving splits none."
        )


class SequenceRow(NamedTuple):
    riffles: int | None  # None for a random deck
    sequence_of: NDArray[np.intp]  # by card

    @property
    def sequences(self) -> int:
        return int(self.sequence_of[-1]) + 1


class SequenceRows(Drawing):
    def __init__(self) -> None:
        super().__init__(say("Rising sequences after each riffle"), self._table)
        self._rows: Sequence[SequenceRow] = []
        self._known = 0

    def show_rows(self, rows: Sequence[SequenceRow], known: int) -> None:
        """Past the first `known` rows, it asks."""
        self._rows, self._known = rows, known
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        area, colours = self.area.adjusted(past_buttons(self), GAP, -2 * GAP, -GAP), theme()
        side, height = 0.12 * area.width(), area.height() / max(len(self._rows), 1)
        for index, each in enumerate(self._rows):
            band = QRectF(area.left(), area.top() + index * height, area.width(), 0.8 * height)
            band.translate(0, 0.1 * height)
            left = QRectF(band.left(), band.top(), 0.9 * side, band.height())
            right = QRectF(band.right() - 1.4 * side, band.top(), 1.4 * side, band.height())
            blocks = band.adjusted(side, 0, -1.5 * side, 0)
            title = say("Random") if each.riffles is None else Riffle().amount(each.riffles)
            fit_text(painter, left, title, colours.text, LEFT, bold=each.riffles is None)
            if index >= self._known:
                fill_box(painter, blocks, colours.window)
                fit_text(painter, blocks, "?", colours.muted)
                continue
            self._draw_blocks(painter, blocks, each.sequence_of)
            count = QRectF(right.left(), right.top(), 0.27 * right.width(), right.height())
            fit_text(painter, count, str(each.sequences), colours.text, RIGHT, scale=1.2, bold=True)
            if each.riffles is not None:
                limit = say("at most {most}", most=2**each.riffles)
                rest = right.adjusted(0.33 * right.width(), 0, 0, 0)
                fit_text(painter, rest, limit, colours.muted, LEFT, scale=0.85)

    def _draw_blocks(self, painter: QPainter, band: QRectF, sequence_of: NDArray[np.intp]) -> None:
        cards = len(sequence_of)
        pack, tints, width = simulated_pack(cards), tint_colours(cards), band.width() / cards
        starts = [0, *(np.flatnonzero(np.diff(sequence_of)) + 1).tolist(), cards]
        gap, line = min(0.9 * GAP, 0.35 * width + 1), painter.fontMetrics().height()
        for first, end in itertools.pairwise(starts):
            block = QRectF(band.left() + first * width, band.top(), 0, band.height())
            block.setWidth((end - first) * width - gap)
            painter.fillRect(block.toRect(), tints[(first + end) // 2])
            ends = "–".join(pack[card].name for card in sorted({first, end - 1}))
            if block.width() > 0.35 * line * len(ends):
                fit_text(painter, block.adjusted(2, 0, -2, 0), ends, LIGHT.text)

    def _table(self) -> Table:
        rows: list[list[Cell]] = [
            ["random" if each.riffles is None else each.riffles, each.sequences]
            for each in self._rows[: self._known]
        ]
        return Table(["Riffles", "Rising sequences"], rows)
