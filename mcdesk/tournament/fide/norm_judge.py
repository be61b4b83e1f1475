"""Whether a player's games make a norm, for many ways that their event can go at once."""

from collections.abc import Iterator

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints
from mcdesk.tournament.fide.norms import (
    LEAST_GAMES,
    Norm,
    NormCards,
    Requirement,
    may_perform,
    performances,
)
from mcdesk.tournament.fide.opponent_mix import OpponentMix, count_distinct
from mcdesk.tournament.tournament import Tournament

UNRATED = 1400
LEAST_OPPONENTS = 5  # so a double round-robin needs six players
MOST_COLUMNS = 20_000  # searched at once, since each may branch into several


class NormJudge:
    """Outside fixed pairings, a player may leave out wins and later rounds."""

    def __init__(self, tournament: Tournament) -> None:
        system, self.mix = tournament.system, OpponentMix(tournament)
        self.has_fixed_pairings = not (system.pairs_by_round or system.has_bracket)
        self._ratings = np.array([each.rating or UNRATED for each in tournament.players], np.int16)
        rounds = [tournament.planned_rounds or len(games) for games in tournament.games_of]
        self._has_nine_rounds = (np.array(rounds) == LEAST_GAMES) & (not system.has_bracket)

    def cards(self, players: Ints, opponents: Ints, halves: Ints) -> NormCards:
        """From lines as `Scorecards` has them."""
        is_game = opponents != players
        has_free_point = ((halves > 0) & ~is_game).any(axis=0)
        least = np.int16(LEAST_GAMES) - (has_free_point & self._has_nine_rounds[players])
        ratings, halves = self._ratings.take(opponents) * is_game, halves * is_game
        is_spare = (halves == 2) & (not self.has_fixed_pairings)
        return NormCards(players, least, opponents, ratings, halves, is_spare)

    def requirements(self, norm: Norm, cards: NormCards) -> dict[Requirement, Flags]:
        """Which of them hold for all the games of each column."""
        met = performances(norm, cards)
        if self.has_fixed_pairings:
            opponents = count_distinct(cards.opponents, cards.ratings > 0)
            met[Requirement.GAMES] &= opponents >= LEAST_OPPONENTS
        met |= {each: verdict.holds for each, verdict in self.mix.verdicts(norm, cards).items()}
        return {each: met[each] for each in Requirement if each in met}

    def is_made(self, norm: Norm, cards: NormCards) -> Flags:
        if self.has_fixed_pairings:
            return _all(list(self.requirements(norm, cards).values()))
        made = np.zeros(len(cards.players), bool)
        for start, columns in _starts(cards, made):
            start.is_spare[-1] = False  # without it, this is a shorter start
            self._search(norm, start, columns, made)
        return made

    def may_come(self, norm: Norm, cards: NormCards, unpaired: Ints) -> Flags:
        """A bound: as if so many further games were all wins over the strongest player."""
        players, (second, first) = cards.players, np.argsort(self._ratings)[-2:]
        is_game = np.arange(unpaired.max())[:, None] < unpaired
        strongest = np.where(is_game, np.where(players == first, second, first), players)
        later = self.cards(players, strongest, 2 * is_game.view(np.int8))
        lines = map(np.vstack, zip(cards[2:], later[2:], strict=True))
        may = np.zeros(len(players), bool)
        for start, columns in _starts(NormCards._make([*cards[:2], *lines]), may):
            may[columns] = may_perform(norm, start)
        return may & self.mix.may_come(norm, cards, unpaired)

    def _search(self, norm: Norm, cards: NormCards, origins: Ints, made: Flags) -> None:
        """Tries every choice of spare wins to leave out, and marks each origin that succeeds."""
        promising = np.flatnonzero(may_perform(norm, cards))
        for first in range(0, len(promising), MOST_COLUMNS):
            checkpoint()
            columns = promising[first : first + MOST_COLUMNS]
            some, theirs = cards.select(columns), origins[columns]
            verdicts = self.mix.verdicts(norm, some).values()
            made[
                theirs[_all([*performances(norm, some).values(), *(v.holds for v in verdicts)])]
            ] = True
            has_spare = np.count_nonzero(some.ratings, axis=0) > some.least_games
            hopeful = _all([~made[theirs], has_spare, *(v.may_hold for v in verdicts)])
            lines, columns = np.nonzero(some.is_spare & hopeful)
            fewer, left_out = some.select(columns), (lines, np.arange(len(lines)))
            fewer.ratings[left_out] = fewer.halves[left_out] = 0
            fewer.is_spare[np.arange(len(fewer.is_spare))[:, None] <= lines] = False
            self._search(norm, fewer, theirs[columns], made)


def _starts(cards: NormCards, is_done: Flags) -> Iterator[tuple[NormCards, Ints]]:
    """Each card up to each of its games that could be the last to count, and its column."""
    games = (cards.ratings > 0).cumsum(axis=0, dtype=np.int8)
    for last in reversed(range(len(games))):
        checkpoint()
        is_enough = (cards.ratings[last] > 0) & (games[last] >= cards.least_games)
        if len(columns := np.flatnonzero(is_enough & ~is_done)):
            yield cards.up_to(last + 1).select(columns), columns


def _all(flags: list[Flags]) -> Flags:
    together: Flags = np.logical_and.reduce(flags)
    return together
