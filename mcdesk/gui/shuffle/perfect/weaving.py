"""Perfect shuffles on the table: the deck's return, one card's path, and the top card's trick."""

from collections.abc import Callable, Iterable, Sequence

from mcdesk.gui.shared.fields import WholeField, whole_field
from mcdesk.gui.shared.settings import Setting
from mcdesk.gui.shuffle.controls import OptionBox, limit_quietly, row
from mcdesk.gui.shuffle.deck.step import DeckStep
from mcdesk.gui.shuffle.deck.strips import Strips
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.perfect.sums import PathSums
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.history import DeckHistory, woven_history
from mcdesk.shuffle.methods.faro import Faro, position_limit, top_card_to
from mcdesk.shuffle.sentences import NO_CHANCE, restored_sentence
from mcdesk.wording import phrase, say, say_count

ROUND_COUNT = 20
LONGEST_PATH = 8  # positions in the footer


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

    def add_position_box(self, name: str, title: str) -> WholeField:
        box = self.inputs.bind(name, whole_field(position_limit(CARDS.high), 0))
        self.player.controls.insertLayout(0, row(title, box))
        return box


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


class FollowingStep(WeavingStep):
    """It writes down the sum that takes one card to each next position."""

    def __init__(self, inputs: PageInputs, view: DeckView, sums: PathSums) -> None:
        super().__init__(inputs, view)
        self.sums = sums
        self.add(self.sums, 3)
        self.sums.picked.connect(self.player.seek)

    @property
    def card(self) -> int:
        return 0

    def show_moment(self) -> None:
        history, faros = self.player.history, self.faros
        if (history.cards, history.shuffles) != (self.setup.cards, len(faros)):
            return  # the deck is still being dealt
        self.view.followed = self.card
        known = self.player.shuffles if self.predicting else len(faros)
        self.sums.show_path(faros[:known], history.cards, self.card, self.player.shuffles)
        super().show_moment()

    def footer(self) -> list[str]:
        history, shuffles = self.player.history, self.player.shuffles
        path = [str(history.position(self.card, k)) for k in range(shuffles + 1)[-LONGEST_PATH:]]
        card = name_of(self.card, history.cards)
        return [say("The {card} is at {path}", card=card, path=" → ".join(path))]


class OneCardsPath(FollowingStep):
    question = phrase("Positions count from 0 at the top. What rule takes a card to its next one?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(can_follow=True), PathSums())
        self.position_box = self.add_position_box("followed_position", say("From position"))
        self.player.controls.insertWidget(0, kind_box(inputs))
        self.view.followed_changed.disconnect(self.show_moment)
        self.view.followed_changed.connect(self._follow_clicked_card)

    @property
    def card(self) -> int:
        return min(self.setup.followed_position, self.setup.cards - 1)

    def refresh(self) -> None:
        limit_quietly(self.position_box, self.setup.cards - 1)
        super().refresh()

    def headline(self) -> str:
        if self.method.inward:
            return say("An in-shuffle doubles a card's position, and adds 1")
        return say("An out-shuffle doubles a card's position")

    def words(self) -> str:
        return say(
            "Count from 0 at the top. Each card above ours gets a new neighbour, so its position "
            "doubles. If that is past the bottom, take off {modulus}.",
            modulus=self.method.modulus(self.setup.cards),
        )

    def _follow_clicked_card(self) -> None:
        if self.view.followed is not None:
            self.position_box.setValue(self.view.followed)
        self.show_moment()


class TopCardAnywhere(FollowingStep):
    question = phrase("Which in- and out-shuffles bring the top card to this position?")

    def __init__(self, inputs: PageInputs) -> None:
        super().__init__(inputs, DeckView(), PathSums(in_binary=True))
        self.position_box = self.add_position_box("wanted_position", say("To position"))

    @property
    def position(self) -> int:
        return min(self.setup.wanted_position, self.setup.cards - 1)

    @property
    def faros(self) -> list[Faro]:
        return top_card_to(self.position, self.setup.cards)

    def refresh(self) -> None:
        limit_quietly(self.position_box, self.setup.cards - 1)
        super().refresh()

    def headline(self) -> str:
        if not self.faros:
            return say("The top card is at position 0 already")
        shuffles = ", ".join(say("in") if faro.inward else say("out") for faro in self.faros)
        return say(
            "{place} is {place:b} in binary: {shuffles}", place=self.position, shuffles=shuffles
        )

    def words(self) -> str:
        return say(
            "A magician's trick. An out-shuffle doubles the position, which writes a 0 behind it "
            "in binary. An in-shuffle writes a 1."
        )

    def settings(self) -> Sequence[Setting]:
        place, shuffles = self.position, self.player.shuffles
        done = say_count("{count} perfect shuffle", "{count} perfect shuffles", shuffles)
        return [
            Setting("position", place, say("To position {place}", place=place)),
            Setting("shuffles", shuffles, done),
        ]
