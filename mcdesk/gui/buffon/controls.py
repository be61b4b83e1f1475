"""The buttons that throw needles, and the fields that say what is thrown."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mcdesk.buffon.setup import DEFAULT_LENGTH, LENGTH, Setup, Variant
from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import counted

DROPS = {1: "1", 10: "10", 1000: "1,000", 1_000_000: "1 million"}
SPEEDS = (1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, math.inf)  # needles a second
DEFAULT_SPEED = 10
VARIANTS = {
    Variant.LINES: "Parallel lines",
    Variant.GRID: "Square grid",
    Variant.BENT: "Bent needles",
}


class ThrowControls(QWidget):
    drop_asked = Signal(int)
    speed_changed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.play_button = QPushButton()
        self.reset_button = push_button("Reset", "Sweep the floor and start from no throws")
        self.drop_buttons = {count: self._drop_button(count) for count in DROPS}
        self.speed_slider = QSlider(Qt.Orientation.Horizontal)
        self.speed_slider.setMaximum(len(SPEEDS) - 1)
        self.speed_slider.setPageStep(1)
        self.speed_slider.setValue(SPEEDS.index(DEFAULT_SPEED))
        self.speed_slider.setAccessibleName("Speed")
        self.speed_slider.setToolTip("How fast Play throws: from one needle a second to full speed")
        self.speed_label = Text(muted=True)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        for widgets in (
            (self.play_button, self.reset_button),
            (Text("Drop"), *self.drop_buttons.values()),
            (Text("Speed"), self.speed_slider, self.speed_label),
        ):
            row = QHBoxLayout()
            for widget in widgets:
                row.addWidget(widget)
            column.addLayout(row)
        self.speed_slider.valueChanged.connect(self._change_speed)
        self._change_speed()
        self.show_playing(False)

    def show_playing(self, playing: bool) -> None:
        self.play_button.setText("Pause" if playing else "Play")
        self.play_button.setToolTip("Stop throwing" if playing else "Keep throwing at this speed")

    def _drop_button(self, count: int) -> QToolButton:
        button = QToolButton()
        button.setText(DROPS[count])
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setToolTip(f"Drop {counted(count, 'needle')}")
        button.setAccessibleName(button.toolTip())
        button.clicked.connect(lambda: self.drop_asked.emit(count))
        return button

    def _change_speed(self) -> None:
        speed = SPEEDS[self.speed_slider.value()]
        self.speed_label.setText("full speed" if math.isinf(speed) else f"{speed:,} / s")
        # As wide as its longest text, or the slider would change length under the pointer.
        self.speed_label.setMinimumWidth(self.fontMetrics().horizontalAdvance("1,000,000 / s "))
        self.speed_changed.emit(speed)


class SetupFields(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.variant_box = QComboBox()
        self.variant_box.setAccessibleName("Variant")
        self.variant_box.addItems(list(VARIANTS.values()))
        self.variant_box.setToolTip("The floor and the needle's shape. A change starts afresh.")
        self.length_box = decimal_field(LENGTH, DEFAULT_LENGTH, 0.1, suffix=" × line spacing")
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Variant", self.variant_box)
        form.addRow("Length", self.length_box)
        self.variant_box.currentIndexChanged.connect(self.changed)
        self.length_box.valueChanged.connect(self.changed)

    @property
    def setup(self) -> Setup:
        return Setup(list(VARIANTS)[self.variant_box.currentIndex()], self.length_box.value())
