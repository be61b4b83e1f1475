"""A page of the Shuffling tab: steps to go through, and the simulation behind the open one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QVBoxLayout

from mcdesk.gui.shared.charts.plot import Plot
from mcdesk.gui.shared.lessons.argument import Argument, Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.deck.card_table import CardTable
from mcdesk.gui.shuffle.deck.strips import Strips
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.decks import DEFAULT_DECKS
from mcdesk.shuffle.setup import ShuffleSetup
from mcdesk.wording import say

TRIAL_CHOICES = (2_000, DEFAULT_DECKS, 200_000, 2_000_000)
EDIT_DELAY_MS = 60

MakePictures = Callable[[PageInputs], Sequence[StepPicture]]


class ShufflePage(Page):
    def __init__(
        self, lesson: Lesson, question: str, make: MakePictures, *, has_luck: bool = True
    ) -> None:
        super().__init__(lesson, question)
        self.runner = Runner[Any, None](self)
        self._work: partial[Any] | None = None  # that was started last
        self._result: Any = None  # its latest
        self._stopped = False
        if has_luck:
            decks = lesson.part(ShuffleSetup).decks
            bar = self.add_run_bar(self.runner, TRIAL_CHOICES, decks, say("Decks"))
            bar.changed.connect(self._follow_run_bar)
            bar.stopped.connect(self._show_stop)
        self.inputs = PageInputs(self, lesson, self.run_bar)
        self.pictures = make(self.inputs)
        # Found now, since one that fills the window has another parent.
        self._plots = {picture: picture.findChildren(Plot) for picture in self.pictures}
        steps = [Step(each.words(), each, None, say(each.question)) for each in self.pictures]
        self.argument = Argument(lesson, steps)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.argument)

        self.argument.stepped.connect(self.refresh)
        self.runner.progressed.connect(self._take)
        for picture in self.pictures:
            picture.changed.connect(self._write)
            for dealer in picture.findChildren(Runner):
                dealer.failed.connect(self.banner.show_problem)

    @property
    def picture(self) -> StepPicture:
        return self.pictures[self.argument.index]

    def refresh(self) -> None:
        """Brings the open step up to date. The others wait for their turn."""
        picture, work = self.picture, self.picture.work()
        for plot in self._plots[picture]:
            if isinstance(plot, ThemedChart):
                plot.conceal(self.lesson.predicting)
        picture.refresh()
        self.inputs.update_fields()
        if work is None:
            self.rest()
        elif self._work is None or (work.func, work.args) != (self._work.func, self._work.args):
            self._work, self._result, self._stopped = work, None, False
            self.runner.start(work, EDIT_DELAY_MS if self.runner.busy else 0)
        elif self._result is not None:
            picture.show_result(self._result)
        self._write()

    def rest(self) -> None:
        """Drops a simulation that nobody is looking at."""
        if self.runner.busy:
            self.runner.cancel()
            self._work = None

    def _follow_run_bar(self) -> None:
        if self._stopped:
            self._work = None
        self.inputs.change("decks", self.inputs.trials)
        self.refresh()

    def _take(self, result: Any) -> None:
        self._result = result
        self.picture.show_result(result)
        self._write()

    def _show_stop(self) -> None:
        self._stopped = True
        self._write()

    def _write(self) -> None:
        picture, simulates = self.picture, self.picture.work() is not None
        self.show_answer(picture.headline())
        if (words := picture.words()) != self.argument.steps[self.argument.index].words:
            self.argument.reword(self.argument.index, words)
        done, total, status = 1, 1, picture.status()
        if simulates and self._result is None:
            done, status = 0, say("Stopped") if self._stopped else say("Working…")
        elif simulates:
            done, total = self._result.done, self._result.total
            status = say("Stopped. {status}", status=status) if self._stopped else status
        for plot in self._plots[picture]:
            if not isinstance(plot, CardTable | Strips):  # which show one deck, and say so
                plot.caption = status
        if self.run_bar:
            self.run_bar.offer_trials(simulates)
            self.run_bar.show_progress(done, total, status)
