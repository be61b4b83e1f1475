"""The figures that people repeat for 52 cards, and what each of them means."""

import textwrap
from collections.abc import Sequence

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture, cards_setting
from mcdesk.gui.shuffle.text_rows import TextRows
from mcdesk.shuffle.comparison import QUOTED_CARDS, quoted_figures
from mcdesk.wording import phrase, say

LINE_LENGTH = 64


class OftenQuoted(StepPicture):
    question = phrase("How many of each does the internet say that 52 cards need?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.figures = TextRows(say("Often quoted figures for 52 cards"), (0.3, 0.7))
        self.add(self.figures, 1)

    def refresh(self) -> None:
        rows = [
            (figure.method.title, "?")
            if self.predicting
            else (figure.text, textwrap.fill(figure.why, LINE_LENGTH))
            for figure in quoted_figures()
        ]
        self.figures.show_rows(rows, Table(["Figure", "What it is"], rows))

    def settings(self) -> Sequence[Setting]:
        return [cards_setting(QUOTED_CARDS)]

    def headline(self) -> str:
        return say("Often quoted figures each mean something else")

    def words(self) -> str:
        return say(
            "These are for 52 cards. Before you compare two such figures, "
            "ask what each counts as mixed."
        )

    def status(self) -> str:
        return say("The first two are worked out exactly")
