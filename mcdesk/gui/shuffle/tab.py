"""The Shuffling tab: watch a deck mix, and see why so many shuffles are enough."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mcdesk.gui.shared.fields import WholeChoice
from mcdesk.gui.shared.lessons.lesson import Lesson
from mcdesk.gui.shared.lessons.pages import Pages
from mcdesk.gui.shuffle import bottom_card, compare, mix, own_deck, perfect, seven
from mcdesk.gui.shuffle.controls import row
from mcdesk.gui.shuffle.mix.watch import WatchMixing
from mcdesk.gui.shuffle.own_deck.step import OwnDeckStep
from mcdesk.gui.shuffle.page import ShufflePage
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.setup import ShuffleSetup
from mcdesk.wording import say

USUAL_CARDS = (4, 13, 32, 52, 104, 312)
DEMONSTRATED_SHUFFLES = 3


class ShuffleTab(Pages):
    def __init__(self, lesson: Lesson) -> None:
        page = partial(partial, ShufflePage, lesson)
        makers = {
            say("Mix a deck"): page(say("How many shuffles mix a deck?"), mix.pictures),
            say("How many"): page(say("How many riffles are enough, and why?"), seven.pictures),
            say("Your deck"): page(
                say("How well did you shuffle?"), own_deck.pictures, has_luck=False
            ),
            say("Compare"): page(say("Which way to shuffle is fastest?"), compare.pictures),
            say("Bottom card"): page(say("When is a deck perfectly random?"), bottom_card.pictures),
            say("Perfect shuffles"): page(
                say("Do perfect shuffles mix a deck?"), perfect.pictures, has_luck=False
            ),
        }
        super().__init__(makers, lesson)
        self.lesson = lesson
        self.cards_box = WholeChoice(CARDS, USUAL_CARDS, lesson.part(ShuffleSetup).cards)
        self.cards_box.setMinimumContentsLength(4)
        self._cards_choice, corner = QWidget(), QWidget()
        self._cards_choice.setLayout(row(say("Cards"), self.cards_box))
        policy = self._cards_choice.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the titles would move
        self._cards_choice.setSizePolicy(policy)
        corner.setLayout(row(self._cards_choice))
        self.titles.setCornerWidget(corner)
        self.cards_box.changed.connect(self._change_cards)
        for signal in (self.titles.opened, lesson.kept, lesson.revealed):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def page(self) -> ShufflePage:
        page = super().page
        assert isinstance(page, ShufflePage)
        return page

    def demonstrate(self) -> None:
        self.open_page(0)
        self.page.argument.go_to(0)
        assert isinstance(self.page.picture, WatchMixing)
        self.page.picture.deal(DEMONSTRATED_SHUFFLES)

    def _change_cards(self) -> None:
        self.page.inputs.change("cards", self.cards_box.value())

    def _refresh(self) -> None:
        for page in self.titles.pages.values():
            if isinstance(page, ShufflePage) and page is not self.page:
                page.rest()
        self.page.refresh()
        self._cards_choice.setHidden(isinstance(self.page.picture, OwnDeckStep))
