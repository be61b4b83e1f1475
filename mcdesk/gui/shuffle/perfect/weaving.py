"""Perfect shuffles on the table, until the deck is back in order."""

from collections.abc import Callable, Iterable

from mcdesk.gui.shuffle.controls import OptionBox
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.strips import Strips
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.shuffle.history import DeckHistory, woven_history
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.sentences import NO_CHANCE, restored_sentence
from mcdesk.wording import phrase, say

ROUND_COUNT = 20


def kind_box(inputs: PageInputs) -> OptionBox:
    tip = say("An out-shuffle keeps the top card on top; an in-shuffle puts it second")
    titles = {inward: Faro(inward).axis_title for inward in (False, True)}
    return inputs.bind("in_shuffles", OptionBox(tip, titles))


class WeavingStep(DeckStep):
    _was_predicting = False

    @property
    def method(self) -> Faro:
        return self.setup.faro

    @property
    def faros(self) -> list[Faro]:
        """While the class predicts they go on past the return, which the slider would give away."""
        count = self.method.restored_after(self.setup.cards)
        return [self.method] * (
            (count // ROUND_COUNT + 1) * ROUND_COUNT if self.predicting else count
        )

    def history(self) -> Callable[[], Iterable[DeckHistory]]:
        faros, cards = self.faros, self.setup.cards
        return lambda: [woven_history(faros, cards)]

    def refresh(self) -> None:
        if self.is_new(self.faros, self.setup.cards):
            just_revealed = self._was_predicting and not self.predicting
            self.deal(self.player.shuffles if just_revealed else 0)
        self._was_predicting = self.predicting
        self.show_moment()

    def status(self) -> str:
        return say(NO_CHANCE)


class DeckReturns(WeavingStep):
    question = phrase("Cut exactly in half, and weave card by card. Will that mix the deck?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView())
        self.kind_box, self.strips = kind_box(inputs), Strips(self.player, top_place=0)
        self.player.controls.insertWidget(0, self.kind_box)
        self.add(self.strips, 5)

    def footer(self) -> list[str]:
        history, shuffles = self.player.history, self.player.shuffles
        is_back = shuffles and (history.order(shuffles) == history.order(0)).all()
        return [*super().footer(), *([say("Back in order")] if is_back else [])]

    def headline(self) -> str:
        return restored_sentence(self.method, self.setup.cards)

    def words(self) -> str:
        return say(
            "Cut exactly in half and weave card by card: a faro. Nothing is left to chance, "
            "so it never mixes, however mixed it looks on the way."
        )
