"""What the steps of Compare share: one simulation of every method, and the threshold."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shuffle.controls import row
from mcdesk.gui.shuffle.inputs import MethodSettings
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.comparison import MethodComparison, compare
from mcdesk.shuffle.mixing import HALF_WAY, THRESHOLD
from mcdesk.shuffle.sentences import (
    comparison_sentence,
    comparison_status,
    method_with_settings,
)
from mcdesk.wording import say


class CompareStep(StepPicture):
    comparison: MethodComparison | None = None

    def add_controls(self) -> None:
        field = decimal_field(THRESHOLD, HALF_WAY, 0.05, decimals=4)
        self.threshold_box = self.inputs.bind("threshold", field)
        self.settings_button = MethodSettings(self.inputs)
        self.add(row(say("Mixed means a distance under"), field, self.settings_button, None))

    def work(self) -> "partial[Any]":
        setup, inputs = self.setup, self.inputs
        return partial(
            compare, setup.cards, setup.overhand, setup.smoosh, inputs.trials, inputs.seed
        )

    def show_result(self, result: MethodComparison) -> None:
        self.comparison = result

    def headline(self) -> str:
        return comparison_sentence(self.comparison, self.setup.threshold) if self.comparison else ""

    def status(self) -> str:
        return comparison_status(self.comparison) if self.comparison else ""

    def settings(self) -> Sequence[Setting]:
        setup = self.setup
        mixed = say("Mixed means a distance under {limit:g}", limit=setup.threshold)
        return [
            Setting("threshold", setup.threshold, mixed),
            Setting("cut_chance", setup.cut_chance, method_with_settings(setup.overhand)),
            Setting(
                "smoosh", f"{setup.palm_radius} {setup.push}", method_with_settings(setup.smoosh)
            ),
        ]
