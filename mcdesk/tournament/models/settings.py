"""The user's choices about the model."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from mcdesk.limits import Limit
from mcdesk.wording import phrase

DRAW_RATE = Limit(phrase("The draw rate"), 0.0, 0.99)
WHITE_ADVANTAGE = Limit(phrase("White's advantage in rating points"), -400.0, 400.0)
ARMAGEDDON_CHANCE = Limit(phrase("White's chance in an Armageddon"), 0.01, 0.99)


class ModelKind(Enum):
    CALIBRATED = "calibrated"
    SIMPLE = "simple"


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
        return _LABELS[self]


_LABELS = {
    Factor.RATINGS: "Ratings",
    Factor.COLOUR: "Colour",
    Factor.DRAWS_BY_LEVEL: "Draws by level of play",
    Factor.ADJUSTMENTS: "Your form adjustments",
    Factor.FORM: "Form in this event",
    Factor.DRAW_HABITS: "Draw habits in this event",
    Factor.HEAD_TO_HEAD: "Earlier head-to-head",
    Factor.UNCERTAINTY: "Uncertain strength",
}


@dataclass(frozen=True)
class ModelSettings:
    kind: ModelKind = ModelKind.CALIBRATED
    draw_rate: float | None = None  # between equals; None leaves it to the model
    white_advantage: float | None = None  # likewise
    switched_off: frozenset[Factor] = frozenset()
    # Assumptions, between equals: no fast games were fitted.
    rapid_draw_rate: float = 0.45
    blitz_draw_rate: float = 0.30
    armageddon_white_chance: float = 0.5

    def __post_init__(self) -> None:
        for rate in (self.draw_rate or 0, self.rapid_draw_rate, self.blitz_draw_rate):
            DRAW_RATE.check(rate)
        WHITE_ADVANTAGE.check(self.white_advantage or 0)
        ARMAGEDDON_CHANCE.check(self.armageddon_white_chance)
