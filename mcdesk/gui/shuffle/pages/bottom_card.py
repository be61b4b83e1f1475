"""The bottom-card argument: why top-to-random is done at a time that can be seen."""

from PySide6.QtWidgets import QCheckBox

from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shuffle.controls import button, row
from mcdesk.gui.shuffle.deck.player import DeckPlayer
from mcdesk.gui.shuffle.pages.bottom_card_charts import TimeChart, WaitLawChart, WaitsChart
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.shuffle.bottom_card import (
    BottomCardHistory,
    FinishingTimes,
    bottom_card_history,
    mean_time,
    quoted_time,
    times,
)
from mcdesk.shuffle.cards import name_of
from mcdesk.wording import counted, percent


class BottomCardPage(Page):
    title = "The bottom card"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._deals = 0
        self._times: FinishingTimes | None = None
        self.player = DeckPlayer(can_follow=False)
        self.stickers_box = QCheckBox("Read as stickers")
        self.stickers_box.setToolTip("The same waits, in reverse, fill an album of random stickers")
        self.player.controls.addWidget(
            button("New deck", "Start again with other luck", self._deal_another)
        )
        self.player.controls.addWidget(self.stickers_box)
        self.waits, self.wait_law, self.times = WaitsChart(), WaitLawChart(), TimeChart()
        below = row()
        for chart, share in ((self.waits, 3), (self.wait_law, 3), (self.times, 4)):
            below.addWidget(chart, share)
        self.column.addWidget(self.player, 1)
        self.column.addLayout(below, 1)
        self.player.moved.connect(self._show_moment)
        self.waits.picked.connect(self._go_to_wait)
        self.stickers_box.toggled.connect(self._show_times)

    def deal(self) -> None:
        cards, seed, deal = self.setup.cards, self.setup.seed, self._deals
        self.player.load(lambda: [bottom_card_history(cards, seed, deal)])

    def work(self) -> Work:
        _, cards, seed, trials = self.setup
        return lambda: times(cards, trials, seed)

    def show_result(self, result: FinishingTimes) -> None:
        self._times = result
        self._show_times()

    def _deal_another(self) -> None:
        self._deals += 1
        self.deal()

    def _go_to_wait(self, stage: int) -> None:
        if isinstance(deck := self.player.history, BottomCardHistory):
            self.player.seek((0, *deck.arrivals)[max(0, min(stage, deck.cards) - 1)])

    def _show_times(self) -> None:
        if (result := self._times) is None:
            return
        cards, stickers = result.cards, self.stickers_box.isChecked()
        self.times.show_times(result, stickers=stickers)
        self._show_moment()
        mean, quoted = mean_time(cards), round(quoted_time(cards))
        if stickers:
            answer = f"An album of {cards} stickers is full after buying {mean:,.0f} on average"
        else:
            answer = f"{cards} cards are perfectly random after {mean:,.0f} moves on average"
        early = percent(result.finished_by[quoted], certain=True)
        status = (
            f"Exact mean {mean:,.2f}; simulated {result.tally.mean:,.2f} in "
            f"{counted(result.done, 'deck')}"
        )
        self.report(
            f"{answer}; {early} finish by n ln n = {quoted:,}", (result.done, result.total, status)
        )

    def _show_moment(self) -> None:
        deck, moves, stage = self.player.history, self.player.shuffles, self.player.view
        if not isinstance(deck, BottomCardHistory):
            return
        cards, under = deck.cards, deck.random_cards(moves)
        stage.followed, stage.marked_cards = cards - 1, under
        face, wait = name_of(cards - 1, cards), min(under + 1, cards)
        stage.show_caption(
            f"T = {moves:,}: the {face} has gone back in, and every order is now equally likely"
            if under == cards
            else f"Move {moves:,}: {counted(under, 'card')} under the {face}. "
            f"The top card lands there with chance {wait}/{cards}"
            if wait < cards
            else f"Move {moves:,}: the {face} is on top of a random deck. One move to go"
        )
        self.waits.show_waits(deck, wait, moves)
        if self._times and self._times.cards == cards:
            self.wait_law.show_law(self._times, wait)
