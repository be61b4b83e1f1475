"""What a cheat gains on average, after each number of riffles."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.experiment import Progress
from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import BLOCK, DASHES
from mcdesk.gui.shuffle.axes import whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.guessing import RIFFLES, ScoreTally, guessing_scores, random_score
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.sentences import decks_text
from mcdesk.wording import number, phrase, say


class CheatsGain(StepPicture):
    question = phrase("In a random deck, how many cards would a perfect memory get right?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._scores: ScoreTally | None = None
        self.chart = GuessesChart()
        self.add(self.chart, 1)

    def work(self) -> "partial[Any]":
        return partial(guessing_scores, self.setup.cards, self.inputs.trials, self.inputs.seed)

    def show_result(self, result: Progress[ScoreTally]) -> None:
        self._scores = result.tally
        self.chart.show_scores(result.tally.means, self.setup.cards, self.setup.cheat_riffles)

    def headline(self) -> str:
        if self._scores is None:
            return ""
        return say(
            "After {riffles} a cheat gets {right:.1f} cards right on average",
            riffles=Riffle().amount(self.setup.cheat_riffles),
            right=self._scores.means[self.setup.cheat_riffles - 1],
        )

    def words(self) -> str:
        return say(
            "In a random deck, anyone who remembers the cards gets {fair:.2f} right on average. "
            "How many riffles are enough depends on what is at stake.",
            fair=random_score(self.setup.cards),
        )

    def status(self) -> str:
        return say(
            "Estimated from {decks}; the line is exact",
            decks=decks_text(self._scores.decks if self._scores else 0),
        )


class GuessesChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(say("Right guesses"), say("Riffles"), say("Cards right"))
        self._riffles = np.arange(1, RIFFLES.high + 1)
        self._bars, self._chosen = self.bars("accent", 0.4), self.bars("accent", 0.9)
        self._random = self.line("contrast", exact=True)
        self._games: list[tuple[int, int, int]] = []
        self.stars = self.dots("text", "star", 22)
        self._figures = [self.note("text", anchor=(0.5, 0.9)) for _ in self._riffles]
        whole_ticks(self, "bottom", RIFFLES.high, most=RIFFLES.high)

    def show_scores(self, means: NDArray[np.float64], cards: int, riffles: int) -> None:
        random = random_score(cards)
        rows = [[count, mean, random] for count, mean in enumerate(means.tolist(), 1)]
        self.numbers = Table(["Riffles", "Right guesses (simulated)", "Random deck (exact)"], rows)
        self._bars.setOpts(x=self._riffles, height=means, width=0.7)
        self._chosen.setOpts(x=[riffles], height=[means[riffles - 1]], width=0.7)
        self._random.setData([0, RIFFLES.high + 1], [random, random])
        for count, (figure, mean) in enumerate(zip(self._figures, means, strict=True), 1):
            figure.setText(number(mean, ".1f"))
            figure.setPos(count, mean)
        games = [game for game in self._games if game[0] == cards]
        played = [score for _, _, score in games]
        self.stars.setData([count for _, count, _ in games], played)
        top = 1.25 * max([means.max(), *played])
        self.show_range((0.4, RIFFLES.high + 0.6), (0, top))
        whole_ticks(self, "left", top, most=5)
        self.show_key(
            (BLOCK, "accent", say("The computer's average")),
            (DASHES, "contrast", say("A random deck")),
            *([("★", "text", say("Your games"))] if played else []),
        )

    def add_game(self, cards: int, riffles: int, score: int) -> None:
        self._games.append((cards, riffles, score))
