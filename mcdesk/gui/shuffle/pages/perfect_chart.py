"""How many perfect shuffles restore a deck of each size."""

from mcdesk.formats.table import Table
from mcdesk.gui.shared.plot_key import DOT
from mcdesk.gui.shuffle.chart import ThemedChart, whole_ticks
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.methods.faro import Faro, RestoringCounts

FEWEST_SHOWN = 64


class ReturnChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__("Shuffles that restore the deck", self._table, "Cards", "Back after")
        self._returns = RestoringCounts([], [], [])
        self._outward, self._inward = self.dots("accent", "o", 5), self.dots("contrast", "x", 6)
        self._chosen = self.dots("text", size=13, exact=True)

    def show_returns(self, restoring_counts: RestoringCounts) -> None:
        self._returns = restoring_counts
        self._outward.setData(restoring_counts.cards, restoring_counts.outward)
        self._inward.setData(restoring_counts.cards, restoring_counts.inward)

    def show_deck(self, cards: int) -> None:
        outward, inward = (Faro(way).restored_after(cards) for way in (False, True))
        self._chosen.setData([cards, cards], [outward, inward])
        most = min(max(FEWEST_SHOWN, 1.25 * cards), CARDS.high * 1.02)
        self.show_range((0, most), (-0.04 * most, 1.04 * most))
        for side in ("left", "bottom"):
            whole_ticks(self, side, most, most=7 if side == "bottom" else 5)
        self.show_key((DOT, "accent", f"Out: {outward}"), ("✕", "contrast", f"In: {inward}"))

    def _table(self) -> Table:
        return Table(
            ["Cards", "Out-shuffles", "In-shuffles"], list(zip(*self._returns, strict=True))
        )
