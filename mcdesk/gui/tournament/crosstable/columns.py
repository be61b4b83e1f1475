"""The columns on either side of the results."""

from enum import Enum

from mcdesk.gui.tournament.crosstable.grid import Slot
from mcdesk.tournament.rules import TieBreak


class Fact(Enum):
    NUMBER = "#"
    NAME = "Player"
    RATING = "Elo"
    POINTS = "Pts"
    RANK = "Rank"
    CHANCE = "Chance to win"
    CHANGE = "Change"


Column = Fact | TieBreak | Slot

BEFORE_RESULTS = (Fact.NUMBER, Fact.NAME, Fact.RATING)


def columns_for(slots: list[Slot], tiebreaks: tuple[TieBreak, ...]) -> list[Column]:
    return [*BEFORE_RESULTS, *slots, Fact.POINTS, *tiebreaks, Fact.RANK, Fact.CHANCE, Fact.CHANGE]
