"""The user's choices about the model."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum

from mcdesk.limits import Limit
from mcdesk.wording import phrase, say

DRAW_RATE = Limit(phrase("The draw rate"), 0.0, 0.99)
WHITE_ADVANTAGE = Limit(phrase("White's advantage in rating points"), -400.0, 400.0)
ARMAGEDDON_CHANCE = Limit(phrase("White's chance in an Armageddon"), 0.01, 0.99)


class ModelKind(Enum):
    CALIBRATED = "calibrated"
    SIMPLE = "simple"


class Speed(Enum):
    CLASSICAL = "classical"
    RAPID = "rapid"
    BLITZ = "blitz"

    @property
    def label(self) -> str:
        return say(_LABELS[self])

    @property
    def in_a_sentence(self) -> str:
        return say(_IN_A_SENTENCE[self])


class RatingList(Enum):
    """Below 2000, a rating point is worth more on some lists than on others."""

    FIDE = "fide"
    FIDE_BEFORE_2024 = "fide-before-2024"  # in March 2024, FIDE squeezed 1000-2000 into 1400-2000
    NATIONAL = "national"

    @property
    def label(self) -> str:
        return say(_LABELS[self])

    @property
    def in_a_sentence(self) -> str:
        return say(_IN_A_SENTENCE[self])


class Factor(StrEnum):
    """A part of the calibrated model that can be switched off."""

    RATINGS = "ratings"
    COLOUR = "colour"
    DRAWS_BY_LEVEL = "draws-by-level"
    ADJUSTMENTS = "adjustments"
    FORM = "form"
    DRAW_HABITS = "draw-habits"
    HEAD_TO_HEAD = "head-to-head"
    UNCERTAINTY = "uncertainty"

    @property
    def label(self) -> str:
        return say(_LABELS[self])


_IN_A_SENTENCE = {
    Speed.CLASSICAL: phrase("classical"),
    Speed.RAPID: phrase("rapid"),
    Speed.BLITZ: phrase("blitz"),
    RatingList.FIDE: phrase("FIDE"),
    RatingList.FIDE_BEFORE_2024: phrase("FIDE, before March 2024"),
    RatingList.NATIONAL: phrase("national or club"),
}
_LABELS = {
    Speed.CLASSICAL: phrase("Classical"),
    Speed.RAPID: phrase("Rapid"),
    Speed.BLITZ: phrase("Blitz"),
    RatingList.FIDE: phrase("FIDE"),
    RatingList.FIDE_BEFORE_2024: phrase("FIDE, before March 2024"),
    RatingList.NATIONAL: phrase("National or club"),
    Factor.RATINGS: phrase("Ratings"),
    Factor.COLOUR: phrase("Colour"),
    Factor.DRAWS_BY_LEVEL: phrase("Draws by level of play"),
    Factor.ADJUSTMENTS: phrase("Your form adjustments"),
    Factor.FORM: phrase("Form in this event"),
    Factor.DRAW_HABITS: phrase("Draw habits in this event"),
    Factor.HEAD_TO_HEAD: phrase("Earlier head-to-head"),
    Factor.UNCERTAINTY: phrase("Uncertain strength"),
}


@dataclass(frozen=True)
class ModelSettings:
    kind: ModelKind = ModelKind.CALIBRATED
    draw_rate: float | None = None  # between equals; None leaves it to the model
    white_advantage: float | None = None  # likewise
    switched_off: frozenset[Factor] = frozenset()
    rapid_draw_rate: float | None = None  # likewise, in a play-off
    blitz_draw_rate: float | None = None
    armageddon_white_chance: float = 0.5  # between equals; an assumption
    speed: Speed = Speed.CLASSICAL
    rating_list: RatingList = RatingList.FIDE

    def __post_init__(self) -> None:
        for rate in (self.draw_rate, self.rapid_draw_rate, self.blitz_draw_rate):
            DRAW_RATE.check(rate or 0)
        WHITE_ADVANTAGE.check(self.white_advantage or 0)
        ARMAGEDDON_CHANCE.check(self.armageddon_white_chance)

    def play_off_draw_rate(self, speed: Speed) -> float | None:
        rates = {Speed.RAPID: self.rapid_draw_rate, Speed.BLITZ: self.blitz_draw_rate}
        return rates.get(speed, self.draw_rate)

    def for_event_of(self, other: "ModelSettings") -> "ModelSettings":
        """These choices, with the speed and the rating list that are facts of another event."""
        return replace(self, speed=other.speed, rating_list=other.rating_list)

    def weighs(self, factor: Factor) -> bool:
        return factor not in self.switched_off
