"""The heat map of places, and the bars for whole orders."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from mcdesk.formats.table import Cell, Table
from mcdesk.gui.shared.heat_map import HeatMap
from mcdesk.gui.shared.plot_key import BLOCK, DASHES
from mcdesk.gui.shuffle.chart import DIAMOND, ThemedChart, whole_ticks
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.landing import DeckCounts, all_orders
from mcdesk.wording import percent

DARKEST = 3  # times the chance in a random deck


class PlaceMap(HeatMap):
    def __init__(self) -> None:
        super().__init__("Where each card ends up", self._table, "Place now", "Starting place")
        self._chances = np.zeros((1, 1))

    def show_counts(self, counts: DeckCounts | None) -> None:
        self._chances = counts.chances if counts else np.zeros_like(self._chances)
        cards = len(self._chances)
        self.show_values(self._chances, min(DARKEST / cards, 1))
        for side in ("left", "bottom"):
            whole_ticks(self, side, cards)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            point, cards = self.plotItem.vb.mapSceneToView(event.pos()), len(self._chances)
            card, place = round(point.y()) - 1, round(point.x()) - 1
            if 0 <= card < cards and 0 <= place < cards:
                move = f"{name_of(card, cards)} goes from place {card + 1} to {place + 1}"
                chance = percent(self._chances[card, place])
                QToolTip.showText(event.globalPos(), f"{move} in {chance} of decks", self)
                return True
        return bool(super().viewportEvent(event))

    def _table(self) -> Table:
        places = [f"Place {place + 1}" for place in range(len(self._chances))]
        rows = [[card + 1, *chances] for card, chances in enumerate(self._chances.tolist())]
        return Table(["Starting place", *places], rows)


class OrderChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__("The chance of every order", self._table, y="Chance")
        self._rows: list[list[Cell]] = []
        self._bars = self.bars("accent")
        self._even = self.line("text", exact=True)
        self._exact = self.dots("contrast", "d", 10, exact=True)
        self.restyled.connect(self._make_room)

    def show_counts(
        self, cards: int, counts: DeckCounts | None, exact: NDArray[np.float64] | None
    ) -> None:
        names = ["".join(map(str, order)) for order in all_orders(cards).T + 1]
        orders, even = np.arange(len(names)), 1 / len(names)
        simulated = counts.chances if counts else np.zeros(len(names))
        known = [] if exact is None else exact.tolist()
        self._rows = [
            [name, float(simulated[index]) if counts else None, known[index] if known else None]
            for index, name in enumerate(names)
        ]
        self._bars.setOpts(x=orders, height=simulated, width=0.7)
        self._even.setData([-1, len(names)], [even, even])
        self._exact.setData(orders[: len(known)], known)
        ticks = [(index, "\n".join(name)) for index, name in enumerate(names)]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        self._make_room()
        self.show_range((-0.7, len(names) - 0.3), (0, 1.08 * max(simulated.max(), *known, even)))
        key = [(BLOCK, "accent", "Simulated"), (DASHES, "text", f"Random: 1 in {len(names)}")]
        self.show_key(*key, *([(DIAMOND, "contrast", "Exact")] if known else []))

    def _make_room(self) -> None:
        """Each order is written from the top card down."""
        self.plotItem.getAxis("bottom").setHeight(5 * self.fontMetrics().height())

    def _table(self) -> Table:
        return Table(["Order from the top", "Simulated", "Exact"], self._rows)
