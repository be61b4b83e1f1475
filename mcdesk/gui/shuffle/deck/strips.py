"""A strip of colour for each shuffle, so that order is seen to dissolve."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGraphicsRectItem

from mcdesk.formats.table import Table
from mcdesk.gui.shared.theme import faded, theme
from mcdesk.gui.shuffle.axes import whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.deck.player import DeckPlayer
from mcdesk.gui.shuffle.deck.tints import tints
from mcdesk.wording import say

MOST_STRIPS = 41
STRIPS_A_PAGE = 20


class Strips(ThemedChart):
    def __init__(self, player: DeckPlayer, top_place: int = 1) -> None:
        super().__init__(
            say("The order after each shuffle"),
            say("Place, from {top} at the top", top=top_place),
            say("Shuffles"),
        )
        self.caption = player.view.caption
        self._shows_future = True  # faintly
        self.setToolTip(
            say("Each strip is the deck after one more shuffle. Click one to go there.")
        )
        self._player, self._top = player, top_place
        self._history, self._shown = player.history, range(0)
        self._orders = np.zeros((0, 0), np.intp)
        self._image = pg.ImageItem(axisOrder="row-major", levels=None)
        self._to_come, self._current = QGraphicsRectItem(), QGraphicsRectItem()
        for item in (self._image, self._to_come, self._current):
            self.addItem(item)
        self._trail = self.dots("text", size=5)
        self.plotItem.invertY()
        for signal in (player.moved, player.view.followed_changed, self.restyled):
            signal.connect(self._show)

    def conceal(self, concealed: bool) -> None:
        """Only the shuffles that are still to come."""
        self._shows_future = not concealed
        self._show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._player.seek(round(self.point_at(event).y()))

    def _show(self) -> None:
        history, now, followed = (
            self._player.history,
            self._player.shuffles,
            self._player.view.followed,
        )
        page = (now - STRIPS_A_PAGE) // STRIPS_A_PAGE * STRIPS_A_PAGE
        first = max(0, min(page, history.shuffles + 1 - MOST_STRIPS))
        shown = range(first, min(first + MOST_STRIPS, history.shuffles + 1))
        if history is not self._history or shown != self._shown:
            self._history, self._shown = history, shown
            self._draw_strips()
        self._to_come.setRect(self._top - 0.5, now + 0.5, history.cards, shown.stop - now)
        self._to_come.setPen(Qt.PenStyle.NoPen)
        self._to_come.setBrush(faded(theme().surface, 0.6 if self._shows_future else 1))
        self._current.setRect(self._top - 0.5, now - 0.5, history.cards, 1)
        self._current.setPen(pg.mkPen(theme().text))
        rows, places = np.nonzero(self._orders[: now + 1 - first] == followed)
        self._trail.setData(places + self._top, rows + first)

    def _draw_strips(self) -> None:
        cards, shown, left = self._history.cards, self._shown, self._top - 0.5
        self._orders = np.array([self._history.order(shuffles) for shuffles in shown])
        self._image.setImage(tints(cards)[self._orders], autoLevels=False)
        self._image.setRect(QRectF(left, shown.start - 0.5, cards, len(shown)))
        self.show_range((left, left + 1.003 * cards), (shown.start - 0.9, shown.stop - 0.1))
        whole_ticks(self, "left", len(shown), most=3)
        whole_ticks(self, "bottom", cards)

    def tabulate(self) -> Table:
        places = [f"Place {place + self._top}" for place in range(self._history.cards)]
        rows = np.column_stack([self._shown, self._orders.astype(int) + self._top]).tolist()
        return Table(["Shuffles", *places], rows)
