"""How results become points, and how ties are broken."""

import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.result import Outcome
from mcdesk.wording import phrase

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
                raise InputError(f"Points can have two decimals at most, not {points}.")
        best_draw = round(self.draw + self.armageddon_bonus, 2)
        if not (self.loss <= self.draw and best_draw < self.win):
            raise InputError(
                "A win must score more than a draw (with its Armageddon bonus), "
                "and a draw at least as much as a loss."
            )

    @property
    def armageddon(self) -> bool:
        return self.armageddon_bonus > 0

    def units(self, outcome: Outcome) -> int:
        """The score in whole units, so that sums are exact: half points, in ordinary chess."""
        return self._hundredths[outcome] // self._hundredths_per_unit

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


class TieBreak(Enum):
    """Valued by its code in FIDE's regulations, C.07."""

    DIRECT_ENCOUNTER = "de"
    SONNEBORN_BERGER = "sb"
    WINS = "win"
    GAMES_WON = "won"
    GAMES_WITH_BLACK = "bpg"
    WINS_WITH_BLACK = "bwg"
    KOYA = "ks"

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    TieBreak.DIRECT_ENCOUNTER: "Direct encounter",
    TieBreak.SONNEBORN_BERGER: "Sonneborn-Berger",
    TieBreak.WINS: "Wins",
    TieBreak.GAMES_WON: "Games won over the board",
    TieBreak.GAMES_WITH_BLACK: "Games with Black",
    TieBreak.WINS_WITH_BLACK: "Wins with Black",
    TieBreak.KOYA: "Koya",
}


class PlayOff(Enum):
    NONE = "none"
    RAPID_BLITZ_KNOCKOUT = "rapid-blitz-knockout"
    BLITZ_SUDDEN_DEATH = "blitz-sudden-death"
    BLITZ_ARMAGEDDON = "blitz-armageddon"


CLUB_TIEBREAKS = (TieBreak.DIRECT_ENCOUNTER, TieBreak.SONNEBORN_BERGER, TieBreak.WINS)


@dataclass(frozen=True)
class Rules:
    scoring: Scoring = Scoring()
    tiebreaks: tuple[TieBreak, ...] = CLUB_TIEBREAKS
    play_off: PlayOff = PlayOff.NONE  # for first place only
    play_off_after_tiebreaks: bool = False  # otherwise a tie on points is enough

    def __post_init__(self) -> None:
        if len(set(self.tiebreaks)) < len(self.tiebreaks):
            raise InputError("A tie-break can be listed only once.")


PRESETS = {
    "club": Rules(),
    "lots": Rules(tiebreaks=()),
    "candidates": Rules(
        tiebreaks=(TieBreak.SONNEBORN_BERGER, TieBreak.WINS, TieBreak.DIRECT_ENCOUNTER),
        play_off=PlayOff.RAPID_BLITZ_KNOCKOUT,
    ),
    "tata": Rules(play_off=PlayOff.BLITZ_SUDDEN_DEATH),
    "norway": Rules(Scoring(3.0, 1.0, 0.0, 0.5), play_off=PlayOff.BLITZ_ARMAGEDDON),
    "three-points": Rules(Scoring(3.0, 1.0, 0.0)),
}
