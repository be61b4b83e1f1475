"""An endgame worked out in full: every outcome, ranked by the same code as a trial, and weighed."""

import math
from collections.abc import Callable

import numpy as np

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.arrays import Flags, Floats, Ints, count_flags
from mcdesk.tournament.kernels.kernel import Batch
from mcdesk.tournament.kernels.open_games import OpenGames
from mcdesk.tournament.models.model import GameModel
from mcdesk.tournament.play_off.exact import LARGEST_GROUP, ExactPlayOffs
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.play_off.stages import stages_for
from mcdesk.tournament.ranking.order import crown, first_of, rank
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.ranking.standings import standings
from mcdesk.tournament.tournament import Tournament

MOST_OUTCOMES = 4**10  # 12 games, or 10 with Armageddon
MOST_WORK = 3**12 * 24**2  # outcomes times the cost of ranking one
CHUNK_WORK = 4_000_000
MOST_SAMPLED_PLAY_OFFS = 200_000


def can_enumerate(games: OpenGames, ranking_cost: int) -> bool:
    """`ranking_cost` is counted in comparisons of two players."""
    return len(games.games) < 64 and math.prod(games.choices) <= min(
        MOST_OUTCOMES, max(MOST_WORK // ranking_cost, 1)
    )


class Enumeration:
    """A chunk fixes the first few games and runs through the rest. Odds stay as they are now."""

    def __init__(
        self,
        tournament: Tournament,
        model: GameModel,
        games: OpenGames,
        scores_after: Callable[[Ints], Scores],
        *,
        ranking_cost: int,
        contending: Flags,
        trials: int,
        seed: int,
    ) -> None:
        """`trials` and `seed` serve play-offs that are too large to work out."""
        self._games, self._scores_after = games, scores_after
        self._trials, self._seed = trials, seed
        self._contending = np.flatnonzero(contending)
        self._stages = stages_for(tournament, model, self._contending)
        self._play_offs = ExactPlayOffs(self._stages) if self._stages else None
        self._real_winner = None if games.games else standings(tournament).play_off_winner
        choices, most = games.choices, max(CHUNK_WORK // ranking_cost, 1)
        held = next(n for n in range(len(choices) + 1) if math.prod(choices[n:]) <= most)
        self._held_choices, running = choices[:held], list(range(held, len(choices)))
        self._running = games.all_rungs(running)
        self._running_weights = games.chances(running, self._running)
        self.count, self.chunks = math.prod(choices), math.prod(self._held_choices)

    def chunk(self, index: int) -> Batch:
        games, count = self._games, len(self._held_choices)
        digits = np.array(np.unravel_index(index, self._held_choices), np.int8)
        held = (digits + games.lowest_rung[:count])[:, None]
        rungs = np.vstack([held.repeat(self._running.shape[1], axis=1), self._running])
        weights = games.chances(list(range(count)), held) * self._running_weights
        scores = self._scores_after(rungs)
        ahead, contenders = rank(scores)
        outcomes, winners, shares, variance = self._find_winners(contenders, weights, index)
        ahead = ahead.take(outcomes, axis=1)
        return Batch(
            places=crown(ahead, winners.astype(ahead.dtype)),
            units=scores.units.take(outcomes, axis=1),
            rungs=rungs.take(outcomes, axis=1),
            undecided=float(weights[count_flags(contenders) > 1].sum()),
            weights=weights[outcomes] * shares,
            play_off_variance=variance,
            ahead=ahead,
        )

    def _find_winners(
        self, contenders: Flags, weights: Floats, index: int
    ) -> tuple[Ints, Ints, Floats, Floats]:
        """An ending for each possible winner of each outcome: (outcome, winner, their share of it).

        Last comes the variance that sampling added, by player.
        """
        variance = np.zeros(len(contenders))
        if self._real_winner is not None:
            return np.zeros(1, int), np.array([self._real_winner]), np.ones(1), variance
        sizes = count_flags(contenders)
        alone, tied = np.flatnonzero(sizes == 1), np.flatnonzero(sizes > 1)
        groups = contenders.take(tied, axis=1)[self._contending].T
        shares = groups / sizes[tied, None]
        if self._play_offs and self._stages:
            rng = batch_rng(self._seed, index)
            for members, rows in _distinct(groups):
                if len(members) <= LARGEST_GROUP:
                    shares[rows] = self._play_offs.chances(tuple(members.tolist()))
                    continue
                weight = weights[tied[rows]].sum()
                trials = 100 + int(weight * min(self._trials, MOST_SAMPLED_PLAY_OFFS))
                won = play(self._stages, groups[rows[0], :, None].repeat(trials, 1), rng)
                shares[rows] = share = np.bincount(won, minlength=groups.shape[1]) / trials
                share = (share[members] * trials + 2) / (trials + 4)  # no wins is not no error
                variance[self._contending[members]] += weight**2 * share * (1 - share) / trials
        rows, seats = np.nonzero(groups)
        return (
            np.concatenate([alone, tied[rows]]),
            np.concatenate([first_of(contenders)[alone], self._contending[seats]]),
            np.concatenate([np.ones(len(alone)), shares[rows, seats]]),
            variance,
        )


def _distinct(groups: Flags) -> list[tuple[Ints, Ints]]:
    """For each different row of flags: who is flagged, and which rows are like it."""
    packed = np.packbits(groups, axis=1)
    order = np.lexsort(packed.T)
    starts = np.flatnonzero(np.diff(packed[order], axis=0).any(axis=1)) + 1
    return [
        (np.flatnonzero(groups[rows[0]]), rows) for rows in np.split(order, starts) if len(rows)
    ]
