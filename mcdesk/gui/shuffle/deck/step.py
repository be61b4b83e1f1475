"""A step that plays one deck's shuffles."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.deck.player import DeckPlayer
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.step_picture import StepPicture, method_setting, shuffles_setting
from mcdesk.shuffle.history import DeckHistory, growing_history
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.wording import say


class DeckStep(StepPicture):
    """Override `method`, or `history` for a deck that is not shuffled in the usual way."""

    def __init__(self, inputs: PageInputs, view: DeckView) -> None:
        super().__init__(inputs)
        self.view, self.player = view, DeckPlayer(view)
        self.add(self.player, 6)
        self.space_presses(self.player.step_button)
        self.player.moved.connect(self.show_moment)
        view.followed_changed.connect(self.show_moment)

    @property
    def method(self) -> ShuffleMethod:
        return self.setup.chosen_method

    def offer_another_deck(self) -> None:
        self.again_button = self.inputs.again_button()
        self.player.controls.addWidget(self.again_button)

    def history(self) -> Callable[[], Iterable[DeckHistory]]:
        return partial(growing_history, self.method, self.setup.cards, self.inputs.seed)

    def refresh(self) -> None:
        dealt, shown = self.player.history, self.player.shuffles
        was_opened = self.was_opened
        if self.is_new(self.method, self.setup.cards, self.inputs.seed):
            # Other luck alone is shown as far in as the last deck: unshuffled, all look alike.
            same_kind = (dealt.method, dealt.cards) == (self.method, self.setup.cards)
            self.deal(max(shown, 1) if same_kind and was_opened else 0)
        self.show_moment()

    def deal(self, shuffles: int = 0) -> None:
        self.player.load(self.history(), shuffles)

    def show_moment(self) -> None:
        """Whenever the deck has moved on, or another card is followed."""
        self.view.show_footer("  ·  ".join(self.footer()))

    def footer(self) -> list[str]:
        shuffles, method = self.player.shuffles, self.player.history.method
        if not shuffles:
            return [say("Not shuffled yet")]
        return [say("After {shuffles}", shuffles=method.amount(shuffles))]

    def settings(self) -> Sequence[Setting]:
        return [method_setting(self.method), shuffles_setting(self.method, self.player.shuffles)]
