"""An event's rules: its scoring and stages, and how ties are broken or played off."""

from dataclasses import dataclass
from enum import Enum

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.tournament.bracket import MATCH_GAMES
from mcdesk.tournament.models.settings import Speed
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.scoring import Scoring
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.wording import phrase, say

STAGE_CYCLES = Limit(phrase("The number of cycles in a stage"), 1, 100)
MINI_MATCHES = Limit(phrase("The number of tie-break matches"), 0, 10)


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
