"""What a title norm takes, by FIDE's regulations B.01 of 2024, judged for many cards at once."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from mcdesk.engine.stopping import stop_if_unwanted
from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.fide.ratings import performance, rounded_mean
from mcdesk.tournament.player import RATING
from mcdesk.tournament.tournament import Tournament

LEAST_GAMES, LEAST_PERCENT, LEAST_HOLDERS, LEAST_OPPONENTS = 9, 35, 3, 5
UNRATED = 1400
MINOR_TITLES = (None, "CM", "WCM")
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


class NormCards(NamedTuple):
    """A column is one way for one player's event to go. A line without a game is rated 0."""

    players: Ints
    least_games: Ints
    opponents: Ints  # lines x columns, like the next two
    ratings: Ints
    halves: Ints

    def select(self, columns: Ints, lines: int | None = None) -> "NormCards":
        """A copy."""
        by_line = (array[:lines].take(columns, axis=1) for array in self[2:])
        return NormCards(self.players[columns], self.least_games[columns], *by_line)


class NormJudge:
    """Unknown federations get the benefit of the doubt, as do titles if nobody has one."""

    def __init__(self, tournament: Tournament) -> None:
        players, system = tournament.players, tournament.system
        self.has_fixed_pairings = not (system.pairs_by_round or system.has_bracket)
        self.knows_titles = tournament.knows_titles
        self.is_international = system.pairs_by_round and _is_international(tournament)
        self.needs_federations = not (tournament.federations_waived or self.is_international)
        self.ratings: Ints = np.array([player.rating or UNRATED for player in players], np.int16)
        titles = [player.title for player in players]
        self._is_titled = np.array([title not in MINOR_TITLES for title in titles])
        self.holds = {n: np.array([title in n.holders for title in titles]) for n in NORMS}
        codes = [player.federation or player.name.casefold() for player in players]
        self.federations: Ints = np.unique(codes, return_inverse=True)[1].astype(np.int16)
        rounds = [tournament.planned_rounds or len(games) for games in tournament.games_of]
        self._has_nine_rounds = (np.array(rounds) == LEAST_GAMES) & (not system.has_bracket)

    def cards(self, players: Ints, opponents: Ints, halves: Ints) -> NormCards:
        """From lines as `Scorecards` has them."""
        is_game = opponents != players
        has_free_point = ((halves > 0) & ~is_game).any(axis=0)
        least = LEAST_GAMES - (has_free_point & self._has_nine_rounds[players])
        ratings = self.ratings.take(opponents) * is_game
        return NormCards(players, least, opponents, ratings, halves * is_game)

    def is_made(self, norm: Norm, cards: NormCards) -> Flags:
        if self.has_fixed_pairings:
            return self._meets_all(norm, cards)
        made = np.zeros(len(cards.players), bool)
        for lines, columns in self._promising_starts(norm, cards):
            if len(columns := columns[~made[columns]]):
                made[columns] = self._is_made_without_some_wins(norm, cards.select(columns, lines))
        return made

    def may_perform(self, norm: Norm, cards: NormCards) -> Flags:
        """A bound that leaves titles and federations aside."""
        may = np.zeros(len(cards.players), bool)
        for _, columns in self._promising_starts(norm, cards):
            may[columns] = True
        return may

    def conditions(self, norm: Norm, cards: NormCards) -> dict[Requirement, Flags]:
        """Which of them hold for all the games of each column."""
        is_game = cards.ratings > 0
        games, total, halves = _sums(norm, cards.ratings, cards.halves)
        met = {Requirement.GAMES: games >= cards.least_games}
        if self.has_fixed_pairings:  # a double round-robin needs six players
            met[Requirement.GAMES] &= _count_distinct(cards.opponents, is_game) >= LEAST_OPPONENTS
        if self.knows_titles:
            holds = self.holds[norm].take(cards.opponents) & is_game
            met[Requirement.TITLES] = (
                (2 * (self._is_titled.take(cards.opponents) & is_game).sum(axis=0) >= games)
                & (3 * holds.sum(axis=0) >= games)
                & (_count_distinct(cards.opponents, holds) >= LEAST_HOLDERS)
            )
        if self.needs_federations:
            theirs = np.where(is_game, self.federations.take(cards.opponents), NOBODY)
            is_own = theirs == self.federations[cards.players]
            # A federation with over half of the opponents is in the middle when they are sorted.
            middle = np.take_along_axis(np.sort(theirs, axis=0), games[None] // 2, axis=0)
            met[Requirement.FEDERATIONS] = (
                (_count_distinct(theirs, is_game & ~is_own) >= 2)
                & (5 * is_own.sum(axis=0) <= 3 * games)
                & (3 * (theirs == middle).sum(axis=0) <= 2 * games)
            )
        met[Requirement.OPPONENTS_RATING] = rounded_mean(total, games) >= norm.opponents_mean
        return met | {Requirement.SCORE: _scores_enough(norm, games, total, halves)}

    def _meets_all(self, norm: Norm, cards: NormCards) -> Flags:
        met: Flags = np.logical_and.reduce(list(self.conditions(norm, cards).values()))
        return met

    def _promising_starts(self, norm: Norm, cards: NormCards) -> Iterator[tuple[int, Ints]]:
        """Later rounds may be left out. For each number of lines: the columns worth a look."""
        for lines in range(len(cards.ratings), LEAST_GAMES - 2, -1):
            ratings, halves = cards.ratings[:lines], cards.halves[:lines]
            may = (ratings[-1] > 0) & _may_perform(norm, ratings, halves, cards.least_games)
            yield lines, np.flatnonzero(may)

    def _is_made_without_some_wins(self, norm: Norm, cards: NormCards, first: int = 0) -> Flags:
        """Tries every choice of wins to leave out, from the line `first` on."""
        stop_if_unwanted()
        made = self._meets_all(norm, cards)
        has_spare = np.count_nonzero(cards.ratings, axis=0) > cards.least_games
        for line in range(first, len(cards.ratings) - 1):  # without the last, it is a shorter start
            if len(columns := np.flatnonzero(has_spare & ~made & (cards.halves[line] == 2))):
                fewer = cards.select(columns)
                fewer.ratings[line] = fewer.halves[line] = 0
                may = _may_perform(norm, fewer.ratings, fewer.halves, fewer.least_games)
                if len(kept := np.flatnonzero(may)):
                    rest = fewer.select(kept)
                    made[columns[kept]] = self._is_made_without_some_wins(norm, rest, line + 1)
        return made


def _sums(norm: Norm, ratings: Ints, halves: Ints) -> tuple[Ints, Ints, Ints]:
    """The games, the opponents' ratings with the lowest raised to the floor, and the halves."""
    is_game = ratings > 0
    lowest = (ratings + ~is_game * np.int16(NOBODY)).min(axis=0)
    total = ratings.sum(axis=0, dtype=np.int32) + (norm.floor - lowest).clip(0)
    return is_game.sum(axis=0, dtype=np.int32), total, halves.sum(axis=0, dtype=np.int32)


def _scores_enough(norm: Norm, games: Ints, total: Ints, halves: Ints) -> Flags:
    performs = performance(total, halves, games) >= norm.performance
    enough: Flags = performs & (50 * halves >= LEAST_PERCENT * games)
    return enough


def _may_perform(norm: Norm, ratings: Ints, halves: Ints, least_games: Ints) -> Flags:
    """A bound: as if every win that is left out were against the weakest of those beaten."""
    games, total, score = _sums(norm, ratings, halves)
    weakest = (ratings + (halves < 2) * np.int16(NOBODY)).min(axis=0)
    may = np.zeros(len(games), bool)
    for _ in range((games - least_games).max(initial=-1) + 1):
        is_strong = rounded_mean(total, games) >= norm.opponents_mean
        may |= (games >= least_games) & is_strong & _scores_enough(norm, games, total, score)
        games, total, score = games - 1, total - weakest, score - 2
    return may


def _count_distinct(values: Ints, counted: Flags) -> Ints:
    ordered = np.sort(np.where(counted, values, NOBODY), axis=0)
    count: Ints = (np.diff(ordered, axis=0, append=NOBODY) > 0).sum(axis=0)
    return count


def _is_international(tournament: Tournament) -> bool:
    """Twenty rated foreigners from three federations, ten of them titled.

    No file names the host, so that is taken to be the federation with the most players.
    """
    known = [player for player in tournament.players if player.federation and not player.withdrawn]
    hosts = dict(Counter(player.federation for player in known).most_common(1))
    guests = [player for player in known if player.rating and player.federation not in hosts]
    return (
        len(guests) >= 20
        and len({player.federation for player in guests}) >= 3
        and sum(player.title in NORMS[-1].holders for player in guests) >= 10
    )
