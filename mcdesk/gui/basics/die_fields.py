"""Chooses the die: a ready-made one, or a weight for each face."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from mcdesk.basics.die import FAIR, WEIGHT
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text

PRESETS = {
    "A fair die": FAIR,
    "Slightly loaded: 18% sixes": (16.4,) * 5 + (18.0,),
    "Heavily loaded: 25% sixes": (15.0,) * 5 + (25.0,),
    "Shaved: more ones and sixes": (1.2, 1.0, 1.0, 1.0, 1.0, 1.2),
}


class DieFields(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.preset_box = QComboBox()
        self.preset_box.setAccessibleName("Die")
        self.preset_box.setToolTip("Choose a die, or set its weights")
        self.preset_box.setPlaceholderText("Your own weights")
        self.preset_box.addItems(list(PRESETS))
        self.preset_box.setCurrentIndex(0)
        self.weight_boxes = [decimal_field(WEIGHT, weight, 0.1) for weight in FAIR]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.preset_box, 0, 0, 1, 4)
        grid.addWidget(Text("Weight of each face", muted=True), 1, 0, 1, 4)
        for face, box in enumerate(self.weight_boxes):
            row, column = 2 + face // 2, 2 * (face % 2)
            box.setAccessibleName(f"Weight of face {face + 1}")
            box.valueChanged.connect(self._follow_weights)
            grid.addWidget(Text(str(face + 1)), row, column)
            grid.addWidget(box, row, column + 1)
            grid.setColumnStretch(column + 1, 1)
        self.preset_box.currentTextChanged.connect(self._follow_preset)

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(box.value() for box in self.weight_boxes)

    def _follow_preset(self, title: str) -> None:
        for box, weight in zip(self.weight_boxes, PRESETS[title], strict=True):
            with QSignalBlocker(box):
                box.setValue(weight)
        self.changed.emit()

    def _follow_weights(self) -> None:
        known = list(PRESETS.values())
        with QSignalBlocker(self.preset_box):
            self.preset_box.setCurrentIndex(
                known.index(self.weights) if self.weights in known else -1
            )
        self.changed.emit()
