"""The class's deck, kept as it was typed, so that a slip loses nothing."""

from dataclasses import dataclass, field

from mcdesk.errors import InputError
from mcdesk.shuffle.decks import Orders
from mcdesk.shuffle.real.order import Start, read_order, read_start
from mcdesk.shuffle.real.spelling import LANGUAGES, usual_language
from mcdesk.wording import say


@dataclass(frozen=True)
class TypedDeck:
    """The fields' names are keys in a saved lesson."""

    start: str = "ace-to-king"
    order: str = ""
    language: str = field(default_factory=usual_language)

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise InputError(
                say("Cards cannot be read in the language '{name}'.", name=self.language)
            )

    def read_start(self) -> Start:
        return read_start(self.start, self.language)

    def read_order(self) -> Orders:
        return read_order(self.order, self.read_start(), self.language)
