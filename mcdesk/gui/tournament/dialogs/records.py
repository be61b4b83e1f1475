"""An editable list of a tournament's players, games or records, described by its fields."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from mcdesk.errors import InputError
from mcdesk.formats.typed_numbers import read_whole
from mcdesk.gui.shared.history import History
from mcdesk.gui.tournament.dialogs.choices import ChoiceBox
from mcdesk.gui.tournament.widgets import Align, Index, Role
from mcdesk.limits import Limit
from mcdesk.tournament.player import RATING, Sex
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import decimal, say

# Qt asks each cell on show about several others too.
ANSWERED_ROLES = {Role.DisplayRole, Role.EditRole, Role.CheckStateRole, Role.TextAlignmentRole}


class RecordField(NamedTuple):
    """It is typed if it has `read`, picked if it has `choices`, and otherwise ticked."""

    title: str
    attribute: str
    tip: str
    read: Callable[[str], object] | None = None
    choices: Callable[[Tournament], Mapping[Any, str]] | None = None
    is_wide: bool = False
    characters: int = 4  # that a narrow column has room for
    show: Callable[[Any], str] = str
    get: Callable[[Tournament, int], object] | None = None  # by row, if the record lacks it

    @property
    def is_ticked(self) -> bool:
        return not (self.read or self.choices)


def player_field(title: str, attribute: str, tip: str) -> RecordField:
    def names(tournament: Tournament) -> dict[int, str]:
        return {index: player.name for index, player in enumerate(tournament.players)}

    return RecordField(title, attribute, tip, choices=names, is_wide=True)


def sex_field(tip: str) -> RecordField:
    sexes = {None: "", Sex.FEMALE: say("female"), Sex.MALE: say("male")}
    return RecordField(say("Sex"), "sex", tip, choices=lambda _: sexes, characters=8)


def whole_or(empty: int | None, limit: Limit[int]) -> Callable[[str], int | None]:
    return lambda text: read_whole(text, limit) if text.strip() else empty


def typed_rating(text: str) -> int | None:
    """A file may spell a rating in any way, but at the keyboard a letter is more likely a slip."""
    if text.strip(" -–").casefold() in ("", "0", "unrated", say("unrated")):
        return None
    return read_whole(text, RATING)


class RecordsModel(QAbstractTableModel):
    """Edits a draft, which has its own undo."""

    edited = Signal()
    refused = Signal(str)

    def __init__(
        self,
        tournament: Tournament,
        fields: Sequence[RecordField],
        records: Callable[[Tournament], Sequence[object]],
        changed: Callable[[Tournament, int, str, object], Tournament],
        parent: QObject,
    ) -> None:
        """`changed` gets the row, the attribute and its new value."""
        super().__init__(parent)
        self.fields, self._records, self._changed = fields, records, changed
        self._history = History(tournament)
        self._choices: dict[int, Mapping[Any, str]] = {}

    @property
    def draft(self) -> Tournament:
        return self._history.present

    def attempt(self, change: Callable[[Tournament], Tournament]) -> bool:
        try:
            self._show(self._history.edited(change(self.draft)))
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True

    def undo(self) -> None:
        self._show(self._history.undone())

    def redo(self) -> None:
        self._show(self._history.redone())

    def choices(self, column: int) -> Mapping[Any, str]:
        if column not in self._choices:
            offer = self.fields[column].choices
            self._choices[column] = offer(self.draft) if offer else {}
        return self._choices[column]

    def value(self, index: Index) -> Any:
        field, row = self.fields[index.column()], index.row()
        if field.get:
            return field.get(self.draft, row)
        return getattr(self._records(self.draft)[row], field.attribute)

    def set_value(self, index: Index, value: Callable[[], object]) -> bool:
        row, attribute = index.row(), self.fields[index.column()].attribute
        return self.attempt(lambda draft: self._changed(draft, row, attribute, value()))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._records(self.draft))

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return section + 1 if role == Role.DisplayRole else None
        field = self.fields[section]
        texts: dict[int, str] = {Role.DisplayRole: field.title, Role.ToolTipRole: field.tip}
        return texts.get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return super().flags(index)
        is_ticked = self.fields[index.column()].is_ticked
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if is_ticked else Qt.ItemFlag.ItemIsEditable
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in ANSWERED_ROLES or not index.isValid():
            return None
        field, value = self.fields[index.column()], self.value(index)
        if field.is_ticked:
            state = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
            return state.value if role == Role.CheckStateRole else None
        if role == Role.TextAlignmentRole and not field.is_wide:
            return Align.AlignCenter
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if field.choices:
            return self.choices(index.column())[value]
        if isinstance(value, float):
            return decimal(value)
        return "" if value is None else field.show(value)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if index.isValid() and role == Role.CheckStateRole:
            return self.set_value(index, lambda: Qt.CheckState(value) is Qt.CheckState.Checked)
        if index.isValid() and role == Role.EditRole and (read := self.fields[index.column()].read):
            return self.set_value(index, lambda: read(value))
        return False

    def _show(self, history: History[Tournament]) -> None:
        rows = self.rowCount()
        if rows and rows == len(self._records(history.present)):
            self._history, self._choices = history, {}
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(self.fields) - 1))
        else:
            self.beginResetModel()
            self._history, self._choices = history, {}
            self.endResetModel()
        self.edited.emit()


class ChoiceDelegate(QStyledItemDelegate):
    def __init__(self, model: RecordsModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = index.column()
        editor = ChoiceBox(self._model.fields[column].title, self._model.choices(column))
        editor.setParent(parent)
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, ChoiceBox):
            editor.choose(self._model.value(index))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, ChoiceBox):
            self._model.set_value(index, lambda: editor.chosen)
