"""A page that is one argument, whose words and pictures follow a simulation."""

from PySide6.QtWidgets import QVBoxLayout

from mcdesk.gui.shared.lessons.argument import Argument, Step
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.wording import say


class ArgumentPage(Page):
    """While the class predicts, each step asks its question over an empty picture.

    Throwing then shows what happens, and revealing the answers says why.
    """

    run_bar: RunBar

    def __init__(self, lesson: Lesson, question: str) -> None:
        super().__init__(lesson, question)
        self.runner = Runner(self)
        self._step = 0
        self._thrown_at: int | None = None  # the step

    @property
    def shows_throws(self) -> bool:
        return not self.lesson.predicting or self._thrown_at == self._step

    def steps(self) -> list[Step]:
        """With the words for the figures so far."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def show_pictures(self) -> None:
        """Called at every step, and after every change."""
        raise NotImplementedError

    def begin(self) -> None:
        """Call it last in `__init__`, when the pictures and the run bar are there."""
        self.argument = Argument(self.lesson, self.steps())
        self.again_button = self.run_bar.again_button(say("Throw again"))
        self.again_button.setMinimumWidth(self.again_button.sizeHint().width())  # for either title
        self.run_bar.add_control(self.again_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.argument)
        self.run_bar.changed.connect(self._throw)
        self.runner.busy_changed.connect(self.refresh)
        self.argument.stepped.connect(self._follow_step)
        self.refresh()
        if self.lesson.predicting:
            self.lesson.revealed.connect(self._reveal_throws)
        else:
            self.start()

    def refresh(self) -> None:
        self.argument.go_to(self._step)

    def _follow_step(self, index: int) -> None:
        if index != self._step:
            self._step, self._thrown_at = index, None
        if (words := self.steps()[index].words) != self.argument.steps[index].words:
            self.argument.reword(index, words)
        self.again_button.setText(say("Throw again") if self.shows_throws else say("Throw"))
        self.show_pictures()

    def _throw(self) -> None:
        self._thrown_at = self._step
        self.start()

    def _reveal_throws(self) -> None:
        self.start()
        self.refresh()
