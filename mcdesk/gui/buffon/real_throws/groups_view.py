"""Shows the groups, with a spreadsheet's keys."""

import itertools

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyleOptionViewItem,
    QTableView,
)

from mcdesk.formats.table import clipboard_text
from mcdesk.gui.buffon.real_throws.groups_model import (
    CROSSINGS,
    INTERVAL,
    NAME,
    POOLED,
    THROWS,
    GroupsModel,
    Index,
)
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.shared.ticks import TickDelegate
from mcdesk.wording import say

USUAL_DIGITS = {INTERVAL: 13, POOLED: 5}
Keys = QKeySequence.StandardKey


class GroupsView(QTableView):
    paste_asked = Signal()
    undo_asked = Signal()
    redo_asked = Signal()

    def __init__(self, groups: GroupsModel) -> None:
        super().__init__(wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self._groups = groups
        self.setModel(groups)
        self.setItemDelegateForColumn(POOLED, _WholeCellTick(self))
        groups.dataChanged.connect(self._repaint_rows)
        self.setAccessibleName(say("Throws and crossings of each group"))
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in range(THROWS, POOLED + 1):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(0)  # measures only the rows in view
        header.setHighlightSections(False)
        # Wide from the start: when it grows, Qt smears the moved header over the next widget.
        self.verticalHeader().setMinimumWidth(5 * GAP)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCurrentIndex(groups.index(0, NAME))

    def sizeHintForColumn(self, column: int) -> int:
        """Wide enough from the start for the usual figures, so that typing moves no column."""
        title = self.horizontalHeader().sectionSizeHint(column)
        usual = self.fontMetrics().horizontalAdvance("0" * USUAL_DIGITS.get(column, 0))
        return max(super().sizeHintForColumn(column) + GAP, title, usual + GAP, self.width() // 9)

    def event(self, event: QEvent) -> bool:
        # Here these keys mean this table, whatever the window's menus would do with them.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, (Keys.Copy, Keys.Paste, Keys.Undo, Keys.Redo)))
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(Keys.Paste):
            self.paste_asked.emit()
        elif event.matches(Keys.Copy):
            self._copy()
        elif event.matches(Keys.Undo):
            self.undo_asked.emit()
        elif event.matches(Keys.Redo):
            self.redo_asked.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._groups.clear_cells(self.selectedIndexes())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QTimer.singleShot(0, self, self._step_on)  # after an open editor has committed
        else:
            super().keyPressEvent(event)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        if action == self.CursorAction.MoveNext:
            return self._next_entry()
        return super().moveCursor(action, modifiers)

    def _repaint_rows(self) -> None:
        """A finding colours its whole row."""
        self.viewport().update()

    def _step_on(self) -> None:
        self.setCurrentIndex(self._next_entry())

    def _next_entry(self) -> QModelIndex:
        """Past the figures, which nobody types, to the next group."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if column < CROSSINGS:
            return self._groups.index(row, column + 1)
        return self._groups.index(min(row + 1, self._groups.rowCount() - 1), NAME)

    def _copy(self) -> None:
        cells = sorted(self.selectedIndexes(), key=lambda cell: (cell.row(), cell.column()))
        rows = (row for _, row in itertools.groupby(cells, QModelIndex.row))
        texts = [[cell.data(Qt.ItemDataRole.EditRole) for cell in row] for row in rows]
        QApplication.clipboard().setText(clipboard_text(texts))


class _WholeCellTick(TickDelegate):
    """The box itself stays small when the text grows, so a click anywhere in its cell counts."""

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier(0))
        return super().editorEvent(event, model, option, index)
