"""Two histograms of rising sequences, with the part that does not overlap shaded."""

import math

import numpy as np
from numpy.typing import NDArray

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.charts.key import BLOCK, DASHES
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart, outline
from mcdesk.gui.shuffle.painting import Glide
from mcdesk.shuffle.landing import DeckCounts
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.rising import SequenceLaws, sequence_laws
from mcdesk.shuffle.sentences import distance_text
from mcdesk.wording import say

SLIDE_MS = 700
MOST_FINELY_STRIPED = 80
STRIPES = "▥"


class SequenceChart(ThemedChart):
    shows_gap = True

    def __init__(self) -> None:
        super().__init__(
            say("Rising sequences in riffled and random decks"),
            say("Rising sequences"),
            say("Decks"),
        )
        self._laws = sequence_laws(2)
        self._counts: DeckCounts | None = None
        self._mark: float = 0
        self.riffles = Glide(self, SLIDE_MS)
        self._random, self._riffled = self.bars("muted", 0.4), self.bars("accent", 0.45)
        self.gap = self.bars("contrast", 1)
        self._random_law = self.line("text", exact=True, width=1.5)
        self._riffled_law = self.line("text", exact=True, width=1.5)
        self._rule, self._note = self.line("text"), self.note("text", anchor=(0, 0))
        self.riffles.valueChanged.connect(self._draw)
        self.riffles.finished.connect(self._draw)

    def show_laws(self, laws: SequenceLaws, riffles: int) -> None:
        is_new, self._laws = laws is not self._laws, laws
        if is_new:
            self._counts = None
        self.riffles.go_to(riffles, at_once=is_new or self.concealed)
        distance = "?" if self.concealed else distance_text(laws.distances[riffles])
        gap = (STRIPES, "contrast", say("Distance: {distance}", distance=distance))
        self.show_key(
            (BLOCK, "accent", say("After {shuffles}", shuffles=Riffle().amount(riffles))),
            (BLOCK, "muted", say("Random")),
            (DASHES, "text", say("Exact")),
            *([gap] if self.shows_gap else []),
        )
        self._draw()

    def show_counts(self, counts: DeckCounts) -> None:
        self._counts = counts
        self._draw()

    def mark(self, sequences: float, words: str) -> None:
        self._mark = sequences
        self._note.setText(words)
        self._draw()

    def tabulate(self) -> Table:
        laws, riffles = self._laws, self.riffles.target
        columns: list[list[Cell]] = [list(range(1, laws.cards + 1))]
        columns += [laws.riffled[riffles].tolist(), laws.random.tolist()]
        header = ["Rising sequences", "Riffled (exact)", "Random (exact)"]
        if self._counts:
            columns += self._counts.chances[[riffles, -1]].tolist()
            header += ["Riffled (simulated)", "Random (simulated)"]
        return Table(header, list(zip(*columns, strict=True)))

    def _draw(self) -> None:
        laws, riffles = self._laws, min(self.riffles.now, self._laws.most_riffles)
        last = max(laws.most_seen, math.ceil(self._mark))
        x = np.arange(1, min(last, laws.cards) + 1)
        simulated = self._counts.chances if self._counts else np.zeros((len(laws.riffled) + 1, 1))
        riffled, random = _between(laws.riffled, riffles, x), laws.random[: len(x)]
        self._riffled.setOpts(x=x, height=_between(simulated[:-1], riffles, x), width=1)
        self._random.setOpts(x=x, height=np.resize(simulated[-1], len(x)), width=1)
        excess = np.maximum(riffled - random, 0) * self.shows_gap
        stripes = 1 if last > MOST_FINELY_STRIPED else 4  # to a bar
        across = x[:, None] + (np.arange(stripes) + 0.5) / stripes - 0.5
        bottoms, heights = random.repeat(stripes), excess.repeat(stripes)
        self.gap.setOpts(x=across.ravel(), y0=bottoms, height=heights, width=0.5 / stripes)
        self._riffled_law.setData(*outline(riffled))
        self._random_law.setData(*outline(random))
        top = 1.12 * max(riffled.max(), 1.25 * random.max())
        self._rule.setData(*(([self._mark] * 2, [0, top]) if self._mark else ([], [])))
        self._note.setAnchor((self._mark > 0.8 * last, 0))
        self._note.setPos(self._mark, top)
        self.show_range((0, last + 1), (0, 1 if self.concealed else top))
        whole_ticks(self, "bottom", last, most=10)
        percent_ticks(self, 1 if self.concealed else top)


def _between(rows: NDArray[np.float64], riffles: float, x: NDArray[np.intp]) -> NDArray[np.float64]:
    """Between two whole numbers of riffles, one histogram slides over and turns into the next."""
    before, after = rows[math.floor(riffles)], rows[math.ceil(riffles)]
    part, places = riffles % 1, np.arange(1, len(before) + 1)
    shift = (after - before) @ places
    leaving = np.interp(x - part * shift, places, before, 0, 0)
    arriving = np.interp(x + (1 - part) * shift, places, after, 0, 0)
    return np.asarray((1 - part) * leaving + part * arriving)
