"""A block of rows, and the tables that layouts take it for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.guidance import NO_GUIDANCE, Guidance
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.words.notations import NOTATIONS, Notation
from mcdesk.wording import say

# How sure a layout is, from 0 to 1.
CERTAIN = 1.0  # it explains something that the plainer reading leaves unexplained
STATED = 0.9  # the header says so, and every cell fits
LIKELY = 0.7  # the header says so
GUESSED = 0.5  # from the look of the cells alone
POSSIBLE = 0.2  # only if nothing else fits, or if the printed totals confirm it

NO_HEADER = Header([])


@dataclass(frozen=True)
class Block:
    """Rows that belong together. A layout may rewrite them under a header of its own making."""

    sheet: Sheet
    header: Header = NO_HEADER
    rows: list[Row] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)  # the lines above
    below: list[Row] = field(default_factory=list)  # lines that belong to no table
    guidance: Guidance = NO_GUIDANCE
    notes: tuple[str, ...] = ()  # what a layout assumed
    is_alone: bool = True  # on its sheet

    @property
    def title_lines(self) -> list[str]:
        return [row.text for row in self.titles]

    @property
    def is_own(self) -> bool:
        """Whether this is the games table as mcdesk writes it."""
        return self.header.kind is Kind.GAMES and self.header.filled[6:8] == ["event", "system"]

    def refuse_overflow(self, row: Row) -> None:
        """A stray comma would shift every later cell, or turn 0,5 into 0."""
        if self.sheet.delimiter == "," and any(row.cells[len(self.header.titles) :]):
            raise row.place.problem(
                say(
                    "There are more cells than the header has. Put a name or number that has a "
                    'comma in quotation marks: "Ding, Liren", "0,5".'
                )
            )


class Shape(Enum):
    GAMES = auto()
    BY_OPPONENT = auto()
    BY_ROUND = auto()
    PLAYERS = auto()


@dataclass(frozen=True)
class ProposedTable:
    """One way to read a block."""

    block: Block
    shape: Shape
    sureness: float
    # Of a crosstable: the columns of each round, or of each row's player, from 1.
    columns: Mapping[int, Sequence[int]] = field(default_factory=dict)
    notation: Notation = NOTATIONS[0]
    corner: str = ""  # what stood above the names
    is_transposed: bool = False  # a cell has the score of its column's player
    merged: Sequence[Row] = ()  # rows of the block that went into a header or into other rows

    @property
    def is_crosstable(self) -> bool:
        return self.shape in (Shape.BY_OPPONENT, Shape.BY_ROUND)


def fitting(share: float) -> float:
    """The sureness of a layout that its header suggests, and that reads this share of the cells."""
    return LIKELY + (STATED - LIKELY) * share
