"""The kernel: the rest of the tournament, played out in a batch of trials."""

import math

import numpy as np
from numpy.typing import NDArray

from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.prospects import Prospects
from mcdesk.tournament.forecast.tally import Tally, count_details, count_places
from mcdesk.tournament.models.choice import is_fixed
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.ranking.order import crown, draw_lots, first_of, rank
from mcdesk.tournament.ranking.scores import Scores

LUCK_STEPS = 2**16  # a game is decided by 16 random bits
BUFFER_SIZE = 1024
LARGEST_BATCH = 62_528  # at a power of two, all rows would compete for the same cache lines
BATCH_BYTES = 48_000_000
TRIALS_PER_STRENGTHS = 16  # new odds cost far more than a trial, so this many share them
LEAST_STRENGTHS = 1000  # in a job; with fewer, their spread could not be measured


class Sampling:
    def __init__(self, job: ForecastJob, prospects: Prospects) -> None:
        self._prospects = prospects
        self._details = job.details
        affordable = max(job.trials // LEAST_STRENGTHS, 1)
        self._sharing = min(TRIALS_PER_STRENGTHS, 2 ** int(math.log2(affordable)))
        ledger = prospects.ledger
        drawn = sorted(job.also_drawn.union(ledger.open_games))
        self._drawn = len(drawn)
        # Random rows follow the stored order, so that a what-if keeps each game's luck.
        self._rows = np.searchsorted(drawn, ledger.open_games)
        self._rows_in_place = np.array_equal(self._rows, range(self._drawn))
        self._fixed = np.flatnonzero([is_fixed(game) for game in ledger.games])
        self._varying_odds = prospects.model.varying_odds(ledger.games)

        bytes_per_trial = 6 * len(job.tournament.games) + 3 * ledger.players**2
        self.batch_size = min(LARGEST_BATCH, BATCH_BYTES // bytes_per_trial // 64 * 64)

    def run(self, rng: np.random.Generator, trials: int) -> Tally:
        with np.errstate():  # which also restores the buffer size
            # To fill its usual buffer numpy copies broadcast rows, which takes five times as long.
            np.setbufsize(BUFFER_SIZE)
            return self._run(rng, trials)

    def _run(self, rng: np.random.Generator, trials: int) -> Tally:
        prospects = self._prospects
        sharing = math.gcd(trials, 2 * self._sharing) // 2 or 1
        rungs = self._play_games(rng, trials, sharing)
        scores = Scores(prospects.ledger, rungs)
        ahead, contenders = rank(scores)
        places = draw_lots(ahead, rng)
        if prospects.stages:
            places = crown(places, play(prospects.stages, contenders, rng))

        won = places == 0
        counts = count_places(places)
        return Tally(
            places=counts,
            undecided=int(np.count_nonzero(contenders.view(np.int8).sum(0, dtype=np.int8) > 1)),
            win_variance=self._win_variance(won, counts[:, 0], sharing),
            examples=rungs[:, won.argmax(axis=1)].T,
            example_weights=np.where(counts[:, 0], 1.0, -1.0),
            details=count_details(prospects, rungs, scores.units, first_of(won))
            if self._details
            else None,
        )

    def _play_games(self, rng: np.random.Generator, trials: int, sharing: int) -> Ints:
        prospects, size = self._prospects, self._drawn * trials
        bits = rng.bit_generator.random_raw(-(-size // 4)).view(np.uint16)
        luck: NDArray[np.uint16] = bits[:size].reshape(self._drawn, trials)
        if not self._rows_in_place:
            luck = luck.take(self._rows, axis=0)

        win, draw = prospects.odds[:, :1], prospects.odds[:, 1:2]
        if self._varying_odds:
            set_win, set_draw = win[self._fixed], draw[self._fixed]
            win, draw = self._varying_odds(rng, trials // sharing)
            win[self._fixed], draw[self._fixed] = set_win, set_draw
            luck = luck.reshape(len(luck), sharing, trials // sharing)
        else:
            luck = luck[:, None]

        lowest, *others = (
            (luck < _threshold(chance)[:, None]).view(np.int8)
            for chance in prospects.chances_above(win, draw)
        )
        for other in others:
            lowest += other
        rungs: Ints = lowest.reshape(len(luck), trials)
        for row in self._fixed:
            # A threshold stops a step short of certainty, but what is impossible must not occur.
            rungs[row] = rungs[row].clip(np.flatnonzero(prospects.rung_odds[row] > 1e-9)[0])
        return rungs

    def _win_variance(self, won: Flags, wins: Floats, sharing: int) -> Floats:
        """Trials that share strengths are not independent, so measure the spread between groups."""
        players, trials = won.shape
        groups = trials // (2 * sharing)
        if not self._varying_odds or trials % 2 or groups < 2:
            binomial: Floats = wins * (1 - wins / trials)
            return binomial
        by_group = won.view(np.int8).reshape(players, -1, groups).sum(axis=1, dtype=np.int8)
        variance: Floats = by_group.var(axis=1, ddof=1) * groups
        return variance


def _threshold(chance: Floats) -> NDArray[np.uint16]:
    return (chance * LUCK_STEPS + 0.5).clip(0, LUCK_STEPS - 1).astype(np.uint16)
