"""The title norms of FIDE's regulations B.01 of 2024, and the performance that they take."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.fide.ratings import performance, rounded_mean
from mcdesk.tournament.player import RATING

LEAST_GAMES, LEAST_PERCENT = 9, 35
NOBODY = RATING.high + 1  # sorts after every rating, player and federation


class Norm(NamedTuple):
    title: str
    performance: int
    opponents_mean: int
    floor: int  # to which the lowest opponent is raised
    holders: tuple[str, ...]  # the title, and those that count for as much
    title_rating: int  # which the title itself takes
    is_for_women: bool = False


NORMS = (
    Norm("GM", 2600, 2380, 2200, ("GM",), 2500),
    Norm("IM", 2450, 2230, 2050, ("IM", "GM"), 2400),
    Norm("WGM", 2400, 2180, 2000, ("WGM", "IM", "GM"), 2300, is_for_women=True),
    Norm("WIM", 2250, 2030, 1850, ("WIM", "WGM", "IM", "GM"), 2200, is_for_women=True),
)


class Requirement(Enum):
    GAMES = auto()
    TITLES = auto()
    FEDERATIONS = auto()
    OPPONENTS_RATING = auto()
    SCORE = auto()


class Verdict(NamedTuple):
    """By column."""

    holds: Flags
    may_hold: Flags  # a bound: once some of the spare wins are left out


class NormCards(NamedTuple):
    """A column is one way for one player's event to go. A line without a game is rated 0."""

    players: Ints
    least_games: Ints
    opponents: Ints  # lines x columns, like the rest
    ratings: Ints
    halves: Ints
    is_spare: Flags  # a win that may be left out

    def select(self, columns: Ints) -> "NormCards":
        """A copy."""
        return NormCards._make(array.take(columns, axis=-1) for array in self)

    def up_to(self, lines: int) -> "NormCards":
        return NormCards._make([*self[:2], *(array[:lines] for array in self[2:])])

    def most_left_out(self, games: Ints, among: Flags | bool = True) -> Ints:
        most: Ints = np.minimum(count(self.is_spare & among), games - self.least_games).clip(0)
        return most


def count(flags: Flags) -> Ints:
    """By column."""
    counts: Ints = flags.view(np.int8).sum(axis=0, dtype=np.int16)
    return counts


def performances(norm: Norm, cards: NormCards) -> dict[Requirement, Flags]:
    games, total, halves = _sums(norm, cards)
    return {Requirement.GAMES: games >= cards.least_games} | _judged(norm, games, total, halves)


def may_perform(norm: Norm, cards: NormCards) -> Flags:
    """A bound: as if every win that is left out were against the weakest of those beaten."""
    games, total, halves = _sums(norm, cards)
    weakest = (cards.ratings + ~cards.is_spare * np.int16(NOBODY)).min(axis=0).astype(np.int32)
    most, may = cards.most_left_out(games), np.zeros(len(games), bool)
    columns = np.flatnonzero(games >= cards.least_games)
    for out in range(int(most.max(initial=0)) + 1):
        sums = games[columns] - out, total[columns] - out * weakest[columns]
        is_strong, scores = _judged(norm, *sums, halves[columns] - 2 * out).values()
        may[columns] = is_strong & scores
        columns = columns[~may[columns] & (most[columns] > out)]
    return may


def _sums(norm: Norm, cards: NormCards) -> tuple[Ints, Ints, Ints]:
    """The games, the opponents' ratings with the lowest raised to the floor, and the halves."""
    is_game = cards.ratings > 0
    lowest = (cards.ratings + ~is_game * np.int16(NOBODY)).min(axis=0)
    total = cards.ratings.sum(axis=0, dtype=np.int32) + (norm.floor - lowest).clip(0)
    return count(is_game), total, cards.halves.sum(axis=0, dtype=np.int16)


def _judged(norm: Norm, games: Ints, total: Ints, halves: Ints) -> dict[Requirement, Flags]:
    performs = performance(total, halves, games) >= norm.performance
    return {
        Requirement.OPPONENTS_RATING: rounded_mean(total, games) >= norm.opponents_mean,
        Requirement.SCORE: performs & (np.int32(50) * halves >= np.int32(LEAST_PERCENT) * games),
    }
