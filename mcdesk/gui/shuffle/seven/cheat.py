"""The guessing game: name each card of a riffled deck before it is turned."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.seven.guess_table import GuessTable
from mcdesk.gui.shuffle.step_picture import StepPicture, shuffles_setting
from mcdesk.shuffle.guessing import RIFFLES, GuessingGame
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.wording import phrase, say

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
