"""Perfect shuffles: no chance, so no mixing, but some fine arithmetic."""

from PySide6.QtWidgets import QComboBox, QListWidget

from mcdesk.gui.shared.fields import whole_field
from mcdesk.gui.shared.runner import Work
from mcdesk.gui.shuffle.controls import described, row
from mcdesk.gui.shuffle.deck.player import DeckPlayer
from mcdesk.gui.shuffle.pages.page import Page
from mcdesk.gui.shuffle.pages.perfect_chart import ReturnChart
from mcdesk.gui.shuffle.setup_bar import Setup
from mcdesk.gui.shuffle.strips import Strips
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.history import woven_history
from mcdesk.shuffle.methods.faro import (
    Faro,
    RestoringCounts,
    position_limit,
    restoring_counts,
    top_card_to,
)
from mcdesk.shuffle.sentences import NO_CHANCE, restored_sentence
from mcdesk.wording import counted

AIMS = (
    "Out-shuffles: follow position",
    "In-shuffles: follow position",
    "Bring the top card to position",
)
OUT, IN, PLACE = range(len(AIMS))
DEFAULT_POSITION = 47


class PerfectPage(Page):
    title = "Perfect shuffles"
    simulates = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._faros: list[Faro] = []
        self.player = DeckPlayer()
        self.aim_box = described(QComboBox(), "Which perfect shuffles to make")
        self.aim_box.addItems(AIMS)
        self.position_box = whole_field(position_limit(setup.cards), DEFAULT_POSITION)
        for control in (self.aim_box, self.position_box):
            self.player.controls.addWidget(control)
        self.path = described(QListWidget(), "The followed card's positions, from 0 at the top")
        self.chart = ReturnChart()
        below = row()
        for part in (self.path, Strips(self.player, top_place=0), self.chart):
            below.addWidget(part, 2 if part is self.path else 3)
        self.column.addWidget(self.player, 6)
        self.column.addLayout(below, 5)
        self.aim_box.currentIndexChanged.connect(self.deal)
        self.position_box.valueChanged.connect(self._take_position)
        self.player.loaded.connect(self._follow_chosen_card)
        self.player.moved.connect(self._show_moment)
        self.player.view.followed_changed.connect(self._show_path)
        self.path.currentRowChanged.connect(self._go_to_row)

    def deal(self) -> None:
        cards, aim = self.setup.cards, self.aim_box.currentIndex()
        limit = position_limit(cards)
        self.position_box.blockSignals(True)
        self.position_box.setMaximum(limit.high)
        self.position_box.blockSignals(False)
        self.position_box.setToolTip(f"{limit.subject} from 0 to {limit.high}")
        if aim == PLACE:
            faros = top_card_to(self.position_box.value(), cards)
            self.report(", ".join(faro.title for faro in faros) or "already")
        else:
            faro = Faro(inward=aim == IN)
            faros = [faro] * faro.restored_after(cards)
            self.report(restored_sentence(faro, cards))
        self._faros = faros
        self.player.load(lambda: [woven_history(faros, cards)])
        self.chart.show_deck(cards)

    def work(self) -> Work:
        return lambda: [restoring_counts()]

    def show_result(self, result: RestoringCounts) -> None:
        self.chart.show_returns(result)
        self.report(progress=(1, 1, NO_CHANCE))

    def _take_position(self) -> None:
        if self.aim_box.currentIndex() == PLACE:
            self.deal()
        elif not self.player.dealer.busy:
            self._follow_chosen_card()

    def _follow_chosen_card(self) -> None:
        placing = self.aim_box.currentIndex() == PLACE
        self.player.view.follow(0 if placing else self.position_box.value())

    def _go_to_row(self, line: int) -> None:
        if line >= 0 and line != self.player.shuffles:
            self.player.seek(line)

    def _show_path(self) -> None:
        history, card = self.player.history, self.player.view.followed
        if card is not None and self.aim_box.currentIndex() != PLACE:
            self.position_box.setValue(card)
        self.path.clear()
        if card is None:
            self.path.addItem("Click a card to follow it")
        else:
            self.path.addItem(
                f"{name_of(card, history.cards)} has {counted(card, 'card')} above it"
            )
            for done, faro in enumerate(self._faros[: history.shuffles]):
                working = faro.arithmetic(history.cards, history.position(card, done))
                self.path.addItem(f"{done + 1}. {'In' if faro.inward else 'Out'}:  {working}")
        self._show_moment()

    def _show_moment(self) -> None:
        history, shuffles, view = self.player.history, self.player.shuffles, self.player.view
        parts = [f"After {counted(shuffles, 'perfect shuffle')}" if shuffles else "A new deck"]
        if shuffles and (history.order(shuffles) == history.order(0)).all():
            parts.append("back in order")
        if (card := view.followed) is not None:
            path = [str(history.position(card, done)) for done in range(shuffles + 1)[-9:]]
            parts.append(f"{name_of(card, history.cards)} at {' → '.join(path)}")
            self.path.setCurrentRow(shuffles)
        view.show_caption("  ·  ".join(parts))
