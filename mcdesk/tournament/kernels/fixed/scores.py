"""Final scores in many trials at once, each worked out only if something asks for it."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from propcache import cached_property

from mcdesk.tournament.arrays import Flags, Ints, int_type
from mcdesk.tournament.kernels.fixed import workings
from mcdesk.tournament.kernels.fixed.ledger import Ledger
from mcdesk.tournament.ranking.scores import Values
from mcdesk.tournament.tiebreak import TieBreak
from mcdesk.tournament.tournament import Tournament


class ScoresByOpponent:
    """`rungs` is open games x trials. Results are players x trials.

    Every step is a few calls on large arrays: many small ones would queue for the interpreter lock.
    """

    tiebreaks_at_once = 1
    progress = None

    def __init__(self, ledger: Ledger, rungs: Ints) -> None:
        self.ledger, self.rules, self.annulled = ledger, ledger.rules, ledger.annulled
        self.rungs = rungs
        self.trials = rungs.shape[1]

    @classmethod
    def as_they_stand(cls, tournament: Tournament) -> Self:
        return cls(Ledger(tournament), np.zeros((0, 1), np.int8))

    def select(self, trials: Ints) -> Self:
        return type(self)(self.ledger, self.rungs.take(trials, axis=1))

    @cached_property
    def units(self) -> Ints:
        start = self.ledger.start_units
        if not start.any():
            return self._earned
        kind = int_type(self.ledger.most_units + np.abs(start).max() + 1)
        total: Ints = self._earned.astype(kind) + start.astype(kind)[:, None]
        return total

    @cached_property
    def _earned(self) -> Ints:
        """Tie-breaks leave out what a player started with."""
        ledger, (gained, dropped) = self.ledger, self._shifts
        total: Ints = gained.sum(axis=0, dtype=int_type(ledger.most_units + 1))
        total -= dropped.sum(axis=1, dtype=total.dtype)
        total += (ledger.if_black_wins.sum(axis=0) + ledger.bye_units).astype(total.dtype)[:, None]
        return total

    def values(self, tiebreak: TieBreak, ahead: Ints) -> Values:
        ledger, unit = self.ledger, self.rules.scoring.points(1)
        match tiebreak:
            case TieBreak.DIRECT_ENCOUNTER:
                return self._direct_encounter(ahead)
            case TieBreak.SONNEBORN_BERGER:
                largest = ledger.most_units**2
                return Values(self._weighted_by_opponent(self._earned, largest), largest, unit**2)
            case TieBreak.KOYA:
                strong, largest = self._earned >= ledger.koya_threshold, ledger.most_units
                return Values(self._weighted_by_opponent(strong, largest), largest, unit)
            case TieBreak.WINS:
                counts = self._wins(ledger.wins)
            case TieBreak.GAMES_WON:
                counts = self._wins(ledger.games_won)
            case TieBreak.WINS_WITH_BLACK:
                counts = self._wins(ledger.black_wins, with_black_only=True)
            case TieBreak.GAMES_WITH_BLACK:
                counts = np.broadcast_to(ledger.blacks[:, None], ahead.shape)
            case _:
                raise ValueError(tiebreak)
        return Values(counts, ledger.most_rounds)

    def definition(self, tiebreak: TieBreak, tied: Sequence[str]) -> str:
        return workings.definition(self.ledger, tiebreak, tied)

    def terms(self, tiebreak: TieBreak, player: int, ahead: Ints, names: Sequence[str]) -> str:
        return " + ".join(workings.terms(self.ledger, tiebreak, player, ahead, names))

    def _direct_encounter(self, ahead: Ints) -> Values:
        ledger = self.ledger
        weights, denominator = ledger.encounter_weights, ledger.encounter_denominator
        largest = (ledger.players - 1) * ledger.best_units * denominator
        among_tied = (ahead[:, None] == ahead).view(np.int8).astype(ledger.pair_type, copy=False)
        among_tied *= self._against
        if (weights[ledger.meetings > 0] > 1).any():
            among_tied = among_tied * weights.astype(int_type(largest))[:, :, None]
        total = among_tied.sum(axis=0, dtype=int_type(largest))
        return Values(total, largest, self.rules.scoring.points(1) / denominator)

    @cached_property
    def _against(self) -> Ints:
        """Opponent x player x trials: the units scored against each opponent."""
        gained, dropped = self._shifts
        against: Ints = gained - dropped.transpose(1, 0, 2)
        against += self.ledger.if_black_wins.astype(against.dtype)[:, :, None]
        return against

    def _wins(self, settled: Ints, *, with_black_only: bool = False) -> Ints:
        """The open games won, added to `settled`."""
        ledger, kind = self.ledger, int_type(self.ledger.most_rounds)
        black_won = self.rungs == 0
        if with_black_only:
            black_won[[row for row, game in enumerate(ledger.games) if not game.colours_known]] = (
                False
            )
        total: Ints = self._by_pairing(black_won.view(np.int8)).sum(axis=1, dtype=kind)
        if not with_black_only:
            white_won = self.rungs == ledger.rung_units.shape[1] - 1
            total += self._by_pairing(white_won.view(np.int8)).sum(axis=0, dtype=kind)
        total += settled.astype(kind)[:, None]
        return total

    def _weighted_by_opponent(self, weights: Ints | Flags, largest: int) -> Ints:
        """The sum over opponents of the units scored against them times their weight."""
        kind = int_type(largest)  # einsum would convert the weights again for every player
        total: Ints = np.einsum("opt,ot->pt", self._against, weights.astype(kind), dtype=kind)
        return total

    @cached_property
    def _shifts(self) -> tuple[Ints, Ints]:
        """By pairing: the units that White gains, and that Black drops, against a Black win."""
        steps = np.diff(self.ledger.rung_units).astype(self.ledger.pair_type)
        if (steps == 1).all():  # ordinary chess, where both are the rung itself
            shift = self._by_pairing(self.rungs)
            return shift, shift
        return self._by_pairing(self._climbed(steps)), self._by_pairing(
            self._climbed(steps[:, ::-1])
        )

    def _climbed(self, steps: Ints) -> Ints:
        """The sum of each game's steps up to its rung. Comparing is much faster than indexing."""
        total = np.zeros(self.rungs.shape, steps.dtype)
        for rung, step in enumerate(steps.T):
            total += (self.rungs > rung).view(np.int8) * step[:, None]
        return total

    def _by_pairing(self, by_game: Ints) -> Ints:
        """Black x White x trials, summed over repeats of a pairing."""
        ledger, total = self.ledger, None
        for rows in ledger.rows_by_pairing:
            layer: Ints = by_game.take(rows, axis=0).astype(ledger.pair_type, copy=False)
            layer[rows < 0] = 0
            total = layer if total is None else total + layer
        shape = (ledger.players, ledger.players, self.trials)
        return np.zeros(shape, ledger.pair_type) if total is None else total
