"""How many perfect shuffles restore a deck of each size."""

from mcdesk.formats.table import Table
from mcdesk.gui.shared.charts.key import DOT
from mcdesk.gui.shuffle.axes import whole_ticks
from mcdesk.gui.shuffle.chart import ThemedChart
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.methods.faro import Faro, restoring_counts
from mcdesk.shuffle.sentences import NO_CHANCE
from mcdesk.wording import phrase, say

FEWEST_SHOWN = 64


class OtherSizes(StepPicture):
    question = phrase("Does a larger deck always take more perfect shuffles to come back?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs)
        self.chart = SizesChart()
        self.add(self.chart, 1)

    def refresh(self) -> None:
        self.chart.show_deck(self.setup.cards)

    def headline(self) -> str:
        cards = self.setup.cards
        out, inward = (faro.amount(faro.restored_after(cards)) for faro in (Faro(), Faro(True)))
        return say("{cards} cards take {out}, or {inward}", cards=cards, out=out, inward=inward)

    def words(self) -> str:
        return say(
            "The count depends on when a power of 2 first leaves a remainder of 1, so it jumps "
            "about. 52 cards take 8 out-shuffles, but 54 take 52."
        )

    def status(self) -> str:
        return say(NO_CHANCE)


class SizesChart(ThemedChart):
    def __init__(self) -> None:
        super().__init__(say("Shuffles that restore the deck"), say("Cards"), say("Back after"))
        self._outward, self._inward = self.dots("accent", "o", 9), self.dots("contrast", "x", 10)
        self._chosen = self.dots("text", size=22, exact=True)
        self.show_key((DOT, "accent", Faro().axis_title), ("✕", "contrast", Faro(True).axis_title))

    def show_deck(self, cards: int) -> None:
        most = min(max(FEWEST_SHOWN, round(1.25 * cards)), CARDS.high)
        counts = restoring_counts(most)
        rows = list(zip(*counts, strict=True))
        self.numbers = Table(["Size of the deck", "Out-shuffles", "In-shuffles"], rows)
        self._outward.setData(counts.cards, counts.outward)
        self._inward.setData(counts.cards, counts.inward)
        self._chosen.setData([cards, cards], rows[cards - CARDS.low][1:])
        self.show_range((0, 1.02 * most), (-0.05 * most, 1.06 * most))
        for side in ("left", "bottom"):
            whole_ticks(self, side, most, most=8 if side == "bottom" else 5)
