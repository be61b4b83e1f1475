"""The distance after each riffle, and the first that is under a half."""

import numpy as np

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import DASHES
from mcdesk.gui.shuffle.axes import distance_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.mixing import HALF_WAY
from mcdesk.shuffle.rising import SequenceLaws, sequence_laws
from mcdesk.shuffle.sentences import distance_text
from mcdesk.wording import percent, phrase, say

SHOWN_RIFFLES = 12
SHOWN_AFTER = 5


class FirstUnderHalf(StepPicture):
    question = phrase("Where will the distance first be under a half?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = CliffChart()
        self.add(self.chart, 1)

    def refresh(self) -> None:
        self.chart.show_laws(sequence_laws(self.setup.cards))

    def headline(self) -> str:
        riffles = Riffle().amount(sequence_laws(self.setup.cards).enough)
        return say("It takes {riffles} to bring the distance under a half", riffles=riffles)

    def words(self) -> str:
        laws = sequence_laws(self.setup.cards)
        return say(
            "From there the histograms mostly overlap. It is not perfect: the best bet still "
            "wins {chance}. Each further riffle about halves the distance.",
            chance=percent(laws.best_chance(laws.enough)),
        )

    def status(self) -> str:
        return say("Exact, by Bayer and Diaconis's formula")


class CliffChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(say("The distance after each riffle"), say("Riffles"), say("Distance"))
        self.rule("muted", angle=0).setValue(HALF_WAY)
        self._line = self.line("contrast", exact=True)
        self._points = self.dots("contrast", size=10, exact=True)
        self._first = self.dots("text", size=22, exact=True)
        self._figures = [self.note("text", anchor=(-0.12, 1.15)) for _ in range(SHOWN_RIFFLES)]
        self.show_key((DASHES, "contrast", say("Exact")))
        distance_ticks(self)

    def show_laws(self, laws: SequenceLaws) -> None:
        last = max(laws.enough + SHOWN_AFTER, SHOWN_RIFFLES)
        riffles = np.arange(last - SHOWN_RIFFLES, last) + 1
        distances = laws.distances[riffles]
        rows = [[k, float(laws.distances[k]), laws.best_chance(k)] for k in riffles.tolist()]
        self.numbers = Table(["Riffles", "Distance (exact)", "The best bet wins (exact)"], rows)
        self._line.setData(riffles, distances)
        self._points.setData(riffles, distances)
        self._first.setData([laws.enough], [laws.distances[laws.enough]])
        for figure, count, distance in zip(self._figures, riffles, distances, strict=True):
            figure.setText(distance_text(distance))
            figure.setPos(count, distance)
        self.show_range((riffles[0] - 0.4, last + 1.1), (-0.06, 1.2))
        whole_ticks(self, "bottom", SHOWN_RIFFLES, most=SHOWN_RIFFLES)
