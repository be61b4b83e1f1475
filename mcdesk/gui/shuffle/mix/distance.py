"""The step that shows the distance by itself, with separation and the bound as choices."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.controls import row
from mcdesk.gui.shuffle.inputs import MethodChoice, PageInputs
from mcdesk.gui.shuffle.mix.distance_chart import DistanceChart
from mcdesk.gui.shuffle.step_picture import StepPicture, method_setting
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve, mixing_curve, whole_run
from mcdesk.shuffle.sentences import curve_status, mixing_sentence
from mcdesk.wording import phrase, say


def curve_work(inputs: PageInputs) -> "partial[Any]":
    setup = inputs.setup
    run = whole_run(setup.chosen_method, setup.cards, inputs.trials, inputs.seed)
    return partial(mixing_curve, run)


class DistanceFalls(StepPicture):
    question = phrase("Sketch it first: does the distance fall steadily, or all at once?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self._curve: MixingCurve | None = None
        self.chart, self.method_choice = DistanceChart(), MethodChoice(inputs)
        self.separation_box = QCheckBox(say("Separation"))
        self.separation_box.setToolTip(
            say("A stricter measure: how far the least likely order falls short of its fair chance")
        )
        self.bound_box = QCheckBox(say("Lower bound from simulation"))
        self.bound_box.setToolTip(say("What the signs of the old order can prove by themselves"))
        self.add(self.chart, 1)
        self.add(row(self.method_choice, self.separation_box, self.bound_box, None))
        for box in (self.separation_box, self.bound_box):
            box.toggled.connect(self._choose)
        self.chart.picked.connect(self.chart.show_shuffles)

    def work(self) -> "partial[Any]":
        return curve_work(self.inputs)

    def show_result(self, result: MixingCurve) -> None:
        is_new = self._curve is None or self._curve.run != result.run
        self._curve = result
        self.chart.show_curve(result)
        if is_new:
            self.chart.show_shuffles((result.exact and result.needed(HALF_WAY)) or 0)
        for box in (self.separation_box, self.bound_box):
            box.setEnabled(result.exact is not None)

    def headline(self) -> str:
        return mixing_sentence(self._curve, HALF_WAY) if self._curve else ""

    def words(self) -> str:
        return say(
            "The distance is the most by which the chance of anything can differ from its chance "
            "in a random deck. Under 0.5 we call the deck mixed."
        )

    def status(self) -> str:
        return curve_status(self._curve) if self._curve else ""

    def settings(self) -> Sequence[Setting]:
        return [method_setting(self.setup.chosen_method)]

    def _choose(self) -> None:
        self.chart.choose(
            separation=self.separation_box.isChecked(), bound=self.bound_box.isChecked()
        )
