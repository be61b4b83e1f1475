"""The columns beside the chance to win: ranges of places, prizes, norms and rating.

A stale forecast may be of other ranges or prizes. Then a column is empty.
"""

import math
from dataclasses import dataclass

from mcdesk.formats.report.goals.rating_columns import RatingColumn, rating_columns
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.place_range import PlaceRange
from mcdesk.tournament.prizes import Prizes
from mcdesk.tournament.questions.chance import Chance
from mcdesk.tournament.questions.places import in_range
from mcdesk.tournament.questions.prize_money import PrizeChances, prize_chances
from mcdesk.tournament.ranking.pay_out import is_paid_out
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import say

MEANINGFUL_DIGITS = 3


@dataclass(frozen=True)
class RangeColumn:
    named: PlaceRange
    players: int
    sample = ">99.9%"  # as wide as its widest text

    @property
    def key(self) -> str:
        return f"range_{self.named.name}"

    @property
    def title(self) -> str:
        return self.named.name

    @property
    def meaning(self) -> str:
        places = self.named.in_words(self.players)
        return say("{name}: the chance of finishing in {places}.", name=self.title, places=places)

    def value(self, forecast: Forecast, player: int) -> float | None:
        return in_range(forecast, self.named, player).value

    def text(self, forecast: Forecast, player: int) -> str:
        return in_range(forecast, self.named, player).text

    def details(self, forecast: Forecast, player: int) -> str:
        return _basis(in_range(forecast, self.named, player))


@dataclass(frozen=True)
class PrizeColumn:
    prizes: Prizes
    key = "prize_chance"

    @property
    def sample(self) -> str:
        return ">99.9%"

    @property
    def title(self) -> str:
        return say("Prize")

    @property
    def meaning(self) -> str:
        return say("Prize: the chance of a prize, or of a share of one.")

    def value(self, forecast: Forecast, player: int) -> float | None:
        return own.chance.value if (own := self._of(forecast, player)) else None

    def text(self, forecast: Forecast, player: int) -> str:
        return own.chance.text if (own := self._of(forecast, player)) else ""

    def details(self, forecast: Forecast, player: int) -> str:
        if not (own := self._of(forecast, player)):
            return ""
        return "\n".join([*chances_by_list(forecast, own), _basis(own.chance)])

    def _of(self, forecast: Forecast, player: int) -> PrizeChances | None:
        is_current = forecast.tournament.prizes == self.prizes
        return prize_chances(forecast, player) if is_current else None


@dataclass(frozen=True)
class MoneyColumn(PrizeColumn):
    key = "expected_prize"

    @property
    def sample(self) -> str:
        return self.prizes.in_words(self.prizes.largest // 1)

    @property
    def title(self) -> str:
        return say("Money")

    @property
    def meaning(self) -> str:
        return say("Money: the prize money, on average over all that can still happen.")

    def value(self, forecast: Forecast, player: int) -> float | None:
        return own.expected if (own := self._of(forecast, player)) else None

    def text(self, forecast: Forecast, player: int) -> str:
        own = self._of(forecast, player)
        return expected_in_words(self.prizes, own.expected) if own else ""

    def details(self, forecast: Forecast, player: int) -> str:
        return self.meaning


@dataclass(frozen=True)
class PayOutColumn(MoneyColumn):
    """Once all is decided."""

    @property
    def sample(self) -> str:
        return self.prizes.in_words(self.prizes.largest // 1 + 0.25)

    @property
    def title(self) -> str:
        return say("Prize")

    @property
    def meaning(self) -> str:
        return say("Prize: the exact pay-out.")

    def text(self, forecast: Forecast, player: int) -> str:
        money = self.value(forecast, player) if is_paid_out(forecast.tournament) else None
        return self.prizes.in_words(money) if money else ""

    def details(self, forecast: Forecast, player: int) -> str:
        own = self._of(forecast, player)
        paying = zip(list_names(self.prizes), own.by_list, strict=True) if own else ()
        return next((name for name, chance in paying if chance.value), "")


GoalColumn = RangeColumn | PrizeColumn | RatingColumn


def goal_columns(tournament: Tournament) -> tuple[GoalColumn, ...]:
    prizes, money = tournament.prizes, list[GoalColumn]()
    if prizes.are_offered:
        is_over = is_paid_out(tournament)
        money += [PayOutColumn(prizes)] if is_over else [PrizeColumn(prizes), MoneyColumn(prizes)]
    ranges = (RangeColumn(named, len(tournament.players)) for named in tournament.ranges)
    return (*ranges, *money, *rating_columns(tournament))


def expected_in_words(prizes: Prizes, money: float) -> str:
    """An average is worth three digits, and no cents."""
    if 0 < money < 0.5:
        return "<" + prizes.in_words(1)
    digits = MEANINGFUL_DIGITS - 1 - math.floor(math.log10(money or 1))
    return prizes.in_words(round(money, min(digits, 0)))


def list_names(prizes: Prizes) -> list[str]:
    return [say("Main list"), *(group.name for group in prizes.groups)]


def chances_by_list(forecast: Forecast, own: PrizeChances) -> list[str]:
    """Empty where there is only the main list."""
    names = list_names(forecast.tournament.prizes)
    return [
        say("{list}: {chance}", list=name, chance=chance.text)
        for name, chance in zip(names, own.by_list, strict=True)
        if chance.value and len(names) > 1
    ]


def _basis(chance: Chance) -> str:
    if chance.is_proven:
        return say("This is proven for any results over the board.")
    if chance.is_exact:
        return say("Worked out from the model's odds, without sampling.")
    return say("Estimated from simulated tournaments.")
