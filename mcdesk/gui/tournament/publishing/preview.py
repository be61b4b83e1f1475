"""Shows a card whole, or pages to scroll through."""

from collections.abc import Sequence
from functools import partial
from typing import Never

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from mcdesk.formats.pictures.shapes import Picture
from mcdesk.gui.shared.runner import Runner
from mcdesk.gui.shared.theme import GAP
from mcdesk.gui.tournament.publishing.painting import image_of
from mcdesk.wording import say

SQUARE = 12  # pixels, of the pattern that stands for transparency
PATTERN = ("#6f7680", "#858c96")


class PagesPreview(QAbstractScrollArea):
    """A worker paints the pages that are in view, since a full one takes a tenth of a second."""

    def __init__(self, *, is_paper: bool) -> None:
        super().__init__()
        self.pages: Sequence[Picture] = ()
        self._is_paper, self._message = is_paper, ""
        self._images: dict[int, QImage] = {}
        self._painting = Runner[Never, dict[int, QImage]](self)
        self._painting.succeeded.connect(self._take_images)
        self.setAccessibleName(say("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_paper else Qt.FocusPolicy.NoFocus)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Mid)
        self.verticalScrollBar().setSingleStep(5 * GAP)
        if is_paper:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_pages(self, pages: Sequence[Picture]) -> None:
        self.pages, self._message = pages, ""
        self._lay_out()

    def show_message(self, message: str) -> None:
        self.pages, self._images, self._message = (), {}, message
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._painting.busy and self._in_view().keys() - self._images.keys():
            self._paint_pages()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect(), centred, self._message)
            for number, place in self._in_view().items():
                painter.fillRect(place, QColor("white") if self._is_paper else _pattern())
                if number in self._images:
                    painter.drawImage(place, self._images[number])

    def _page_size(self) -> QSize:
        room, page = self.viewport().size() - QSize(2 * GAP, 2 * GAP), self.pages[0]
        scale = max(room.width(), 1) / page.width
        scale = scale if self._is_paper else min(scale, max(room.height(), 1) / page.height)
        return QSize(round(scale * page.width), round(scale * page.height)).expandedTo(QSize(1, 1))

    def _in_view(self) -> dict[int, QRect]:
        if not self.pages:
            return {}
        size, view = self._page_size(), self.viewport().rect()
        first = QRect(view.topLeft(), size)
        first.moveCenter(view.center())
        if self._is_paper:
            first.moveTop(GAP - self.verticalScrollBar().value())
        places = (first.translated(0, n * (size.height() + GAP)) for n in range(len(self.pages)))
        return {number: place for number, place in enumerate(places) if place.intersects(view)}

    def _lay_out(self) -> None:
        height = len(self.pages) * (self._page_size().height() + GAP) + GAP if self.pages else 0
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(height - room, 0) * self._is_paper)
        bar.setPageStep(room)
        self._paint_pages() if self.pages else self._painting.cancel()
        self.viewport().update()

    def _paint_pages(self) -> None:
        width = self._page_size().width() * self.devicePixelRatio()
        self._painting.call(partial(_images, {n: self.pages[n] for n in self._in_view()}, width))

    def _take_images(self, images: dict[int, QImage]) -> None:
        self._images = images
        self.scrollContentsBy(0, 0)


def _images(pages: dict[int, Picture], width: float) -> dict[int, QImage]:
    return {number: image_of(page, width / page.width) for number, page in pages.items()}


def _pattern() -> QBrush:
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    for at in range(4):
        tile.setPixelColor(at % 2, at // 2, QColor(PATTERN[at in (0, 3)]))
    return QBrush(tile.scaled(2 * SQUARE, 2 * SQUARE))
