"""How results become points, and how ties are broken."""

import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import ARMAGEDDON_RESULTS, Outcome, Result
from mcdesk.wording import decimal, phrase, say

POINTS = Limit(phrase("The points for a game"), 0.0, 100.0)
STAGE_CYCLES = Limit(phrase("The number of cycles in a stage"), 1, 100)
MINI_MATCHES = Limit(phrase("The number of tie-break matches"), 0, 10)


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


@dataclass(frozen=True)
class Stage:
    """A part of an event with its own speed and points. Each pair meets `cycles` times in it."""

    speed: Speed
    scoring: Scoring
    cycles: int = 1

    def __post_init__(self) -> None:
        STAGE_CYCLES.check(self.cycles)


@dataclass(frozen=True)
class MiniMatch:
    """One part of the ladder that a level match climbs."""

    games: int
    speed: Speed

    def __post_init__(self) -> None:
        MATCH_GAMES.check(self.games)


class Decider(Enum):
    """What ends a match that is level after the whole ladder."""

    LOTS = "lots"
    SUDDEN_DEATH = "sudden-death"
    ARMAGEDDON = "armageddon"

    @property
    def title(self) -> str:
        return say(_DECIDER_TITLES[self])


_DECIDER_TITLES = {
    Decider.LOTS: phrase("Lots"),
    Decider.SUDDEN_DEATH: phrase("Blitz until someone wins"),
    Decider.ARMAGEDDON: phrase("Armageddon"),
}

CLUB_TIEBREAKS = (TieBreak.DIRECT_ENCOUNTER, TieBreak.SONNEBORN_BERGER, TieBreak.WINS)


@dataclass(frozen=True)
class Rules:
    scoring: Scoring = Scoring()
    tiebreaks: tuple[TieBreak, ...] = CLUB_TIEBREAKS
    play_off: PlayOff = PlayOff.NONE  # for first place only
    play_off_after_tiebreaks: bool = False  # otherwise a tie on points is enough
    unknown_tiebreak: str = ""  # one that the event states after `tiebreaks`, and mcdesk lacks
    stages: tuple[Stage, ...] = ()  # the last takes any further games
    # Of knockouts and matches.
    match_games: int | None = None  # where the bracket gives no length of its own
    match_tiebreaks: tuple[MiniMatch, ...] = ()
    match_decider: Decider = Decider.LOTS

    def __post_init__(self) -> None:
        for stage in self.stages:
            if stage.scoring.armageddon != self.scoring.armageddon:
                raise InputError(say("Either every stage has Armageddon, or none has."))
            for outcome in Outcome:
                self.units_in(stage, outcome)
        MATCH_GAMES.check(self.match_games or 1)
        MINI_MATCHES.check(len(self.match_tiebreaks))
        if len(set(self.tiebreaks)) < len(self.tiebreaks):
            raise InputError(say("A tie-break can be listed only once."))

    @property
    def plays_off_on_points(self) -> bool:
        """Whether all who share the top score meet in a play-off, whatever their tie-breaks."""
        return self.play_off is not PlayOff.NONE and not self.play_off_after_tiebreaks

    def units_in(self, stage: Stage | None, outcome: Outcome) -> int:
        """In the units of the event's own scoring, which must be fine enough for every stage."""
        own = stage.scoring if stage else self.scoring
        return self.scoring.in_units(own.points(own.units(outcome)))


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
    "rapid-and-blitz": Rules(
        play_off=PlayOff.BLITZ_SUDDEN_DEATH,
        stages=(
            Stage(Speed.RAPID, Scoring(2.0, 1.0, 0.0)),
            Stage(Speed.BLITZ, Scoring(), cycles=2),
        ),
    ),
    "world-cup": Rules(
        tiebreaks=(),
        match_games=2,
        match_tiebreaks=(*[MiniMatch(2, Speed.RAPID)] * 2, *[MiniMatch(2, Speed.BLITZ)] * 2),
        match_decider=Decider.ARMAGEDDON,
    ),
    "title-match": Rules(
        tiebreaks=(),
        match_games=14,
        match_tiebreaks=(
            MiniMatch(4, Speed.RAPID),
            MiniMatch(2, Speed.RAPID),
            MiniMatch(2, Speed.BLITZ),
        ),
        match_decider=Decider.SUDDEN_DEATH,
    ),
}
