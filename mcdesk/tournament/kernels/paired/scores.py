"""A Swiss's scores and tie-breaks, for the real table and for a batch of trials."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.fide.ratings import RATING_LEAD, rounded_mean
from mcdesk.tournament.kernels.paired import cuts, unplayed, workings
from mcdesk.tournament.kernels.paired.cards import (
    BLACK,
    DREW,
    NO_OPPONENT,
    OPEN,
    UNPLAYED,
    VOLUNTARY,
    WON,
    Cards,
    KnownCards,
)
from mcdesk.tournament.kernels.paired.encounter import direct_encounter
from mcdesk.tournament.player import RATING
from mcdesk.tournament.ranking.scores import Values
from mcdesk.tournament.ranking.tiebreaks import applied_rules
from mcdesk.tournament.result import Outcome
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament


class TableBasis:
    """What is the same in every trial."""

    def __init__(self, tournament: Tournament, known: KnownCards) -> None:
        self.known, self.rules = known, applied_rules(tournament).rules
        self.ratings = np.array([player.rating or 0 for player in tournament.players], np.int16)
        self.is_capped = tournament.swiss.tiebreak_edition >= 2026
        self.has_virtual_opponents = tournament.swiss.tiebreak_edition < 2024
        self.shares, self.denominator = known.encounter_shares()
        self.win, self.draw = map(self.rules.scoring.units, (Outcome.WIN, Outcome.DRAW))


class ScoresByRound:
    tiebreaks_at_once = 4
    progress = None

    def __init__(self, basis: TableBasis, cards: Cards) -> None:
        self.basis, self.cards, self.rules = basis, cards, basis.rules
        self.rounds, players, self.trials = cards.units.shape
        self.annulled = np.zeros(players, bool)
        self._most = basis.known.most_units

    @classmethod
    def as_they_stand(cls, tournament: Tournament) -> Self:
        """Tie-breaks leave out a round that is paired but has no result yet."""
        known = KnownCards(tournament, max(tournament.latest_round, 1))
        return cls(TableBasis(tournament, known), known.cards)

    def select(self, trials: Ints) -> Self:
        return type(self)(self.basis, Cards(*(array.take(trials, axis=2) for array in self.cards)))

    @cached_property
    def units(self) -> Ints:
        others = self.basis.known.other_units
        kind = int_type(self._most + np.abs(others).max() + 1)
        total: Ints = self._own.astype(kind) + others.astype(kind)[:, None]
        return total

    def values(self, tiebreak: TieBreak, ahead: Ints) -> Values:
        unit, most, rounds = self.rules.scoring.points(1), self._most, self.rounds
        units, marks = self.cards.units, self.cards.marks
        match tiebreak:
            case TieBreak.DIRECT_ENCOUNTER:
                return direct_encounter(self, ahead)
            case TieBreak.OPPONENTS_BUCHHOLZ:
                return self._average_buchholz(ahead)
            case TieBreak.OPPONENTS_RATING | TieBreak.OPPONENTS_RATING_CUT_1:
                cut = tiebreak is TieBreak.OPPONENTS_RATING_CUT_1
                return Values(self._average_rating(cut=cut), RATING.high)
            case TieBreak.PERFORMANCE:
                return Values(self._performance(), RATING.high + int(RATING_LEAD[-1]))
            case TieBreak.WINS:
                return Values(self._count(units == self.basis.win), rounds)
            case TieBreak.GAMES_WON:
                return Values(self._count((marks & WON) > 0), rounds)
            case TieBreak.GAMES_WITH_BLACK:
                return Values(self._count((marks & (BLACK | OPEN)) == BLACK), rounds)
            case TieBreak.WINS_WITH_BLACK:
                return Values(self._count((marks & (BLACK | WON)) == (BLACK | WON)), rounds)
            case TieBreak.SONNEBORN_BERGER | TieBreak.SONNEBORN_BERGER_CUT_1:
                largest, worth = most**2, unit**2
            case _:
                largest, worth = most * rounds, unit
        total = self.parts(tiebreak).sum(axis=0, dtype=int_type(largest))
        return Values(total - self.cut(tiebreak), largest, worth)

    def parts(self, tiebreak: TieBreak) -> Ints:
        """What each round adds to a tie-break that is a sum."""
        units = self.cards.units
        match tiebreak:
            case TieBreak.SONNEBORN_BERGER | TieBreak.SONNEBORN_BERGER_CUT_1:
                parts: Ints = self.round_values.astype(int_type(self._most**2)) * units
            case TieBreak.FORE_BUCHHOLZ:
                parts = self._with_last_round_drawn().round_values
            case TieBreak.PROGRESSIVE_SCORE:
                parts = units.astype(int_type(self._most))
                for number in range(1, self.rounds):
                    parts[number] += parts[number - 1]
            case TieBreak.KOYA:
                strong = self.cards.of_opponents(self._own) >= -(-self._most // 2)
                parts = units * (strong & ((self.cards.marks & NO_OPPONENT) == 0))
            case _:
                parts = self.round_values
        return parts

    def cut(self, tiebreak: TieBreak) -> Ints | int:
        """What is taken off the sum of the parts."""
        if tiebreak not in cuts.WITH_CUTS:
            return 0
        voluntary = (self.cards.marks & VOLUNTARY) > 0
        if self.basis.has_virtual_opponents:  # every round is cut by its value alone
            voluntary[:] = False
        if tiebreak is TieBreak.SONNEBORN_BERGER_CUT_1:
            return cuts.lowest_product(
                self.round_values, self.cards.units, voluntary, self.basis.win, self._most
            )
        return cuts.from_buchholz(tiebreak, self.round_values, voluntary, self._most)

    def definition(self, tiebreak: TieBreak, tied: Sequence[str]) -> str:
        return workings.definition(self, tiebreak, tied)

    def terms(self, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]) -> str:
        return workings.terms(self, tiebreak, player, ahead, names)

    @cached_property
    def played(self) -> Flags:
        """Over the board, and finished."""
        played: Flags = (self.cards.marks & (UNPLAYED | OPEN)) == 0
        return played

    @cached_property
    def round_values(self) -> Ints:
        basis, own = self.basis, self._own
        if basis.has_virtual_opponents:
            return unplayed.by_virtual_opponent(self.cards, own, basis.draw, basis.win)
        return unplayed.by_own_score(self.cards, own, basis.draw, capped=basis.is_capped)

    @cached_property
    def _own(self) -> Ints:
        own: Ints = self.cards.units.sum(axis=0, dtype=int_type(self._most + 1))
        return own

    def _count(self, flags: Flags) -> Ints:
        count: Ints = flags.view(np.int8).sum(axis=0, dtype=int_type(self.rounds))
        return count

    def _with_last_round_drawn(self) -> Self:
        opponents, units, marks = self.cards
        units, marks = units.copy(), marks.copy()
        paired = (marks[-1] & NO_OPPONENT) == 0
        units[-1][paired], marks[-1][paired] = self.basis.draw, DREW
        return type(self)(self.basis, Cards(opponents, units, marks))

    def _average_buchholz(self, ahead: Ints) -> Values:
        """Rounded to as many decimals as gacrux keeps."""
        buchholz, scoring = self.values(TieBreak.BUCHHOLZ, ahead), self.rules.scoring
        steps = 10 ** (2 + sum(self.rounds >= many for many in (9, 27, 73)))
        per_unit = round(scoring.points(steps))
        total = (self.cards.of_opponents(buchholz.whole) * self.played).sum(axis=0, dtype=np.int64)
        average = rounded_mean(total * per_unit, self._count(self.played))
        return Values(average, buchholz.largest * per_unit, 1 / steps)

    def _average_rating(self, *, cut: bool) -> Ints:
        ratings, games = self.basis.ratings.take(self.cards.opponents), self._count(self.played)
        total = (ratings * self.played).sum(axis=0, dtype=np.int32)
        if not cut:
            return rounded_mean(total, games)
        lowest = (ratings + ~self.played * np.int16(RATING.high)).min(axis=0)
        return rounded_mean((total - lowest) * (games > 1), games - 1)

    def _performance(self) -> Ints:
        games = self._count(self.played)
        halves = ((self.cards.marks & (DREW | WON)) // DREW).sum(axis=0, dtype=np.int32)
        performance: Ints = self._average_rating(cut=False) + RATING_LEAD.take(
            rounded_mean(50 * halves, games)
        )
        performance *= (games > 0) & (performance > 0)
        return performance
