"""The money to be won: a main list, and lists for groups of players."""

from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.player import BIRTH_YEAR, RATING, Sex, check_label
from mcdesk.wording import decimal, number, phrase, say

AMOUNT = Limit(phrase("A prize"), 0.0, 1e10)
PRIZES = Limit(phrase("The number of prizes in a list"), 0, 2000)
GROUPS = Limit(phrase("The number of prize groups"), 0, 30)
RATING_BOUND = Limit(phrase("A group's rating limit"), 1, RATING.high)
LONGEST_CURRENCY = 5


class Sharing(Enum):
    """What players get who are level on points."""

    EQUAL = "equal"
    HORT = "hort"
    TIE_BREAK = "tie-break"

    @property
    def title(self) -> str:
        return say(_SHARING_TITLES[self])


_SHARING_TITLES = {
    Sharing.EQUAL: phrase("Shared equally"),
    Sharing.HORT: phrase("Half shared, half by tie-break (Hort)"),
    Sharing.TIE_BREAK: phrase("By tie-break"),
}


@dataclass(frozen=True)
class PrizeGroup:
    """For the players who meet all its conditions. An unrated player counts as rated 0."""

    name: str
    amounts: tuple[float, ...] = ()
    rated_from: int | None = None
    rated_below: int | None = None
    born_from: int | None = None
    born_until: int | None = None
    sex: Sex | None = None

    def __post_init__(self) -> None:
        check_label(self.name)
        _check_amounts(self.amounts)
        for limit, values in (
            (RATING_BOUND, (self.rated_from, self.rated_below)),
            (BIRTH_YEAR, (self.born_from, self.born_until)),
        ):
            for value in values:
                if value is not None:
                    limit.check(value)
        if not (self._ratings and self._years):
            raise InputError(say("Nobody can be within the limits of {group}.", group=self.name))

    @property
    def goes_by_age(self) -> bool:
        return bool(self.born_from or self.born_until)

    def admits(self, rating: int | None, birth_year: int | None, sex: Sex | None) -> bool:
        is_of_age = not self.goes_by_age or (birth_year or 0) in self._years
        return (rating or 0) in self._ratings and is_of_age and self.sex in (None, sex)

    @property
    def _ratings(self) -> range:
        return range(self.rated_from or 0, self.rated_below or RATING.high + 1)

    @property
    def _years(self) -> range:
        return range(self.born_from or BIRTH_YEAR.low, (self.born_until or BIRTH_YEAR.high) + 1)


@dataclass(frozen=True)
class Prizes:
    amounts: tuple[float, ...] = ()  # of the main list, from first place down
    sharing: Sharing = Sharing.EQUAL
    groups: tuple[PrizeGroup, ...] = ()
    currency: str = ""

    def __post_init__(self) -> None:
        _check_amounts(self.amounts)
        GROUPS.check(len(self.groups))
        if len({group.name.casefold() for group in self.groups}) < len(self.groups):
            raise InputError(say("Each prize group needs a name of its own."))
        if len(self.currency) > LONGEST_CURRENCY or not self.currency.isprintable():
            raise InputError(say("A currency is a sign or a short code, such as € or CHF."))

    @property
    def lists(self) -> list[tuple[float, ...]]:
        """The main list and then each group's, without places that pay nothing."""
        listed = (self.amounts, *(group.amounts for group in self.groups))
        return [tuple(filter(None, amounts)) for amounts in listed]

    @property
    def are_offered(self) -> bool:
        return any(self.lists)

    @property
    def largest(self) -> float:
        return max((amounts[0] for amounts in self.lists if amounts), default=0)

    def in_words(self, amount: float) -> str:
        """With cents only where there are any."""
        figure = number(amount, ",.0f" if round(amount, 2) % 1 == 0 else ",.2f")
        if not self.currency:
            return figure
        if self.currency[-1].isalpha():
            return say("{currency} {amount}", currency=self.currency, amount=figure)
        return say("{currency}{amount}", currency=self.currency, amount=figure)


def _check_amounts(amounts: tuple[float, ...]) -> None:
    PRIZES.check(len(amounts))
    for amount in amounts:
        AMOUNT.check(amount)
    for before, amount in pairwise(amounts):
        if amount > before:
            raise InputError(
                say(
                    "Prizes go from the largest down, but {amount} comes after {before}.",
                    amount=decimal(amount),
                    before=decimal(before),
                )
            )
