"""Ticks the tie-breaks that apply, and puts them in order."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.widgets import Role
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import say


class TieBreakList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._unknown = ""
        self.list = QListWidget()
        self.list.setSpacing(GAP // 4)
        self.list.setMinimumHeight(10 * self.fontMetrics().height())
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setAccessibleName(say("Tie-breaks"))
        self.list.setToolTip(say("The ticked ones apply from the top down; then lots"))
        self.up = push_button(say("&Up"), say("Apply the selected tie-break earlier"))
        self.down = push_button(say("&Down"), say("Apply the selected tie-break later"))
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
        return tuple(TieBreak(code) for code in self._ticked() if code)

    def unknown(self) -> str:
        """The event's own that mcdesk lacks, for as long as it is ticked."""
        return self._unknown if "" in self._ticked() else ""

    def show_chosen(
        self, chosen: tuple[TieBreak, ...], offered: tuple[TieBreak, ...], unknown: str
    ) -> None:
        self._unknown = unknown
        self.list.clear()
        for tiebreak in chosen:
            self._add(f"{tiebreak.title} ({tiebreak.code})", tiebreak.value, is_ticked=True)
        if unknown:
            title = say("{tiebreak}: stated, but mcdesk cannot apply it", tiebreak=unknown)
            self._add(title, "", is_ticked=True)
        for tiebreak in (each for each in offered if each not in chosen):
            self._add(f"{tiebreak.title} ({tiebreak.code})", tiebreak.value, is_ticked=False)

    def _add(self, title: str, code: str, *, is_ticked: bool) -> None:
        item = QListWidgetItem(title)
        item.setData(Role.UserRole, code)
        item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        self.list.addItem(item)

    def _ticked(self) -> list[str]:
        items = map(self.list.item, range(self.list.count()))
        return [i.data(Role.UserRole) for i in items if i.checkState() is Qt.CheckState.Checked]

    def _move(self, step: int) -> None:
        row = self.list.currentRow()
        if row >= 0 and 0 <= row + step < self.list.count():
            self.list.insertItem(row + step, self.list.takeItem(row))
            self.list.setCurrentRow(row + step)
            self.changed.emit()
