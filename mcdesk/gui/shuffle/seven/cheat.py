"""What a cheat gains: guess each card of a riffled deck before it is turned."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent

from mcdesk.engine.experiment import Progress
from mcdesk.formats.table import Table
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.plot_key import BLOCK, DASHES
from mcdesk.gui.shared.settings import Setting
from mcdesk.gui.shuffle.chart import ThemedChart, whole_ticks
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.seven.guess_table import GuessTable
from mcdesk.gui.shuffle.step_picture import StepPicture, shuffles_setting
from mcdesk.shuffle.guessing import RIFFLES, GuessingGame, ScoreTally, guessing_scores, random_score
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.sentences import decks_text
from mcdesk.wording import number, phrase, say

COMPUTER_GAME_MS = 15_000
SLOWEST_TURN_MS = 600


class GuessTheCard(StepPicture):
    question = phrase("Name each card before it is turned. How many will you get right?")
    ended = Signal(int, int, int)  # a game's cards, riffles and score

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.riffles_box = inputs.bind("cheat_riffles", whole_field(RIFFLES, RIFFLES.low))
        self.table = GuessTable(self._new_game())
        self._computer = QTimer(self)
        self._computer.timeout.connect(self._guess_for_computer)
        self.hint_button = button(say("Hint"), say("Point at the computer's guess"), self._hint)
        self.computer_button = button("", say("Let it guess the rest, or take over"), self._swap)
        buttons = (self.hint_button, self.computer_button, inputs.again_button())
        self.add(self.table, 1)
        self.add(row(say("Riffles"), self.riffles_box, *buttons, None))
        self._set_computer_playing(False)
        self.table.guessed.connect(self._guess)

    def refresh(self) -> None:
        if self.is_new(self.setup.cards, self.setup.cheat_riffles, self.inputs.seed):
            self._set_computer_playing(False)
            self._show_game(self._new_game())

    def headline(self) -> str:
        return say("What is left of the order is worth something to a cheat")

    def words(self) -> str:
        return say(
            "Click the card that you expect next. The computer uses the rising sequences: "
            "it names the first card of the longest run not yet seen."
        )

    def settings(self) -> Sequence[Setting]:
        return [shuffles_setting(Riffle(), self.setup.cheat_riffles)]

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_computer_playing(False)

    def _new_game(self) -> GuessingGame:
        return GuessingGame.dealt(self.setup.cards, self.setup.cheat_riffles, self.inputs.seed)

    def _hint(self) -> None:
        self.table.point_at(self.table.game.hint)
        self.table.setFocus()

    def _swap(self) -> None:
        self._set_computer_playing(not self._computer.isActive())

    def _set_computer_playing(self, playing: bool) -> None:
        self.computer_button.setText(say("Take over") if playing else say("Computer plays"))
        if playing:
            self._computer.start(min(COMPUTER_GAME_MS // self.setup.cards, SLOWEST_TURN_MS))
        else:
            self._computer.stop()

    def _guess_for_computer(self) -> None:
        self._guess(self.table.game.hint)

    def _guess(self, card: int) -> None:
        self._show_game(self.table.game.after(card))

    def _show_game(self, game: GuessingGame) -> None:
        self.table.show_game(game)
        self.hint_button.setEnabled(not game.over)
        self.computer_button.setEnabled(not game.over)
        if game.over:
            self._set_computer_playing(False)
            self.ended.emit(len(game.order), self.setup.cheat_riffles, game.score)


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
