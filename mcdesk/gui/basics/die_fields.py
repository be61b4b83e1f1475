"""Chooses the die: a ready-made one, a weight for each face, a mystery, or a real one."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from mcdesk.basics.choices import DieChoices, DieKind
from mcdesk.basics.die import FAIR, WEIGHT
from mcdesk.gui.shared.fields import decimal_field
from mcdesk.gui.shared.labels import Text
from mcdesk.wording import number, phrase, say

# Its title, its kind, and its weights if they are fixed.
DICE = (
    (phrase("A die that we built fair"), DieKind.BUILT, FAIR),
    (phrase("Slightly loaded: 18% sixes"), DieKind.BUILT, (16.4,) * 5 + (18.0,)),
    (phrase("Heavily loaded: 25% sixes"), DieKind.BUILT, (15.0,) * 5 + (25.0,)),
    (phrase("Shaved: more ones and sixes"), DieKind.BUILT, (1.2, 1.0, 1.0, 1.0, 1.0, 1.2)),
    (phrase("Load it yourself"), DieKind.BUILT, None),
    (phrase("A mystery die"), DieKind.MYSTERY, None),
    (phrase("A real die: your own counts"), DieKind.REAL, None),
)


class DieFields(QWidget):
    """It holds the weights, which show only for a die of one's own. The page places `die_box`."""

    changed = Signal()

    def __init__(self, choices: DieChoices) -> None:
        super().__init__()
        self.die_box = QComboBox()
        self.die_box.setAccessibleName(say("Die"))
        self.die_box.setToolTip(say("Choose which die to throw"))
        self.die_box.addItems([say(title) for title, _, _ in DICE])
        self.die_box.setCurrentIndex(
            next(
                index
                for index, (_, kind, weights) in enumerate(DICE)
                if kind is choices.kind and weights in (None, choices.weights)
            )
        )
        self.weight_boxes = [decimal_field(WEIGHT, weight, 0.1) for weight in choices.weights]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(Text(say("Double weight, double chance"), muted=True), 0, 0, 1, 6)
        for face, box in enumerate(self.weight_boxes):
            row, column = 1 + face // 3, 2 * (face % 3)
            box.setAccessibleName(say("Weight of face {face}", face=face + 1))
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.valueChanged.connect(self.changed)
            grid.addWidget(Text(number(face + 1)), row, column)
            grid.addWidget(box, row, column + 1)
            grid.setColumnStretch(column + 1, 1)
        self.die_box.currentIndexChanged.connect(self._follow_die)

    @property
    def kind(self) -> DieKind:
        return DICE[self.die_box.currentIndex()][1]

    @property
    def has_own_weights(self) -> bool:
        return DICE[self.die_box.currentIndex()][1:] == (DieKind.BUILT, None)

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(box.value() for box in self.weight_boxes)

    def _follow_die(self, index: int) -> None:
        for box, weight in zip(self.weight_boxes, DICE[index][2] or self.weights, strict=True):
            with QSignalBlocker(box):
                box.setValue(weight)
        self.changed.emit()
