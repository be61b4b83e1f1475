"""The buttons that throw needles, and the fields that say what is thrown."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from mcdesk.buffon.setup import LENGTH, NeedleSetup, Variant
from mcdesk.buffon.words import VARIANT_TITLES
from mcdesk.gui.shared.buttons import CountButtons, push_button
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say, say_count

DROPS = (1, 10, 1000, 1_000_000)
SPEEDS = (1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, None)  # needles a second


class ThrowControls(QWidget):
    speed_changed = Signal(float)

    def __init__(self, needles_per_second: int | None, again_button: QPushButton) -> None:
        super().__init__()
        self.play_button = QPushButton()
        self.again_button = again_button
        self.clear_button = push_button(say("Clear"), say("Go back to an empty floor"))
        self.drops = CountButtons(say("Drop"), DROPS, _drop_tip)
        self.speed_slider = QSlider(Qt.Orientation.Horizontal)
        self.speed_slider.setMaximum(len(SPEEDS) - 1)
        self.speed_slider.setPageStep(1)
        wanted = math.inf if needles_per_second is None else needles_per_second
        self.speed_slider.setValue(sum(speed < wanted for speed in SPEEDS if speed))
        self.speed_slider.setAccessibleName(say("Speed of throwing"))
        self.speed_slider.setToolTip(say("How many needles a second Play throws"))
        self.speed_label = Text(muted=True)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        for widgets in (
            (self.drops,),
            (self.play_button, self.speed_slider, self.speed_label),
            (self.again_button, self.clear_button),
        ):
            row = QHBoxLayout()
            for widget in widgets:
                row.addWidget(widget)
            column.addLayout(row)
        self.speed_slider.valueChanged.connect(self._change_speed)
        self._change_speed()
        self.show_playing(False)

    @property
    def needles_per_second(self) -> int | None:
        return SPEEDS[self.speed_slider.value()]

    def show_playing(self, playing: bool) -> None:
        self.play_button.setText(say("Pause") if playing else say("Play"))
        self.play_button.setToolTip(
            say("Stop throwing") if playing else say("Keep throwing at this speed")
        )

    def _change_speed(self) -> None:
        speed = self.needles_per_second
        self.speed_label.setText(_speed_text(speed))
        # As wide as its longest text, or the slider would change length under the pointer.
        widths = (self.fontMetrics().horizontalAdvance(_speed_text(each)) for each in SPEEDS)
        self.speed_label.setMinimumWidth(max(widths))
        self.speed_changed.emit(speed or math.inf)


class NeedleFields(QWidget):
    changed = Signal()

    def __init__(self, setup: NeedleSetup) -> None:
        super().__init__()
        self.variant_box = QComboBox()
        self.variant_box.setAccessibleName(say("The floor and the needle's shape"))
        self.variant_box.setToolTip(self.variant_box.accessibleName())
        self.variant_box.addItems([say(VARIANT_TITLES[variant]) for variant in Variant])
        self.variant_box.setCurrentIndex(list(Variant).index(setup.variant))
        self.length_box = decimal_field(LENGTH, setup.length, 0.1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.variant_box, 1)
        row.addWidget(Text(say("Length")))
        row.addWidget(self.length_box)
        self.variant_box.currentIndexChanged.connect(self.changed)
        self.length_box.valueChanged.connect(self.changed)

    @property
    def setup(self) -> NeedleSetup:
        return NeedleSetup(list(Variant)[self.variant_box.currentIndex()], self.length_box.value())


def _drop_tip(count: int) -> str:
    return say_count("Drop {count:,} more needle", "Drop {count:,} more needles", count)


def _speed_text(speed: int | None) -> str:
    return say("full speed") if speed is None else say("{needles:,} / s", needles=speed)
