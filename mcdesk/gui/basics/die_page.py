"""Throws a die, and says whether it looks fair."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QVBoxLayout

from mcdesk.basics import die
from mcdesk.basics.die import FACES, Die, Faces
from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.formats.table import Table
from mcdesk.gui.basics.again_button import again_button
from mcdesk.gui.basics.dice_row import DiceRow
from mcdesk.gui.basics.die_fields import DieFields
from mcdesk.gui.shared.labels import Heading, Text
from mcdesk.gui.shared.pages import Page
from mcdesk.gui.shared.plot import simulated_pen
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.share_bars import Bars, ShareBars
from mcdesk.gui.shared.side_column import SideColumn
from mcdesk.gui.shared.theme import theme
from mcdesk.wording import counted

QUESTION = "Is the die fair?"
THROWS = (10, 60, *(10**power for power in range(2, 10)))


class Outcome(NamedTuple):
    die: Die
    faces: Faces
    test: die.Test | None
    total: int


class DiePage(Page):
    run_bar: RunBar

    def __init__(self) -> None:
        super().__init__()
        self.headline.setText(QUESTION)
        self._rows: list[die.FaceRow] = []
        self.runner = Runner(self)
        self.run_bar = RunBar(self.runner, THROWS, die.DEFAULT_THROWS, "throws")
        self.fields, self.dice, self.reasons = DieFields(), DiceRow(), Text(wrap=True)
        self.again_button = again_button("Throw again", self.run_bar)
        self.plot = ShareBars(
            "Shares of the faces",
            lambda: Table(die.FaceRow._fields, self._rows),
            ("Face", "Share of throws"),
            ["thrown, with its 95% interval"],
            "a fair die",
        )
        self._whiskers = pg.ErrorBarItem(x=np.empty(0), y=np.empty(0), beam=0.08)
        self.plot.addItem(self._whiskers)
        work = QVBoxLayout()
        work.addWidget(self.dice)
        work.addWidget(self.plot, 1)
        parts = (self.fields, self.again_button, Heading("The chi-square test"), self.reasons)
        self.setLayout(SideColumn(*parts).beside(work))
        self.plot.restyled.connect(self._colour)
        self.fields.changed.connect(self._start)
        self.run_bar.changed.connect(self._start)
        self.runner.result.connect(self._show)
        self.runner.failed.connect(self._show_problem)
        self._colour()
        self._start()

    def demonstrate(self) -> None:
        self.fields.preset_box.setCurrentIndex(2)

    def _start(self) -> None:
        self.banner.clear()
        self.runner.start(
            partial(_throw, self.fields.weights, self.run_bar.trials, self.run_bar.seed)
        )

    def _show(self, outcome: Outcome) -> None:
        thrown, faces, test, total = outcome
        self._rows = rows = die.face_rows(thrown, faces)
        self.headline.setText(die.verdict(test))
        self.reasons.setText("\n\n".join(die.explanation(thrown, test)))
        self.dice.show_faces(faces.first)
        places, _, shares, lows, highs, _ = np.array(rows).T
        self.plot.show_bars([Bars(places, shares, [1 / FACES] * FACES)], 0.6, highs.max())
        self.plot.label_places({row.face: f"{row.face}  ({row.share:.1%})" for row in rows})
        self._whiskers.setData(x=places, y=50 * (lows + highs), height=100 * (highs - lows))
        status = f"Estimated from {counted(faces.throws, 'simulated throw')}"
        self.plot.caption = f"{status}."
        self.run_bar.show_progress(faces.throws, total, status)

    def _show_problem(self, problem: str) -> None:
        self._rows = []
        self.headline.setText(QUESTION)
        self.banner.show_problem(problem)
        self.reasons.clear()
        self.dice.show_faces(())
        self.plot.show_bars([Bars(range(1, FACES + 1), [0] * FACES, [1 / FACES] * FACES)], 0.6)
        self.plot.label_places({face: str(face) for face in range(1, FACES + 1)})
        self._whiskers.setData(x=np.empty(0), y=np.empty(0), height=np.empty(0))
        self.run_bar.show_progress(0, 0, "")

    def _colour(self) -> None:
        self._whiskers.setData(pen=simulated_pen(theme().text, 1.5))


def _throw(weights: tuple[float, ...], throws: int, seed: int) -> Iterator[Outcome]:
    thrown = Die(weights)
    for progress in simulate(Job(thrown, throws, seed)):
        yield Outcome(thrown, progress.tally, die.chi_square_test(thrown, progress.tally), throws)
