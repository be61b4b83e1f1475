"""A row of titles: which column is which, and what kind of table that makes."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from propcache import cached_property

from mcdesk.formats.listing.own_facts import KEYS
from mcdesk.formats.words import columns as words
from mcdesk.formats.words.columns import Column
from mcdesk.formats.words.headings import ROUND_WORD

LONGEST_TITLE = 40

_ANY = re.compile("|".join(f"(?P<{column.name}>{column.value})" for column in Column))
_NUMBERED, _DETAIL = re.compile(words.NUMBERED), re.compile(words.DETAIL)
_FACTS = {key.replace("_", ""): key for key in KEYS} | {"systeem": "system"}
_FIGURES = re.compile(r"\d{3,4}|[01½] ?[-–:] ?[01½]|1/2-1/2|\d+ ?[wb] ?[10½=+-]")


class Kind(Enum):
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
            if match := _DETAIL.fullmatch(bare(title)):
                side = 0 if match["white"] else 1 if match["black"] else None
                found[str(match.lastgroup)].append((index, side))
        return found

    @cached_property
    def facts(self) -> dict[str, int]:
        """The columns that say something of the whole event."""
        titles = enumerate(map(bare, self.titles))
        return {_FACTS[title]: index for index, title in titles if title in _FACTS}

    @cached_property
    def date_column(self) -> int | None:
        return next(iter(self.titled(words.DATE)), self.first(Column.YEAR))

    @cached_property
    def tiebreaks(self) -> list[int]:
        """The columns TB1, TB2 and so on."""
        return self.titled(words.TIEBREAK)

    @property
    def has_national_ratings(self) -> bool:
        """And no others."""
        ratings = self.all(Column.RATING) + self.all(Column.WHITE_RATING)
        return bool(ratings) and all(
            re.search(words.NATIONAL, bare(self.titles[at])) for at in ratings
        )

    @property
    def known(self) -> int:
        """How many different columns are recognised."""
        return len(self._found)

    def all(self, column: Column) -> list[int]:
        return self._found.get(column, [])

    def titled(self, pattern: str) -> list[int]:
        return [at for at, title in enumerate(self.titles) if re.fullmatch(pattern, bare(title))]

    def first(self, *columns: Column) -> int | None:
        return next((index for column in columns for index in self.all(column)), None)

    def numbered(self) -> dict[int, int]:
        """The columns of rounds or opponents: each number and its first column."""
        found: dict[int, int] = {}
        for index, title in enumerate(self.titles):
            if number := number_titled(title):
                found.setdefault(number, index)
        upper = [title.upper() for title in self.titles]
        if not found and {"A", "B", "C"} <= set(upper):
            letters = (title for title in upper if re.fullmatch("[A-Z]", title))
            found = {ord(letter) - ord("A") + 1: upper.index(letter) for letter in letters}
        last = next(number for number in itertools.count() if number + 1 not in found)
        is_lone_figure = last == 1 and bare(self.titles[found[1]]).isdigit()
        return {} if is_lone_figure else {number: found[number] for number in range(1, last + 1)}

    def names_rounds(self) -> bool:
        first = self.numbered().get(1)
        return first is not None and bool(re.search(ROUND_WORD, bare(self.titles[first])))

    @cached_property
    def name_column(self) -> int | None:
        """Of a table with a player to a row."""
        return next(iter(self.all(Column.LAST_NAME) or self.name_columns()), None)

    def name_columns(self) -> list[int]:
        """Beside a player's name, a team is their club."""
        names = self.all(Column.NAME)
        return [index for index in names if bare(self.titles[index]) != "team"] or names

    @cached_property
    def kind(self) -> Kind | None:
        """None if this row is no header."""
        if not self._found:
            return None
        if set(self._found) == {Column.NAME} and any(map(_FIGURES.fullmatch, self.titles)):
            return None  # "Player 1" is a player here
        has_result = self.first(Column.RESULT, Column.WINNER, Column.POINTS) is not None
        names = len(self.name_columns()) + len(self.all(Column.OPPONENT))
        if self.all(Column.WHITE) and self.all(Column.BLACK):
            return Kind.GAMES
        if names or self.all(Column.LAST_NAME):
            if self.numbered():
                return Kind.CROSSTABLE
            is_games = names > 1 and (has_result or self.all(Column.ROUND))
            return Kind.GAMES if is_games else Kind.PLAYERS
        return Kind.GAMES if self.all(Column.PAIRING) and self.all(Column.RESULT) else None


def header_in(cells: Sequence[str]) -> Header | None:
    if not any(map(column_titled, cells)):
        return None
    header = Header(cells)
    return header if header.kind else None


def bare(title: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"(?<=\w) ?\(.*\)$|(?<=\d)[.,]0$", "", title).casefold())


def column_titled(title: str) -> Column | None:
    return _column_titled(title) if 0 < len(title) <= LONGEST_TITLE else None


@lru_cache(maxsize=1 << 15)
def _column_titled(title: str) -> Column | None:
    if not (bare(title) or title == "#"):
        return None
    match = _ANY.fullmatch(re.sub(r"[\W_]", "", title.casefold())) or _ANY.fullmatch(bare(title))
    return Column[str(match.lastgroup)] if match else None


def number_titled(title: str) -> int | None:
    """The round or opponent that a title such as '3' or '3.Rd' stands for."""
    match = _NUMBERED.fullmatch(bare(title))
    return int(match[2]) if match else None


def is_title(text: str) -> bool:
    """Whether all of the text names one column, as 'White Elo' and 'Round 2' do."""
    numbered = _NUMBERED.fullmatch(bare(text))
    return bool(
        column_titled(text)
        or _DETAIL.fullmatch(bare(text))
        or (numbered and (numbered[1] or numbered[3]))
    )
