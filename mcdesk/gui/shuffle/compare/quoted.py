"""The figures that people repeat for 52 cards, and what each of them means."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shuffle.controls import scrolling
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.comparison import quoted_figures
from mcdesk.wording import phrase, say


class OftenQuoted(StepPicture):
    question = phrase("These figures are often quoted for 52 cards. Do they all mean the same?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        table = QWidget()
        grid = QGridLayout(table)
        grid.setHorizontalSpacing(3 * GAP)
        grid.setColumnStretch(1, 1)
        self.reasons: list[Text] = []
        for line, figure in enumerate(quoted_figures()):
            self.reasons.append(Text(figure.why, wrap=True))
            grid.addWidget(Heading(figure.text), line, 0, Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(self.reasons[-1], line, 1)
        self.add(scrolling(table), 1)

    def refresh(self) -> None:
        for reason in self.reasons:
            reason.setVisible(not self.predicting)

    def headline(self) -> str:
        return say("Often quoted figures each mean something else")

    def words(self) -> str:
        return say(
            "These are for 52 cards. Before you compare two such figures, "
            "ask what each counts as mixed."
        )

    def status(self) -> str:
        return say("The first two are worked out exactly")
