"""The heat map of places, and the bars for whole orders."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.heat_map import HeatMap
from mcdesk.gui.shared.charts.key import BLOCK, DASHES
from mcdesk.gui.shuffle.axes import percent_ticks, whole_ticks
from mcdesk.gui.shuffle.chart import DIAMOND, ThemedChart
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.landing import DeckCounts, all_orders
from mcdesk.wording import percent, say

DARKEST = 3  # times the chance in a random deck
LARGEST_LABEL_POINTS = 11


class PlaceMap(HeatMap):
    def __init__(self) -> None:
        name = say("Where each card ends up")
        super().__init__(name, self._table, say("Place now"), say("Starting place"))
        self._chances = np.zeros((0, 0))

    def show_counts(self, cards: int, counts: DeckCounts | None) -> None:
        self._chances = counts.chances if counts else np.zeros((0, 0))
        shades = counts.chances if counts else np.zeros((cards, cards))
        self.show_values(shades, min(DARKEST / cards, 1))
        for side in ("left", "bottom"):
            whole_ticks(self, side, cards)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            point, cards = self.plotItem.vb.mapSceneToView(event.pos()), len(self._chances)
            card, place = round(point.y()) - 1, round(point.x()) - 1
            if 0 <= card < cards and 0 <= place < cards:
                tip = say(
                    "{card} goes from place {start} to {place} in {share} of decks",
                    card=name_of(card, cards),
                    start=card + 1,
                    place=place + 1,
                    share=percent(self._chances[card, place]),
                )
                QToolTip.showText(event.globalPos(), tip, self)
                return True
        return bool(super().viewportEvent(event))

    def _table(self) -> Table:
        places = [f"Place {place + 1}" for place in range(len(self._chances))]
        rows = [[card + 1, *chances] for card, chances in enumerate(self._chances.tolist())]
        return Table(["Starting place", *places], rows)


class OrderChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(
            say("The chance of every order"), say("Order, from the top"), say("Chance")
        )
        self._names: list[str] = []
        self._bars = self.bars("accent")
        self._even = self.line("text", exact=True)
        self._exact = self.dots("contrast", "d", 14, exact=True)
        self.restyled.connect(self._label_orders)

    def show_counts(
        self, cards: int, counts: DeckCounts | None, exact: NDArray[np.float64] | None
    ) -> None:
        names = self._names = ["".join(map(str, order)) for order in all_orders(cards).T + 1]
        orders, even = np.arange(len(names)), 1 / len(names)
        simulated = counts.chances if counts else np.zeros(len(names))
        known = [] if exact is None else exact.tolist()
        rows = [
            [name, float(simulated[index]) if counts else None, known[index] if known else None]
            for index, name in enumerate(names)
        ]
        self.numbers = Table(["Order from the top", "Simulated", "Exact"], rows)
        self._bars.setOpts(x=orders, height=simulated, width=0.7)
        self._even.setData([-1, len(names)], [even, even])
        self._exact.setData(orders[: len(known)], known)
        self._label_orders()
        top = 1.08 * max(simulated.max(), *known, 2 * even)
        self.show_range((-0.7, len(names) - 0.3), (0, top))
        percent_ticks(self, top)
        self.show_key(
            (BLOCK, "accent", say("Simulated")),
            *([(DIAMOND, "contrast", say("Exact"))] if known else []),
            (DASHES, "text", say("A random deck")),
        )

    def _label_orders(self) -> None:
        """Small enough for 24 to stand side by side."""
        axis, font = self.plotItem.getAxis("bottom"), self.font()
        font.setPointSizeF(min(font.pointSizeF(), LARGEST_LABEL_POINTS))
        axis.setTickFont(font)
        axis.setTicks([list(enumerate(self._names))])
