"""A tab's sub-pages, each with its own headline above the strip of titles."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from mcdesk.gui.shared.banner import Banner
from mcdesk.gui.shared.labels import Headline
from mcdesk.gui.shared.run_bar import RunBar
from mcdesk.gui.shared.theme import GAP


class Page(QWidget):
    """It lays out only its work. `Pages` places the headline, the banner and any run bar."""

    run_bar: RunBar | None = None

    def __init__(self) -> None:
        super().__init__()
        self.headline = Headline()
        self.banner = Banner()


class Pages(QWidget):
    """Builds each page when it is first opened."""

    def __init__(self, makers: Mapping[str, Callable[[], Page]]) -> None:
        super().__init__()
        self._makers = list(makers.values())
        self._pages: dict[int, Page] = {}
        self._surrounds: dict[int, list[QWidget]] = {}
        self.titles = QTabWidget(documentMode=True)
        for title in makers:
            holder = QWidget()
            QVBoxLayout(holder).setContentsMargins(0, GAP, 0, 0)
            self.titles.addTab(holder, title)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(GAP, GAP, GAP, GAP)
        self._column.setSpacing(GAP)
        self._column.addWidget(self.titles, 1)
        self.titles.currentChanged.connect(self.open_page)

    def open_page(self, index: int) -> Page:
        if index not in self._pages:
            self._build(index)
        for each, widgets in self._surrounds.items():
            for widget in widgets:
                widget.setVisible(each == index)
        self.titles.setCurrentIndex(index)
        return self._pages[index]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.open_page(self.titles.currentIndex())

    def _build(self, index: int) -> None:
        page = self._pages[index] = self._makers[index]()
        head = QWidget()
        lines = QVBoxLayout(head)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(GAP)
        lines.addWidget(page.headline)
        lines.addWidget(page.banner)
        self._column.insertWidget(0, head)
        self._surrounds[index] = [head]
        holder = self.titles.widget(index)
        assert holder is not None
        layout = holder.layout()
        assert layout is not None
        layout.addWidget(page)
        if page.run_bar:
            self._column.addWidget(page.run_bar)
            self._surrounds[index].append(page.run_bar)
