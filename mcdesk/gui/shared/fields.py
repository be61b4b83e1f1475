"""Number fields that take their range from the core's limits, and never misread.

Qt's own drop whatever key they cannot use, so that `4,5` becomes 45, and 5000 becomes 500 where
1000 is the most. These take every key, and then either read the whole text or say why not.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QToolTip, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.typed_numbers import read_decimal, read_whole
from mcdesk.gui.shared.labels import tooltip
from mcdesk.limits import Limit
from mcdesk.wording import number, say

THE_NUMBER = "\N{OBJECT REPLACEMENT CHARACTER}"


class WholeField(QSpinBox):
    def __init__(self, limit: Limit[int]) -> None:
        super().__init__()
        self._limit = limit
        self.setRange(limit.low, limit.high)
        _prepare(self, limit)

    def read(self, text: str) -> int:
        if text and text == self.specialValueText():
            return self.minimum()
        limit = replace(self._limit, low=self.minimum(), high=self.maximum())
        return read_whole(_bare(self, text), limit)

    def valueFromText(self, text: str) -> int:
        return self.value() if _objection(self.read, text) else self.read(text)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return _verdict(self.read, text), text, position

    def fixup(self, text: str) -> str:
        return text


class DecimalField(QDoubleSpinBox):
    def __init__(self, limit: Limit[float], decimals: int) -> None:
        super().__init__()
        self._limit = limit
        self.setDecimals(decimals)
        self.setRange(limit.low, limit.high)
        _prepare(self, limit)

    def read(self, text: str) -> float:
        if text and text == self.specialValueText():
            return self.minimum()
        limit = replace(self._limit, low=self.minimum(), high=self.maximum())
        return read_decimal(_bare(self, text), limit, self.decimals())

    def textFromValue(self, value: float) -> str:
        return number(value, f".{self.decimals()}f")

    def valueFromText(self, text: str) -> float:
        return self.value() if _objection(self.read, text) else self.read(text)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return _verdict(self.read, text), text, position

    def fixup(self, text: str) -> str:
        return text


class WholeChoice(QComboBox):
    """A list of usual numbers, which also takes a typed one."""

    changed = Signal()

    def __init__(self, limit: Limit[int], choices: Iterable[int], value: int) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._limit, self._value = limit, value
        self.addItems([number(choice) for choice in choices])
        self.setCompleter(None)  # type: ignore[arg-type]  # else 3 turns into 32
        _describe(self, limit)
        self._show_value()
        self.activated.connect(self._take_text)
        if editor := self.lineEdit():
            editor.editingFinished.connect(self._take_text)

    def value(self) -> int:
        return self._value

    def set_value(self, value: int) -> None:
        before, self._value = self._value, value
        self._show_value()
        if value != before:
            self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_enter(event):
            self._take_text()
        else:
            super().keyPressEvent(event)

    def _take_text(self) -> None:
        try:
            self.set_value(read_whole(self.currentText(), self._limit))
        except InputError as error:
            self._show_value()
            _object(self, str(error))

    def _show_value(self) -> None:
        self.setCurrentIndex(self.findText(number(self._value)))
        self.setEditText(number(self._value))


def whole_field(limit: Limit[int], value: int, suffix: str = "") -> WholeField:
    field = WholeField(limit)
    field.setValue(value)
    field.setSuffix(suffix)
    return field


def label_around(field: QSpinBox, words: str) -> None:
    """`words` has THE_NUMBER in it, wherever its language puts that."""
    before, _, after = words.partition(THE_NUMBER)
    field.setPrefix(before)
    field.setSuffix(after)


def decimal_field(
    limit: Limit[float], value: float, step: float, decimals: int = 2, suffix: str = ""
) -> DecimalField:
    field = DecimalField(limit, decimals)
    field.setSingleStep(step)
    field.setValue(value)
    field.setSuffix(suffix)
    return field


class _Objector(QObject):
    """Says why a field goes back to its old value, and keeps that Enter from closing a dialog."""

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if not isinstance(field, WholeField | DecimalField):  # it is being destroyed
            return False
        is_enter = _is_enter(event)
        is_done = is_enter or event.type() == QEvent.Type.FocusOut
        if is_done and (objection := _objection(field.read, field.text())):
            field.interpretText()
            field.selectAll()
            _object(field, objection)
            return is_enter
        return False


def _is_enter(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.KeyPress
        and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    )


def _prepare(field: WholeField | DecimalField, limit: Limit[int] | Limit[float]) -> None:
    field.setKeyboardTracking(False)  # a half-typed number starts no simulation
    field.installEventFilter(_Objector(field))
    _describe(field, limit)


def _describe(field: QWidget, limit: Limit[int] | Limit[float]) -> None:
    field.setAccessibleName(limit.subject)
    field.setToolTip(
        say(
            "{subject}, from {low:,} to {high:,}",
            subject=limit.subject, low=limit.low, high=limit.high,
        )
    )  # fmt: skip


def _bare(field: WholeField | DecimalField, text: str) -> str:
    text = text.removeprefix(field.prefix()).removesuffix(field.suffix())
    return text.strip().removesuffix(field.suffix().strip())  # 45% typed before the field's own %


def _objection(read: Callable[[str], object], text: str) -> str | None:
    try:
        read(text)
    except InputError as error:
        return str(error)
    return None


def _verdict(read: Callable[[str], object], text: str) -> QValidator.State:
    return QValidator.State.Intermediate if _objection(read, text) else QValidator.State.Acceptable


def _object(field: QWidget, objection: str) -> None:
    QToolTip.showText(field.mapToGlobal(field.rect().bottomLeft()), tooltip(objection), field)
