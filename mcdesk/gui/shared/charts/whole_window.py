"""Lets a picture fill the window, until Esc puts it back."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QScrollArea, QSplitter, QVBoxLayout, QWidget

from mcdesk.gui.shared.buttons import push_button
from mcdesk.gui.shared.charts.settings import Setting, settings_around
from mcdesk.gui.shared.labels import Headline
from mcdesk.gui.shared.lessons.pages import Page
from mcdesk.gui.shared.theme import GAP
from mcdesk.wording import say


class WholeWindow(QWidget):
    """It covers the page, which goes on working, and borrows the picture from it."""

    def __init__(self, picture: QWidget, title: str) -> None:
        window = picture.window()
        super().__init__(window)
        self._area = (window.centralWidget() if isinstance(window, QMainWindow) else None) or window
        self._picture: QWidget | None = picture
        self._stand_in = QWidget(sizePolicy=picture.sizePolicy())
        _swap(picture, self._stand_in)
        self._back = push_button(say("Back to the Page"), say("Put this picture back (Esc)"))
        self._back.clicked.connect(self.put_back)
        QShortcut(Qt.Key.Key_Escape, self, self.put_back)
        self._headline = Headline(title)
        if page := _page_around(self._stand_in):  # whose answer should stay in sight
            self._headline.setText(page.headline.text())
            page.headline.reworded.connect(self._headline.setText)
        row = QHBoxLayout()
        row.addWidget(self._headline, 1)
        row.addWidget(self._back)
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        column.addLayout(row)
        self._room = QScrollArea(widgetResizable=True)  # a picture may have a row for 100 players
        self._room.setFrameShape(QScrollArea.Shape.NoFrame)
        self._room.setWidget(picture)
        column.addWidget(self._room, 1)
        self.setAutoFillBackground(True)
        self._cover()
        self.show()
        picture.show()
        picture.setFocus()
        for watched in (self._area, self._stand_in, picture):
            watched.installEventFilter(self)

    def put_back(self) -> None:
        picture, self._picture = self._picture, None
        if picture is not None:
            was_hidden = picture.isHidden() or self._stand_in.isHidden()
            self._room.takeWidget()
            _swap(self._stand_in, picture)
            picture.setHidden(was_hidden)
            picture.setFocus()
            self._stand_in.deleteLater()
            self.hide()
            self.deleteLater()

    def export_settings(self) -> Sequence[Setting]:
        return settings_around(self._stand_in)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self._area:
            self._cover()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.put_back()  # its page has gone, or no longer wants it
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab must not reach the covered controls."""
        (self._picture if self._picture and self._back.hasFocus() else self._back).setFocus()
        return True

    def _cover(self) -> None:
        self.setGeometry(self._area.rect() if self._area.isWindow() else self._area.geometry())


def _page_around(widget: QWidget | None) -> Page | None:
    while widget is not None and not isinstance(widget, Page):
        widget = widget.parentWidget()
    return widget


def _swap(leaving: QWidget, coming: QWidget) -> None:
    parent = leaving.parentWidget()
    if parent and isinstance(area := parent.parent(), QScrollArea) and area.widget() is leaving:
        area.takeWidget()
        area.setWidget(coming)
    elif isinstance(parent, QSplitter):
        parent.replaceWidget(parent.indexOf(leaving), coming)
    elif parent and (layout := parent.layout()):
        layout.replaceWidget(leaving, coming)
    coming.show()
