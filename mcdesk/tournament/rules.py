"""How results become points, and how ties are broken."""

import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.wording import phrase, say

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
    BUCHHOLZ = "bh"
    BUCHHOLZ_CUT_1 = "bh-c1"
    BUCHHOLZ_CUT_2 = "bh-c2"
    BUCHHOLZ_MEDIAN = "bh-m1"
    SONNEBORN_BERGER_CUT_1 = "sb-c1"
    FORE_BUCHHOLZ = "fb"
    OPPONENTS_BUCHHOLZ = "aob"
    OPPONENTS_RATING = "aro"
    OPPONENTS_RATING_CUT_1 = "aro-c1"
    PERFORMANCE = "tpr"
    PROGRESSIVE_SCORE = "ps"

    @property
    def code(self) -> str:
        """The same in every language."""
        return self.value.upper()

    @property
    def title(self) -> str:
        return say(_TITLES[self])


_TITLES = {
    TieBreak.DIRECT_ENCOUNTER: phrase("Direct encounter"),
    TieBreak.SONNEBORN_BERGER: phrase("Sonneborn-Berger"),
    TieBreak.WINS: phrase("Wins"),
    TieBreak.GAMES_WON: phrase("Games won over the board"),
    TieBreak.GAMES_WITH_BLACK: phrase("Games with Black"),
    TieBreak.WINS_WITH_BLACK: phrase("Wins with Black"),
    TieBreak.KOYA: phrase("Koya"),
    TieBreak.BUCHHOLZ: phrase("Buchholz"),
    TieBreak.BUCHHOLZ_CUT_1: phrase("Buchholz Cut 1"),
    TieBreak.BUCHHOLZ_CUT_2: phrase("Buchholz Cut 2"),
    TieBreak.BUCHHOLZ_MEDIAN: phrase("Median Buchholz"),
    TieBreak.SONNEBORN_BERGER_CUT_1: phrase("Sonneborn-Berger Cut 1"),
    TieBreak.FORE_BUCHHOLZ: phrase("Fore Buchholz"),
    TieBreak.OPPONENTS_BUCHHOLZ: phrase("Opponents' average Buchholz"),
    TieBreak.OPPONENTS_RATING: phrase("Opponents' average rating"),
    TieBreak.OPPONENTS_RATING_CUT_1: phrase("Opponents' average rating Cut 1"),
    TieBreak.PERFORMANCE: phrase("Performance rating"),
    TieBreak.PROGRESSIVE_SCORE: phrase("Progressive score"),
}


class PlayOff(Enum):
    NONE = "none"
    RAPID_BLITZ_KNOCKOUT = "rapid-blitz-knockout"
    BLITZ_SUDDEN_DEATH = "blitz-sudden-death"
    BLITZ_ARMAGEDDON = "blitz-armageddon"

    @property
    def title(self) -> str:
        return say(_PLAY_OFF_TITLES[self])


_PLAY_OFF_TITLES = {
    PlayOff.NONE: phrase("No play-off"),
    PlayOff.RAPID_BLITZ_KNOCKOUT: phrase("Rapid, then blitz, then knockout blitz"),
    PlayOff.BLITZ_SUDDEN_DEATH: phrase("Blitz, then sudden death"),
    PlayOff.BLITZ_ARMAGEDDON: phrase("Blitz, then Armageddon"),
}


CLUB_TIEBREAKS = (TieBreak.DIRECT_ENCOUNTER, TieBreak.SONNEBORN_BERGER, TieBreak.WINS)


@dataclass(frozen=True)
class Rules:
    scoring: Scoring = Scoring()
    tiebreaks: tuple[TieBreak, ...] = CLUB_TIEBREAKS
    play_off: PlayOff = PlayOff.NONE  # for first place only
    play_off_after_tiebreaks: bool = False  # otherwise a tie on points is enough
    unknown_tiebreak: str = ""  # one that the event states after `tiebreaks`, and mcdesk lacks

    def __post_init__(self) -> None:
        if len(set(self.tiebreaks)) < len(self.tiebreaks):
            raise InputError(say("A tie-break can be listed only once."))


def _order(codes: str) -> tuple[TieBreak, ...]:
    return tuple(map(TieBreak, codes.split()))


PRESETS = {
    "club": Rules(),
    "lots": Rules(tiebreaks=()),
    "candidates": Rules(
        tiebreaks=_order("sb win de"),
        play_off=PlayOff.RAPID_BLITZ_KNOCKOUT,
    ),
    "tata": Rules(play_off=PlayOff.BLITZ_SUDDEN_DEATH),
    "norway": Rules(Scoring(3.0, 1.0, 0.0, 0.5), play_off=PlayOff.BLITZ_ARMAGEDDON),
    "three-points": Rules(Scoring(3.0, 1.0, 0.0)),
    "swiss": Rules(tiebreaks=_order("bh-c1 bh sb ps de win bwg")),
    "grand-swiss": Rules(tiebreaks=_order("aro-c1 bh-c1 bh de")),
    "world-rapid": Rules(
        tiebreaks=_order("bh-c1 bh aro-c1 de"), play_off=PlayOff.BLITZ_SUDDEN_DEATH
    ),
}
