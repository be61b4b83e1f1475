"""A lesson tab and its pages, each with its own headline above the strip of titles."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QGraphicsItem, QVBoxLayout, QWidget

from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.charts.settings import Setting, seed_setting
from mcdesk.gui.shared.labels import Headline
from mcdesk.gui.shared.late_tabs import LateTabs
from mcdesk.gui.shared.lessons.argument import Argument
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP


class Page(QWidget):
    """It lays out only its work. `Pages` places the headline and any run bar."""

    run_bar: RunBar | None = None

    def __init__(self, lesson: Lesson, question: str) -> None:
        """The headline asks `question` until there is an answer that may be shown."""
        super().__init__()
        self.lesson = lesson
        self.headline = Headline(question)
        self.banner = Banner()
        self.banner.float_over(self)
        self._question, self._answer = question, ""
        self._hidden: list[QWidget | QGraphicsItem] = []
        self.lesson.revealed.connect(self._reveal)

    def add_run_bar(
        self, runner: Runner, choices: Sequence[int], trials: int, title: str = ""
    ) -> RunBar:
        """It starts with the lesson's seed. The runner's failures go to the banner."""
        self.run_bar = RunBar(runner, choices, trials if trials in choices else choices[0], title)
        self.run_bar.seed_box.setValue(self.lesson.seed)
        self.run_bar.seed_box.valueChanged.connect(self.lesson.set_seed)
        runner.failed.connect(self.banner.show_problem)
        return self.run_bar

    def show_answer(self, sentence: str) -> None:
        self._answer = sentence
        self.headline.setText(
            sentence if sentence and not self.lesson.predicting else self._question
        )

    def hide_until_revealed(self, *answers: QWidget | QGraphicsItem) -> None:
        """While the class predicts. A widget keeps its room, so that nothing moves later."""
        if self.lesson.predicting:
            self._hidden += answers
            for answer in answers:
                if isinstance(answer, QWidget):
                    policy = answer.sizePolicy()
                    policy.setRetainSizeWhenHidden(True)
                    answer.setSizePolicy(policy)
                answer.hide()

    def settings(self) -> Sequence[Setting]:
        """What exports state beside the run bar's seed."""
        return ()

    def export_settings(self) -> Sequence[Setting]:
        return [*self.settings(), *([seed_setting(self.run_bar.seed)] if self.run_bar else [])]

    def _reveal(self) -> None:
        self.show_answer(self._answer)
        while self._hidden:
            self._hidden.pop().show()


class Pages(QWidget):
    """It comes back to the open page, and to its step, when the lesson's tabs are built afresh."""

    def __init__(self, makers: Mapping[str, Callable[[], Page]], lesson: Lesson) -> None:
        super().__init__()
        self._lesson, self._name = lesson, type(self).__name__
        self.titles = LateTabs[Page]()
        for title, make in makers.items():
            self.titles.add_page(title, make)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(GAP, GAP, GAP, GAP)
        self._column.setSpacing(GAP)
        self._column.addWidget(self.titles, 1)
        self.setFocusProxy(self.titles.tabBar())
        self.titles.built.connect(self._place)
        self.titles.opened.connect(self._bring_forward)
        self.open_page(lesson.places.get(self._name, 0))

    @property
    def page(self) -> Page:
        return self.titles.page(self.titles.currentIndex())

    def open_page(self, index: int) -> Page:
        return self.titles.open_page(index)

    def _place(self, page: Page) -> None:
        page.setContentsMargins(0, GAP, 0, 0)
        self._column.insertWidget(0, page.headline)
        if page.run_bar:
            self._column.addWidget(page.run_bar)
        if argument := page.findChild(Argument):
            argument.keep_place(f"{self._name}/{self.titles.currentIndex()}")

    def _bring_forward(self, opened: Page) -> None:
        self._lesson.places[self._name] = self.titles.currentIndex()
        for page in self.titles.pages.values():
            for widget in filter(None, (page.headline, page.run_bar)):
                widget.setVisible(page is opened)
