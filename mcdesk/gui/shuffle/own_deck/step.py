"""What the steps of Your deck share: the deck as it was typed."""

from collections.abc import Sequence
from dataclasses import replace

from mcdesk.errors import InputError
from mcdesk.gui.shared.charts.settings import Setting
from mcdesk.gui.shuffle.step_picture import StepPicture, cards_setting
from mcdesk.shuffle.cards import USUAL_STARTS, Card
from mcdesk.shuffle.decks import Orders
from mcdesk.shuffle.real.order import Start
from mcdesk.shuffle.real.typed_deck import TypedDeck
from mcdesk.wording import say


class OwnDeckStep(StepPicture):
    @property
    def typed(self) -> TypedDeck:
        return self.inputs.lesson.part(TypedDeck)

    def keep(self, **fields: str) -> None:
        self.inputs.lesson.keep(replace(self.typed, **fields))

    def start(self) -> tuple[Start, str]:
        """The starting order, or none and the reason."""
        try:
            return self.typed.read_start(), ""
        except InputError as error:
            return (), str(error)

    def order(self) -> tuple[Orders | None, str]:
        """The shuffled order, or none and the reason."""
        if problem := self.start()[1]:
            return None, say("The starting order is not right yet. {problem}", problem=problem)
        try:
            return self.typed.read_order(), ""
        except InputError as error:
            return None, str(error)

    def pack(self) -> tuple[Card, ...]:
        return tuple(
            entry if isinstance(entry, Card) else Card(str(entry), "") for entry in self.start()[0]
        )

    def status(self) -> str:
        return say("A deck that was shuffled by hand. The chances are exact")

    def export_settings(self) -> Sequence[Setting]:
        usual, pack = USUAL_STARTS.get(self.typed.start), self.pack()
        start = say(usual.title) if usual else " ".join(card.name for card in pack)
        return [
            cards_setting(len(pack)),
            Setting("start", self.typed.start, say("Starting order: {order}", order=start)),
        ]
