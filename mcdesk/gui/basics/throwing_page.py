"""What the die's page and the coin's share: a run of throws that grows, and can be repeated."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mcdesk.engine.experiment import TRIALS
from mcdesk.gui.basics.landing_strip import LandingStrip
from mcdesk.gui.basics.pieces import Piece
from mcdesk.gui.shared.buttons import CountButtons, push_button
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.wording import say

MORE = (1, 10, 100, 1000)


class ThrowingPage(Page):
    """`goal` is the number of throws that have been asked for. A new seed repeats as many."""

    run_bar: RunBar

    def __init__(self, lesson: Lesson, question: str, piece: Piece) -> None:
        super().__init__(lesson, question)
        self.runner = Runner(self)
        self.strip = LandingStrip(piece)
        self.goal = self._chosen = 0

    def add_throw_buttons(
        self,
        choices: Sequence[int],
        chosen: int,
        *,
        noun: str,
        verb: str,
        again: str,
        tip: Callable[[int], str],
    ) -> QWidget:
        """Also adds the run bar, whose number of throws is where a run starts."""
        self.add_run_bar(self.runner, choices, chosen, noun)
        self.run_bar.trials_box.setToolTip(say("Start afresh with this many"))
        self._chosen = self.run_bar.trials
        self.goal = 0 if self.lesson.predicting else self._chosen
        self.more = CountButtons(verb, MORE, tip)
        self.again_button = self.run_bar.again_button(again)
        self.clear_button = push_button(say("Clear"), say("Start with nothing, one at a time"))
        self.more.asked.connect(self._throw_more)
        self.strip.one_more_asked.connect(self._throw_one)
        self.again_button.clicked.connect(self.after_again)
        self.clear_button.clicked.connect(self.clear)
        self.run_bar.changed.connect(self._follow_run_bar)
        buttons, row = QWidget(), QHBoxLayout()
        row.addWidget(self.again_button)
        row.addWidget(self.clear_button)
        column = QVBoxLayout(buttons)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.more)
        column.addLayout(row)
        return buttons

    def start_over(self) -> None:
        """Forgets the throws so far, and throws up to the goal."""
        raise NotImplementedError

    def carry_on(self, is_one_more: bool) -> None:
        raise NotImplementedError

    def throws_so_far(self) -> int:
        raise NotImplementedError

    def clear(self) -> None:
        self.goal = 0
        self.start_over()

    def after_again(self) -> None:
        """The new seed has started as many throws as there were, which may be none."""
        if not self.goal:
            self.goal = self.run_bar.trials
            self.start_over()

    def _throw_one(self) -> None:
        if self.more.isVisible():  # it is not for a real die or coin
            self._throw_more(1)

    def _throw_more(self, count: int) -> None:
        start = self.goal if self.runner.busy else self.throws_so_far()  # which differ after Stop
        self.goal = min(start + count, TRIALS.high)
        self.carry_on(is_one_more=count == 1 and start == self.throws_so_far())

    def _follow_run_bar(self) -> None:
        if self.run_bar.trials != self._chosen:
            self.goal = self._chosen = self.run_bar.trials
        self.start_over()
