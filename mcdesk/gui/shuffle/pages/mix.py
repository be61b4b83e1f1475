"""The first screen: one deck, one curve, one sentence."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shuffle.controls import button, row, scrolling
from mcdesk.gui.shuffle.deck.player import DeckPlayer
from mcdesk.gui.shuffle.pages.mix_curve import MixCurve
from mcdesk.gui.shuffle.pages.mix_statistics import MixStatistics
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.gui.shuffle.strips import Strips
from mcdesk.shuffle import sentences
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.history import growing_history
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve, mixing_curve, whole_run
from mcdesk.shuffle.rising import rising_sequence_of
from mcdesk.shuffle.statistics import RISING, STATISTICS
from mcdesk.wording import counted

DEMONSTRATED_SHUFFLES = 3


class MixPage(Page):
    title = "Mix a deck"
    kinds = None

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._deals = 0
        self._curve: MixingCurve | None = None
        self.player = DeckPlayer()
        self.sequences_box = QCheckBox("Rising sequences")
        self.sequences_box.setToolTip(STATISTICS[RISING].meaning)
        self.statistics_box = QCheckBox("Statistics")
        self.statistics_box.setToolTip("Signs of the old order, beside those of a random deck")
        self.again_button = button("New deck", "Start again with other luck", self._deal_another)
        for control in (self.again_button, self.sequences_box, self.statistics_box):
            self.player.controls.addWidget(control)
        self.strips = Strips(self.player)
        self.statistics = MixStatistics()
        self._statistics_area = scrolling(self.statistics)
        self._statistics_area.hide()
        self.curve = MixCurve()
        below = row()
        for part in (self.strips, self._statistics_area, self.curve):
            below.addWidget(part, 1)
        self.column.addWidget(self.player, 6)
        self.column.addLayout(below, 5)

        self.sequences_box.toggled.connect(self.player.view.show_sequences)
        self.sequences_box.toggled.connect(self._show_moment)
        self.statistics_box.toggled.connect(self._show_statistics)
        self.player.moved.connect(self._show_moment)
        self.player.view.followed_changed.connect(self._show_moment)
        self.curve.picked.connect(self.player.seek)

    def deal(self, shuffles: int = 0) -> None:
        (method,), cards, seed, _ = self.setup
        self.player.load(partial(growing_history, method, cards, seed, self._deals), shuffles)

    def demonstrate(self) -> None:
        self.deal(DEMONSTRATED_SHUFFLES)

    def work(self) -> Work:
        (method,), cards, seed, trials = self.setup
        return partial(mixing_curve, whole_run(method, cards, trials, seed))

    def show_result(self, result: MixingCurve) -> None:
        self._curve = result
        self.curve.show_curve(result)
        self._show_moment()
        progress = (result.done, result.total, sentences.curve_status(result))
        self.report(sentences.mixing_sentence(result, HALF_WAY), progress)

    def _deal_another(self) -> None:
        self._deals += 1
        self.deal()

    def _show_statistics(self, shown: bool) -> None:
        self.strips.setVisible(not shown)
        self._statistics_area.setVisible(shown)
        self._show_moment()

    def _show_moment(self) -> None:
        history, shuffles, view = self.player.history, self.player.shuffles, self.player.view
        order = history.order(shuffles)
        parts = [f"After {history.method.amount(shuffles)}" if shuffles else "A new deck"]
        if self.sequences_box.isChecked():
            parts.append(counted(int(rising_sequence_of(order)[-1]) + 1, "rising sequence"))
        if (card := view.followed) is not None:
            face, place = name_of(card, history.cards), history.position(card, shuffles) + 1
            parts.append(f"{face} started at place {card + 1} and is at {place}")
        view.show_caption("  ·  ".join(parts))
        self.curve.show_shuffles(shuffles)
        if self.statistics_box.isChecked():
            self.statistics.show_values(order, shuffles, self._curve)
