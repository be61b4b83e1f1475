"""A player, and what to call them where space is short."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.models.settings import Speed
from mcdesk.wording import listed, phrase, say

RATING = Limit(phrase("A rating"), 100, 4000)
ADJUSTMENT = Limit(phrase("A form adjustment"), -500, 500)
FIDE_ID = Limit(phrase("A FIDE id"), 1, 10**11 - 1)
BIRTH_YEAR = Limit(phrase("A year of birth"), 1700, 2200)
K_FACTOR = Limit(phrase("A K factor"), 1, 100)
START_POINTS = Limit(phrase("The points that a player starts with"), -1000.0, 1000.0)
LONGEST_NAME = 100
LONGEST_LABEL = 30
TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")


class Sex(Enum):
    MALE = "m"
    FEMALE = "f"


@dataclass(frozen=True)
class Player:
    name: str
    rating: int | None = None
    rapid_rating: int | None = None
    blitz_rating: int | None = None
    adjustment: int = 0  # the user's view of recent form, in rating points
    withdrawn: bool = False
    improving: bool = False  # a junior or a provisional rating, so the rating says less
    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None  # three capitals
    birth_year: int | None = None
    sex: Sex | None = None
    k_factor: int | None = None
    start_points: float = 0.0  # carried over, or below zero a penalty
    other_names: tuple[str, ...] = ()  # that the user has matched with this one, for updates

    def __post_init__(self) -> None:
        if problem := self._problem():
            raise InputError(problem)
        for limit, value in (
            *((RATING, each) for each in (self.rating, self.rapid_rating, self.blitz_rating)),
            (ADJUSTMENT, self.adjustment),
            (FIDE_ID, self.fide_id),
            (BIRTH_YEAR, self.birth_year),
            (K_FACTOR, self.k_factor),
        ):
            if value is not None:
                limit.check(value)
        START_POINTS.check(self.start_points)

    def rating_at(self, speed: Speed) -> int | None:
        """A classical rating stands in for a missing rapid or blitz one, but not the other way."""
        if speed is Speed.CLASSICAL:
            return self.rating
        return (self.rapid_rating if speed is Speed.RAPID else self.blitz_rating) or self.rating

    def _problem(self) -> str | None:
        name = self.name
        if not name.strip():
            return say("A player needs a name.")
        if len(name) > LONGEST_NAME:
            return say(
                "'{name}…' is longer than {most} characters.", name=name[:30], most=LONGEST_NAME
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            return say("The name {name!r} has a line break or a control character.", name=name)
        if self.title not in (None, *TITLES):
            return say("A title is one of {titles}.", titles=listed(TITLES, "or"))
        if self.federation is not None and not re.fullmatch("[A-Z]{3}", self.federation):
            return say("A federation is three capitals, such as NED.")
        return None


def check_label(name: str) -> None:
    """The name of a prize group or of a range of places, which must fit a heading."""
    if not name.strip() or len(name) > LONGEST_LABEL or not name.isprintable():
        raise InputError(say("It needs a name, of {most} characters at most.", most=LONGEST_LABEL))


def by_rating(players: Sequence[Player]) -> list[int]:
    """Their indices, from the highest rating down. Equals stay as they are listed."""
    return sorted(range(len(players)), key=lambda player: -(players[player].rating or 0))


def short_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The family name where a comma marks it and no one shares it. 'Wei, Yi' stays whole."""
    return _shortened(tuple(player.name for player in players))


@lru_cache(maxsize=8)  # every result makes a new tournament, with the same names
def _shortened(names: tuple[str, ...]) -> tuple[str, ...]:
    short = [_short_name(name) for name in names]
    uses = Counter(short)
    return tuple(
        each if each and uses[each] == 1 else name for each, name in zip(short, names, strict=True)
    )


def _short_name(name: str) -> str:
    family, _, given = (part.strip() for part in name.partition(","))
    is_a_word = len(given) > 1 and given.isalpha()  # and no initial, as in So,W
    return f"{family} {given}" if is_a_word and len(family + given) <= len("WeiYi") else family
