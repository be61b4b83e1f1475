"""What a cheat gains: guess each card of a riffled deck before it is turned."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job, Progress
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.deck.guess_table import GuessTable
from mcdesk.gui.shuffle.pages.cheat_chart import ScoreChart
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.shuffle.guessing import (
    DEFAULT_RIFFLES,
    RIFFLES,
    Guessing,
    GuessingGame,
    ScoreTally,
    random_score,
)
from mcdesk.wording import counted

COMPUTER_GAME_MS = 15_000


class CheatPage(Page):
    title = "What a cheat gains"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._deals = 0
        self._scores: ScoreTally | None = None
        self.riffles_box = whole_field(RIFFLES, DEFAULT_RIFFLES)
        self.table = GuessTable(self._new_game())
        self.chart = ScoreChart()
        self._computer = QTimer(self)
        self._computer.timeout.connect(self._guess_for_computer)
        self.hint_button = button("Hint", "Point at the computer's guess", self._hint)
        self.computer_button = button(
            "Computer plays", "Let it guess the rest, or take over", self._hand_over
        )
        self.again_button = button("New deck", "Riffle another deck", self._deal_another)
        controls = row(
            "Riffles", self.riffles_box, self.again_button, self.hint_button, self.computer_button
        )
        advice = Text(
            "The computer names the first card of the longest run of unseen cards.",
            muted=True,
            wrap=True,
        )
        controls.addWidget(advice, 1)
        self.column.addWidget(self.table, 3)
        self.column.addLayout(controls)
        self.column.addWidget(self.chart, 2)
        self.table.guessed.connect(self._guess)
        self.riffles_box.valueChanged.connect(self.deal)

    def deal(self) -> None:
        self._set_computer_playing(False)
        self._show_game(self._new_game())

    def work(self) -> Work:
        self._scores = None
        job = Job(Guessing(self.setup.cards), self.setup.trials, self.setup.seed)
        return partial(simulate, job, threads=1)  # the steps are so small that more only queue

    def show_result(self, result: Progress[ScoreTally]) -> None:
        self._scores = result.tally
        status = f"Estimated from {counted(result.done, 'deck')}; the random deck's score is exact"
        self.report(progress=(result.done, result.total, status))
        self._show_scores()

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_computer_playing(False)

    def _new_game(self) -> GuessingGame:
        return GuessingGame.dealt(
            self.setup.cards, self.riffles_box.value(), self.setup.seed, self._deals
        )

    def _deal_another(self) -> None:
        self._deals += 1
        self.deal()

    def _hint(self) -> None:
        self.table.point_at(self.table.game.hint)
        self.table.setFocus()

    def _hand_over(self) -> None:
        self._set_computer_playing(not self._computer.isActive())

    def _set_computer_playing(self, playing: bool) -> None:
        self.computer_button.setText("Take over" if playing else "Computer plays")
        if playing:
            self._computer.start(min(COMPUTER_GAME_MS // self.setup.cards, 600))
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
        self.chart.show_game(self.riffles_box.value(), game.score if game.over else None)
        if not game.guesses:
            self._show_scores()

    def _show_scores(self) -> None:
        if self._scores:
            cards, riffles = self.setup.cards, self.riffles_box.value()
            self.chart.show_scores(self._scores.means, random_score(cards), riffles)
            self.report(
                f"After {counted(riffles, 'riffle')} a cheat guesses "
                f"{self._scores.means[riffles - 1]:.1f} of {cards} cards on average; "
                f"a random deck gives {random_score(cards):.2f}"
            )
