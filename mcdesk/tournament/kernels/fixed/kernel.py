"""The rest of a fixed schedule, played out in a batch of trials."""

import math
from collections.abc import Iterator

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Flags, Ints, count_flags
from mcdesk.tournament.kernels.enumeration import Enumeration, can_enumerate
from mcdesk.tournament.kernels.fixed.ledger import Ledger
from mcdesk.tournament.kernels.fixed.scores import ScoresByOpponent
from mcdesk.tournament.kernels.kernel import (
    Batch,
    Finish,
    LastRound,
    Margin,
    WinningTrial,
)
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.kernels.points_race import PointsRace
from mcdesk.tournament.models.choice import model_for
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.play_off.stages import stages_for
from mcdesk.tournament.ranking.order import crown, draw_lots, rank
from mcdesk.tournament.tournament import Tournament

BUFFER_SIZE = 1024
LARGEST_BATCH = 62_528  # at a power of two, all rows would compete for the same cache lines
BATCH_BYTES = 48_000_000
TRIALS_PER_STRENGTHS = 16  # new odds cost far more than a trial, so this many share them
LEAST_STRENGTHS = 1000  # in a job; with fewer, their spread could not be measured
MOST_GAMES_SOLVED_FIRST = 1000  # with more, the solver takes seconds to better a trial
MOST_NEXT_GAMES = 64  # each costs a pass over the trials


class FixedKernel:
    opening_batch = 0

    def __init__(
        self, tournament: Tournament, trials: int, seed: int, also_drawn: frozenset[int]
    ) -> None:
        self.tournament, self._trials, self._seed = tournament, trials, seed
        model = self.model = model_for(tournament)
        self._games = games = OpenGames(tournament, model, also_drawn)
        self._ledger = ledger = Ledger(tournament, games.indices)
        self._stages = stages_for(tournament, model, np.arange(ledger.players))
        self.race = PointsRace(games, ledger.settled_units, ledger.settled_units)
        affordable = max(trials // LEAST_STRENGTHS, 1) if model.is_uncertain else 1
        self._sharing = min(TRIALS_PER_STRENGTHS, 2 ** int(math.log2(affordable)))

        bytes_per_trial = 6 * len(tournament.games) + 3 * ledger.players**2
        self.batch_size = min(LARGEST_BATCH, max(BATCH_BYTES // bytes_per_trial // 64, 1) * 64)
        self.most_units = ledger.most_units + max(int(ledger.start_units.max()), 0)
        self.odds = games.odds
        self.next_games = list(range(min(games.upcoming, MOST_NEXT_GAMES)))
        self.expected_units = games.expected_totals(ledger.settled_units)
        self.plainly_out = self.race.plainly_out | ledger.annulled
        self.place_bounds = self.race.place_bounds(ledger.annulled)

    def play(self, rng: np.random.Generator, trials: int) -> Batch:
        with np.errstate():  # which also restores the buffer size
            # To fill its usual buffer numpy copies broadcast rows, which takes five times as long.
            np.setbufsize(BUFFER_SIZE)
            sharing = math.gcd(trials, 2 * self._sharing) // 2 or 1
            luck = self._games.draw_luck(rng, trials, sharing)
            strengths = self.model.draw_strengths(rng, trials // sharing)
            checkpoint()
            rungs = self._games.decide(luck, strengths)
            del luck, strengths  # their memory serves the ranking
            checkpoint()
            scores = self._scores_after(rungs)
            ahead, contenders = rank(scores)
            places = draw_lots(ahead, rng)
            if self._stages:
                places = crown(places, play(self._stages, contenders, rng))
            mirrored = self.model.is_uncertain and trials % 2 == 0
            return Batch(
                places,
                scores.units,
                rungs,
                undecided=int(np.count_nonzero(count_flags(contenders) > 1)),
                strength_groups=trials // (2 * sharing) if mirrored else 0,
                ahead=ahead,
            )

    def endings(self) -> Enumeration | None:
        if not can_enumerate(self._games, self._ledger.players**2):
            return None
        return Enumeration(
            self.tournament,
            self.model,
            self._games,
            self._scores_after,
            ranking_cost=max(self._ledger.players, 8) ** 2,
            contending=~self.plainly_out,
            trials=self._trials,
            seed=self._seed,
        )

    def is_out(self, player: int) -> bool:
        return self.race.is_out(player)

    def finish(self, player: int, seen: WinningTrial | None, *, likeliest: bool) -> Finish | None:
        """Each is checked by the ranking code. One that needs no play-off or lots is preferred."""
        found = None
        for rungs in self._ways(player, None if seen is None else seen.rungs, likeliest=likeliest):
            if rungs is None:
                continue
            scores = self._scores_after(rungs.astype(np.int8)[:, None])
            contenders, units = np.flatnonzero(rank(scores).contenders).tolist(), scores.units[:, 0]
            results, own = self._games.results(rungs), int(units[player])
            if contenders == [player]:
                shared = np.count_nonzero(units == own) > 1
                return Finish(results, own, Margin.TIE_BREAK if shared else Margin.OUTRIGHT, [])
            if player in contenders and not found:
                found = Finish(results, own, Margin.DECIDER, [p for p in contenders if p != player])
        return found

    def last_round(self) -> LastRound | None:
        games = self._games
        if not games.are_one_round or not can_enumerate(games, self._ledger.players**2):
            return None
        rows = list(range(len(games.games)))
        rungs = games.all_rungs(rows)
        parts = np.array_split(rungs, 1 + rungs.shape[1] // 8192, axis=1)
        first = np.hstack([self._contenders_after(part) for part in parts])
        return LastRound(
            rows,
            {p: flags.reshape(games.choices) for p, flags in enumerate(first) if flags.any()},
            np.ones(games.choices, bool),
        )

    def _contenders_after(self, rungs: Ints) -> Flags:
        checkpoint()
        return rank(self._scores_after(rungs)).contenders

    def _scores_after(self, rungs: Ints) -> ScoresByOpponent:
        return ScoresByOpponent(self._ledger, rungs)

    def _ways(self, player: int, seen: Ints | None, *, likeliest: bool) -> Iterator[Ints | None]:
        if likeliest or len(self._games.games) > MOST_GAMES_SOLVED_FIRST:
            yield seen
        yield self.race.likeliest_finish(player, margin_units=1)
        yield seen
        yield self.race.likeliest_finish(player, margin_units=0)
