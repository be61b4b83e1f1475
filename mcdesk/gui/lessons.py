"""The other three tabs, loaded when first opened so that the window is up sooner."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

if TYPE_CHECKING:
    from mcdesk.gui.basics.tab import BasicsTab
    from mcdesk.gui.buffon.tab import BuffonTab
    from mcdesk.gui.shuffle.tab import ShuffleTab

LESSONS = ("buffon", "shuffling", "basics")


class LessonTab(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def demonstrate(self) -> None:
        self._tab.demonstrate()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._column.count():
            self._column.addWidget(self._tab)
            self._tab.show()

    @cached_property
    def _tab(self) -> "BuffonTab | ShuffleTab | BasicsTab":
        if self._name == "buffon":
            from mcdesk.gui.buffon.tab import BuffonTab

            return BuffonTab()
        if self._name == "shuffling":
            from mcdesk.gui.shuffle.tab import ShuffleTab

            return ShuffleTab()
        from mcdesk.gui.basics.tab import BasicsTab

        return BasicsTab()
