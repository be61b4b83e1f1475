"""Ticks the tie-breaks that apply, and puts them in order."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.qt_types import Role
from mcdesk.tournament.rules import TieBreak


class TieBreakList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.list = QListWidget()
        self.list.setSpacing(GAP // 2)
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setAccessibleName("Tie-breaks")
        self.list.setToolTip("The ticked ones apply from the top down; then lots")
        self.up = push_button("&Up", "Apply the selected tie-break earlier")
        self.down = push_button("&Down", "Apply the selected tie-break later")
        self.setFocusProxy(self.list)
        buttons = QVBoxLayout()
        for button, step in ((self.up, -1), (self.down, 1)):
            button.setAutoDefault(False)
            button.clicked.connect(lambda _=False, step=step: self._move(step))
            buttons.addWidget(button)
        buttons.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.list)
        row.addLayout(buttons)
        self.list.itemChanged.connect(self.changed)
        self.list.model().rowsMoved.connect(self.changed)

    def chosen(self) -> tuple[TieBreak, ...]:
        items = map(self.list.item, range(self.list.count()))
        ticked = (item for item in items if item.checkState() is Qt.CheckState.Checked)
        return tuple(TieBreak(item.data(Role.UserRole)) for item in ticked)

    def show_chosen(self, chosen: tuple[TieBreak, ...]) -> None:
        self.list.clear()
        for tiebreak in dict.fromkeys((*chosen, *TieBreak)):
            item = QListWidgetItem(f"{tiebreak.title} ({tiebreak.value.upper()})")
            item.setData(Role.UserRole, tiebreak.value)
            item.setCheckState(
                Qt.CheckState.Checked if tiebreak in chosen else Qt.CheckState.Unchecked
            )
            self.list.addItem(item)

    def _move(self, step: int) -> None:
        row = self.list.currentRow()
        if row >= 0 and 0 <= row + step < self.list.count():
            self.list.insertItem(row + step, self.list.takeItem(row))
            self.list.setCurrentRow(row + step)
            self.changed.emit()
