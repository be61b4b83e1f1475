"""A player, and what to call them where space is short."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import phrase

RATING = Limit(phrase("A rating"), 100, 4000)
ADJUSTMENT = Limit(phrase("A form adjustment"), -500, 500)
LONGEST_NAME = 100


@dataclass(frozen=True)
class Player:
    name: str
    rating: int | None = None
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    adjustment: int = 0  # the user's view of recent form, in rating points
    withdrawn: bool = False

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("A player needs a name.")
        if len(self.name) > LONGEST_NAME:
            raise InputError(f"'{self.name[:30]}…' is longer than {LONGEST_NAME} characters.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in self.name):
            raise InputError(f"The name {self.name!r} has a line break or a control character.")
        for rating in (self.rating, self.rapid_rating, self.blitz_rating):
            if rating is not None:
                RATING.check(rating)
        ADJUSTMENT.check(self.adjustment)


def short_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The family name where a comma marks it and no one shares it. 'Wei, Yi' stays whole."""
    short = [
        name.replace(",", "") if len(name) <= len("Wei, Yi") else name.split(",")[0]
        for name in (player.name for player in players)
    ]
    uses = Counter(short)
    return tuple(
        name if name and uses[name] == 1 else player.name
        for name, player in zip(short, players, strict=True)
    )
