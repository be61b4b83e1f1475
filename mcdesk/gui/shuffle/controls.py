"""Short ways to build this tab's rows of controls."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QScrollArea, QSlider, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.fields import WholeField, whole_field
from mcdesk.gui.shared.labels import Text
from mcdesk.gui.shared.theme import GAP
from mcdesk.limits import Limit

WidgetT = TypeVar("WidgetT", bound=QWidget)


def described(widget: WidgetT, name: str) -> WidgetT:
    widget.setAccessibleName(name)
    widget.setToolTip(name)
    return widget


def button(text: str, tip: str, action: Callable[[], object]) -> QPushButton:
    result = push_button(text, tip)
    result.clicked.connect(lambda: action())
    return result


def row(*parts: QWidget | str | None) -> QHBoxLayout:
    """A text becomes a label, and None takes the spare room."""
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        else:
            layout.addWidget(Text(part) if isinstance(part, str) else part)
    return layout


def limit_quietly(field: WholeField, most: int) -> None:
    """A smaller deck lowers the number shown, but the set-up keeps the one that was chosen."""
    if most != field.maximum():  # or the page is laid out again
        with QSignalBlocker(field):
            field.setMaximum(most)


def scrolling(content: QWidget) -> QScrollArea:
    """Large text then scrolls, and does not force the window larger."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(content)
    return area


class OptionBox(QComboBox):
    """A list whose value is the chosen option's key, as a number field's is its number."""

    valueChanged = Signal(object)  # noqa: N815

    def __init__(self, name: str, titles: Mapping[str, str] | Mapping[bool, str]) -> None:
        super().__init__()
        described(self, name)
        for key, title in titles.items():
            self.addItem(title, key)
        self.currentIndexChanged.connect(self._announce)

    def setValue(self, key: object) -> None:
        self.setCurrentIndex(self.findData(key))

    def _announce(self) -> None:
        self.valueChanged.emit(self.currentData())


class CountSlider(QWidget):
    """A number field with a slider, which may cover only the interesting part of its range."""

    valueChanged = Signal(int)  # noqa: N815

    def __init__(self, title: str, limit: Limit[int], value: int | None = None) -> None:
        super().__init__()
        self.field = whole_field(limit, limit.low if value is None else value)
        self.slider = described(QSlider(Qt.Orientation.Horizontal), limit.subject)
        self.slider.setPageStep(1)
        self.slider.setRange(limit.low, limit.high)
        self._reach = limit.high
        self.setLayout(row(title, self.field, self.slider))
        self._follow_field()
        self.slider.valueChanged.connect(self.field.setValue)
        self.field.valueChanged.connect(self._follow_field)
        self.field.valueChanged.connect(self.valueChanged)

    def value(self) -> int:
        return self.field.value()

    def setValue(self, value: int) -> None:
        self.field.setValue(value)

    def set_reach(self, reach: int, *, most: int | None = None) -> None:
        """The slider goes up to `reach`. A new `most` for the field is not announced."""
        self._reach = reach
        if most is not None:
            limit_quietly(self.field, most)
        self._follow_field()

    def _follow_field(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(self._reach, self.value()))
            self.slider.setValue(self.value())
