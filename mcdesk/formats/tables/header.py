"""A row of titles: which column is which, and what kind of table that makes."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from mcdesk.formats.listing.spelling import ROUND_WORD
from mcdesk.formats.tables.titles import (
    DETAIL,
    FACTS,
    NATIONAL,
    NUMBERED,
    TIEBREAK,
    Column,
    bare,
    column_titled,
)

_FIGURES = re.compile(r"\d{3,4}|[01½] ?[-–:] ?[01½]|1/2-1/2|\d+ ?[wb] ?[10½=+-]")


class Layout(Enum):
    GAMES = auto()
    CROSSTABLE = auto()
    PLAYERS = auto()


class Header:
    def __init__(self, titles: Sequence[str]) -> None:
        self.titles = titles
        self.filled = [title for title in titles if title]
        self._found: dict[Column, list[int]] = defaultdict(list)
        for index, title in enumerate(titles):
            if column := column_titled(title):
                self._found[column].append(index)

    @staticmethod
    def of(*columns: Column | None) -> "Header":
        """For rows that came without one."""
        return Header([column.name if column else "" for column in columns])

    @cached_property
    def details(self) -> dict[str, list[tuple[int, int | None]]]:
        """For each detail of a player, its columns, with 0 for White's and 1 for Black's."""
        found = defaultdict(list)
        for index, title in enumerate(self.titles):
            if match := DETAIL.fullmatch(bare(title)):
                side = 0 if match["white"] else 1 if match["black"] else None
                found[str(match.lastgroup)].append((index, side))
        return found

    @cached_property
    def facts(self) -> dict[str, int]:
        """The columns that say something of the whole event."""
        titles = enumerate(map(bare, self.titles))
        return {FACTS[title]: index for index, title in titles if title in FACTS}

    @cached_property
    def date_column(self) -> int | None:
        dates = (at for at, title in enumerate(self.titles) if bare(title) in ("date", "datum"))
        return next(dates, self.first(Column.YEAR))

    @cached_property
    def tiebreaks(self) -> list[int]:
        """The columns TB1, TB2 and so on."""
        return [at for at, title in enumerate(self.titles) if TIEBREAK.fullmatch(bare(title))]

    @property
    def has_national_ratings(self) -> bool:
        """And no others."""
        ratings = self.all(Column.RATING) + self.all(Column.WHITE_RATING)
        return bool(ratings) and all(NATIONAL.search(bare(self.titles[at])) for at in ratings)

    @property
    def kinds(self) -> int:
        return len(self._found)

    def all(self, column: Column) -> list[int]:
        return self._found.get(column, [])

    def first(self, *columns: Column) -> int | None:
        return next((index for column in columns for index in self.all(column)), None)

    def numbered(self) -> dict[int, int]:
        """The columns of rounds or opponents: each number and its first column."""
        found: dict[int, int] = {}
        for index, title in enumerate(self.titles):
            if match := NUMBERED.fullmatch(bare(title)):
                found.setdefault(int(match[2]), index)
        if not found and {"A", "B", "C"} <= set(self.titles):
            letters = (title for title in self.titles if re.fullmatch("[A-Z]", title))
            found = {ord(letter) - ord("A") + 1: self.titles.index(letter) for letter in letters}
        last = next(number for number in itertools.count() if number + 1 not in found)
        is_lone_figure = last == 1 and bare(self.titles[found[1]]).isdigit()
        return {} if is_lone_figure else {number: found[number] for number in range(1, last + 1)}

    def names_rounds(self) -> bool:
        first = self.numbered().get(1)
        return first is not None and bool(re.search(ROUND_WORD, bare(self.titles[first])))

    def name_columns(self) -> list[int]:
        """Beside a player's name, a team is their club."""
        names = self.all(Column.NAME)
        return [index for index in names if bare(self.titles[index]) != "team"] or names

    def layout(self) -> Layout | None:
        """None if this row is no header."""
        if not self._found:
            return None
        if set(self._found) == {Column.NAME} and any(map(_FIGURES.fullmatch, self.titles)):
            return None  # "Player 1" is a player here
        has_result = self.first(Column.RESULT, Column.WINNER, Column.POINTS) is not None
        names = len(self.name_columns()) + len(self.all(Column.OPPONENT))
        if self.all(Column.WHITE) and self.all(Column.BLACK):
            return Layout.GAMES
        if names or self.all(Column.LAST_NAME):
            if self.numbered():
                return Layout.CROSSTABLE
            is_games = names > 1 and (has_result or self.all(Column.ROUND))
            return Layout.GAMES if is_games else Layout.PLAYERS
        return Layout.GAMES if self.all(Column.PAIRING) and self.all(Column.RESULT) else None
