"""The computer's mean score after each number of riffles."""

import numpy as np
from numpy.typing import NDArray

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.plot_key import BLOCK, DASHES
from mcdesk.gui.shuffle.chart import ThemedChart, whole_ticks
from mcdesk.shuffle.guessing import RIFFLES


class ScoreChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__("Right guesses", self._table, "Riffles", "Right")
        self._rows: list[list[Cell]] = []
        self._highest_mean, self._score = 1.0, 0
        self._riffles = np.arange(1, RIFFLES.high + 1)
        self._bars, self._chosen = self.bars("accent", 0.4), self.bars("accent", 0.9)
        self._random = self.line("contrast", exact=True)
        self._game = self.dots("text", "star", 15)
        self._figures = [self.note("text", anchor=(0.5, 0.9)) for _ in self._riffles]
        whole_ticks(self, "bottom", RIFFLES.high, most=RIFFLES.high)

    def show_scores(self, means: NDArray[np.float64], random: float, riffles: int) -> None:
        self._rows = [[count, mean, random] for count, mean in enumerate(means.tolist(), 1)]
        self._bars.setOpts(x=self._riffles, height=means, width=0.7)
        self._chosen.setOpts(x=[riffles], height=[means[riffles - 1]], width=0.7)
        self._random.setData([0, RIFFLES.high + 1], [random, random])
        for count, (figure, mean) in enumerate(zip(self._figures, means, strict=True), 1):
            figure.setText(f"{mean:.1f}")
            figure.setPos(count, mean)
        self._highest_mean = means.max()
        self._fit()
        self.show_key(
            (BLOCK, "accent", "The computer's mean"),
            (DASHES, "contrast", f"Random deck: {random:.2f}"),
            ("★", "text", "Your finished game"),
        )

    def show_game(self, riffles: int, score: int | None) -> None:
        self._game.setData(*([], []) if score is None else ([riffles], [score]))
        self._score = score or 0
        self._fit()

    def _fit(self) -> None:
        top = 1.3 * max(self._highest_mean, self._score)
        self.show_range((0.4, RIFFLES.high + 0.6), (0, top))
        whole_ticks(self, "left", top, most=5)

    def _table(self) -> Table:
        return Table(["Riffles", "Right guesses (simulated)", "Random deck (exact)"], self._rows)
