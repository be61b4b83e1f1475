"""Places that matter, under a name such as "Qualifies" or "Relegated"."""

from dataclasses import dataclass

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.player import check_label
from mcdesk.wording import phrase, say, say_count

PLACE = Limit(phrase("A place"), 1, 2000)
RANGES = Limit(phrase("The number of named ranges of places"), 0, 8)


@dataclass(frozen=True)
class PlaceRange:
    name: str
    first: int
    last: int
    from_bottom: bool = False  # then place 1 is the last, however many players enter

    def __post_init__(self) -> None:
        check_label(self.name)
        if PLACE.check(self.first) > PLACE.check(self.last):
            raise InputError(say("A range cannot run from place {first} to {last}.", **vars(self)))

    def among(self, players: int) -> range:
        """Its places, counted from 0 at the top."""
        places = range(players)[:: -1 if self.from_bottom else 1][self.first - 1 : self.last]
        return places[::-1] if self.from_bottom else places

    def in_words(self, players: int) -> str:
        if not (places := self.among(players)):
            return say("no place in a field of {players:,}", players=players)
        if places[0] == 0 and len(places) > 1:
            return say("the top {places}", places=len(places))
        return say_count(
            "place {first}",
            "places {first} to {last}",
            len(places),
            first=places[0] + 1,
            last=places[-1] + 1,
        )
