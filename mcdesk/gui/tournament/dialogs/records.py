"""An editable list of a tournament's players, games or records, described by its fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from mcdesk.gui.tournament.document import Document
from mcdesk.gui.tournament.qt_types import Align, Index, Role
from mcdesk.tournament.tournament import Tournament


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()  # edited as text, so that it can be empty
    PLAYER = auto()
    FLAG = auto()


@dataclass(frozen=True)
class Field:
    title: str
    attribute: str
    kind: Kind
    tip: str
    parse: Callable[[Any], object] = lambda value: value


class RecordsModel(QAbstractTableModel):
    def __init__(
        self,
        draft: Document,
        fields: Sequence[Field],
        records: Callable[[Tournament], Sequence[object]],
        changed: Callable[[Tournament, int, str, object], Tournament],
    ) -> None:
        """`changed` gets the row, the attribute and its new value."""
        super().__init__(draft)
        self.draft, self.fields, self._records, self._changed = draft, fields, records, changed
        self.tournament = draft.tournament
        draft.changed.connect(self._follow)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._records(self.tournament))

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Horizontal and role in (
            Role.DisplayRole,
            Role.ToolTipRole,
        ):
            field = self.fields[section]
            return field.title if role == Role.DisplayRole else field.tip
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return super().flags(index)
        is_flag = self.fields[index.column()].kind is Kind.FLAG
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if is_flag else Qt.ItemFlag.ItemIsEditable
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        field = self.fields[index.column()]
        value = getattr(self._records(self.tournament)[index.row()], field.attribute)
        if field.kind is Kind.FLAG:
            state = Qt.CheckState.Checked if value else Qt.CheckState.Unchecked
            return state.value if role == Role.CheckStateRole else None
        if role == Role.TextAlignmentRole and field.kind is Kind.NUMBER:
            return Align.AlignCenter
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if field.kind is Kind.PLAYER:
            return value if role == Role.EditRole else self.tournament.players[value].name
        return "" if value is None else str(value)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role not in (Role.EditRole, Role.CheckStateRole):
            return False
        field = self.fields[index.column()]
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) is Qt.CheckState.Checked
        return self.draft.attempt(
            lambda before: self._changed(before, index.row(), field.attribute, field.parse(value)),
            field.title,
        )

    def _follow(self) -> None:
        if (rows := self.rowCount()) and rows == len(self._records(self.draft.tournament)):
            self.tournament = self.draft.tournament
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(self.fields) - 1))
        else:
            self.beginResetModel()
            self.tournament = self.draft.tournament
            self.endResetModel()


class PlayerChooser(QStyledItemDelegate):
    def __init__(self, model: RecordsModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QComboBox(parent)
        editor.addItems([player.name for player in self._model.tournament.players])
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        editor.setProperty("currentIndex", index.data(Role.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, editor.property("currentIndex"))
