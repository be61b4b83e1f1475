"""How results become points."""

import math
from dataclasses import dataclass

from propcache import cached_property

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.wording import decimal, phrase, say

POINTS = Limit(phrase("The points for a game"), 0.0, 100.0)


@dataclass(frozen=True)
class Scoring:
    win: float = 1.0
    draw: float = 0.5
    loss: float = 0.0
    armageddon_bonus: float = 0.0  # above 0, a draw goes to Armageddon, whose winner gets this too

    def __post_init__(self) -> None:
        for points in (self.win, self.draw, self.loss, self.armageddon_bonus):
            if round(POINTS.check(points), 2) != points:
                raise InputError(
                    say("Points can have two decimals at most, not {points}.", points=points)
                )
        best_draw = round(self.draw + self.armageddon_bonus, 2)
        if not (self.loss <= self.draw and best_draw < self.win):
            raise InputError(
                say(
                    "A win must score more than a draw (with its Armageddon bonus), "
                    "and a draw at least as much as a loss."
                )
            )

    @property
    def armageddon(self) -> bool:
        return self.armageddon_bonus > 0

    @property
    def ladder(self) -> tuple[Result, ...]:
        """How a game over the board can end, from White's worst to best. Each is a rung."""
        draws = ARMAGEDDON_RESULTS[::-1] if self.armageddon else (Result.DRAW,)
        return (Result.BLACK_WINS, *draws, Result.WHITE_WINS)

    @property
    def rung_units(self) -> list[int]:
        """White's. Black's are the same in reverse."""
        return [self.units(result.white) for result in self.ladder]

    def units(self, outcome: Outcome) -> int:
        """The score in whole units, so that sums are exact: half points, in ordinary chess."""
        return self._hundredths[outcome] // self._hundredths_per_unit

    def in_units(self, points: float) -> int:
        """Refuses points that are no whole number of them."""
        units, rest = divmod(round(100 * points), self._hundredths_per_unit)
        if rest:
            raise InputError(
                say(
                    "Under these rules, points come in steps of {step}, so not {points}.",
                    step=decimal(self.points(1)),
                    points=decimal(points),
                )
            )
        return units

    def points(self, units: float) -> float:
        return units * self._hundredths_per_unit / 100

    @cached_property
    def _hundredths(self) -> dict[Outcome, int]:
        points = {
            Outcome.WIN: self.win,
            Outcome.FORFEIT_WIN: self.win,
            Outcome.ARMAGEDDON_WIN: self.draw + self.armageddon_bonus,
            Outcome.ARMAGEDDON_LOSS: self.draw,
            Outcome.DRAW: self.draw,
            Outcome.LOSS: self.loss,
            Outcome.FORFEIT_LOSS: 0,
        }
        return {outcome: round(100 * value) for outcome, value in points.items()}

    @cached_property
    def _hundredths_per_unit(self) -> int:
        return math.gcd(*self._hundredths.values())
