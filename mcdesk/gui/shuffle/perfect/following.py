"""One card through perfect shuffles: its path, and the trick that steers the top card."""

from collections.abc import Sequence

from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shared.fields import WholeField, whole_field
from mcdesk.gui.shuffle.controls import limit_quietly, row
from mcdesk.gui.shuffle.deck.view import DeckView
from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.perfect.sums import PathSums
from mcdesk.gui.shuffle.perfect.weaving import WeavingStep, kind_box
from mcdesk.shuffle.cards import name_of
from mcdesk.shuffle.decks import CARDS
from mcdesk.shuffle.methods.faro import Faro, position_limit, top_card_to
from mcdesk.wording import phrase, say, say_count

LONGEST_PATH = 8  # positions in the footer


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

    def add_position_box(self, name: str, title: str) -> WholeField:
        box = self.inputs.bind(name, whole_field(position_limit(CARDS.high), 0))
        self.player.controls.insertLayout(0, row(title, box))
        return box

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
        shuffles = ", ".join(say("In") if faro.inward else say("Out") for faro in self.faros)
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
            Setting("after_shuffles", shuffles, done),
        ]
