"""Tabs whose pages are built when they are first opened, so that the window is up sooner."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget, QVBoxLayout, QWidget

from mcdesk.gui.shared.runner import Runner

PageT = TypeVar("PageT", bound=QWidget)


class LateTabs(QTabWidget, Generic[PageT]):
    """Add the pages, connect the signals, and then open the first with `open_page`."""

    built = Signal(object)  # a page, once
    opened = Signal(object)  # a page, each time that it comes to the front

    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.pages: dict[int, PageT] = {}  # those built so far
        self._makers: list[Callable[[], PageT]] = []
        self._holders: list[QVBoxLayout] = []
        self.currentChanged.connect(self._open_current)

    def add_page(self, title: str, make: Callable[[], PageT]) -> None:
        holder, area = _Holder(), QScrollArea(widgetResizable=True)
        self._makers.append(make)
        self._holders.append(QVBoxLayout(holder))
        self._holders[-1].setContentsMargins(0, 0, 0, 0)
        area.setWidget(holder)  # a page that cannot shrink enough scrolls, and the window stays put
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.blockSignals(True)  # the first becomes the current one, and can wait all the same
        self.addTab(area, title)
        self.blockSignals(False)

    def open_page(self, index: int) -> PageT:
        if index != self.currentIndex():
            self.setCurrentIndex(index)
        elif index not in self.pages:
            self._open_current()
        return self.page(index)

    def page(self, index: int) -> PageT:
        """Builds it if need be, without opening it."""
        if index not in self.pages:
            page = self.pages[index] = self._makers[index]()
            self._holders[index].addWidget(page)
            page.show()
            self.built.emit(page)
        return self.pages[index]

    def rebuild(self, index: int) -> None:
        """Drops a page. It is built afresh at once if it is open, and otherwise when it is."""
        if (page := self.pages.pop(index, None)) is None:
            return
        if (focus := self.window().focusWidget()) and page.isAncestorOf(focus):
            focus.clearFocus()
        page.hide()
        for runner in page.findChildren(Runner):
            runner.retire(self)
        page.setParent(None)
        page.deleteLater()
        if index == self.currentIndex():
            self._open_current()

    def _open_current(self) -> None:
        page, focus = self.page(self.currentIndex()), self.window().focusWidget()
        if self.isVisible() and focus in (None, self.currentWidget()):
            page.setFocus()  # Qt looked for a control to give it to before the page was there
        self.opened.emit(page)


class _Holder(QWidget):
    def heightForWidth(self, width: int) -> int:
        """The least that will do. A scroll area would give it all that it would like."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1
