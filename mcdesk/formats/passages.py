"""What a report or a sheet is made of, before any layout: passages of sentences and tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mcdesk.formats.table import Cell, Table


class ColumnKind(Enum):
    WORDS = auto()
    FIGURES = auto()
    GAME = auto()  # a result, or room for one
    MAIN_CHANCE = auto()  # bold, with a bar beside it


class ReportColumn(NamedTuple):
    key: str
    title: str
    kind: ColumnKind = ColumnKind.FIGURES
    note: str = ""  # a sentence below the table


Columns = dict[ReportColumn, Sequence[Cell]]


class Bar(NamedTuple):
    chance: float
    colour: str


@dataclass(frozen=True)
class ReportTable(Table):
    columns: Sequence[ReportColumn]
    bars: Sequence[Bar] = ()  # one for each row, or none

    @staticmethod
    def of(
        columns: Mapping[ReportColumn, Sequence[Cell]], bars: Sequence[Bar] = ()
    ) -> "ReportTable":
        rows = list(zip(*columns.values(), strict=True))
        return ReportTable([column.title for column in columns], rows, list(columns), bars)

    @property
    def note(self) -> str:
        return " ".join(column.note for column in self.columns if column.note)


@dataclass(frozen=True)
class Passage:
    title: str
    parts: Sequence[str | ReportTable]
