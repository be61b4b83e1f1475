"""The other three tabs, loaded when first opened so that the window is up sooner."""

import inspect
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mcdesk.gui.shared.lesson import Lesson

if TYPE_CHECKING:
    from mcdesk.gui.basics.tab import BasicsTab
    from mcdesk.gui.buffon.tab import BuffonTab
    from mcdesk.gui.shuffle.tab import ShuffleTab

LESSONS = ("buffon", "shuffling", "basics")


class LessonTab(QWidget):
    def __init__(self, name: str, lesson: Lesson) -> None:
        super().__init__()
        self._lesson = lesson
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

    def _make(self, kind: Any) -> "BuffonTab | ShuffleTab | BasicsTab":
        tab: BuffonTab = (
            kind(self._lesson)
            if inspect.signature(kind.__init__).parameters.get("lesson")
            else kind()
        )
        return tab

    @cached_property
    def _tab(self) -> "BuffonTab | ShuffleTab | BasicsTab":
        if self._name == "buffon":
            from mcdesk.gui.buffon.tab import BuffonTab

            return self._make(BuffonTab)
        if self._name == "shuffling":
            from mcdesk.gui.shuffle.tab import ShuffleTab

            return self._make(ShuffleTab)
        from mcdesk.gui.basics.tab import BasicsTab

        return self._make(BasicsTab)
