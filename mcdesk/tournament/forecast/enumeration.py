"""An endgame worked out in full: every outcome, ranked by the same code as a trial, and weighed."""

import math

import numpy as np

from mcdesk.engine.batches import batch_rng
from mcdesk.tournament.arrays import Flags, Floats, Ints
from mcdesk.tournament.forecast.job import ForecastJob
from mcdesk.tournament.forecast.prospects import Prospects
from mcdesk.tournament.forecast.tally import Tally, count_details
from mcdesk.tournament.play_off.exact import LARGEST_GROUP, ExactPlayOffs
from mcdesk.tournament.play_off.sampled import play
from mcdesk.tournament.ranking.order import count_lower, crown, first_of, rank
from mcdesk.tournament.ranking.scores import Scores
from mcdesk.tournament.ranking.standings import standings

MOST_OUTCOMES = 4**10  # 12 games, or 10 with Armageddon
MOST_COMPARISONS = 3**12 * 24**2  # so a field of over 24 gets fewer games
CHUNK_COMPARISONS = 4_000_000
MOST_SAMPLED_PLAY_OFFS = 200_000


def outcome_count(prospects: Prospects) -> int:
    return math.prod((prospects.highest_rung - prospects.lowest_rung + 1).tolist())


def can_enumerate(prospects: Prospects) -> bool:
    most = min(MOST_OUTCOMES, MOST_COMPARISONS // prospects.ledger.players**2)
    return outcome_count(prospects) <= most


def all_rungs(prospects: Prospects, first_row: int = 0) -> Ints:
    """Game x outcome: every way that the open games from `first_row` on can go."""
    lowest, highest = prospects.lowest_rung[first_row:], prospects.highest_rung[first_row:]
    choices = (highest - lowest + 1).tolist()
    grid = np.indices(choices, dtype=np.int8).reshape(len(choices), math.prod(choices))
    return grid + lowest[:, None]


class Enumeration:
    """A chunk fixes the first few games and runs through the rest. Odds stay as they are now."""

    def __init__(self, job: ForecastJob, prospects: Prospects) -> None:
        self._job, self._prospects = job, prospects
        self._play_offs = ExactPlayOffs(prospects.stages) if prospects.stages else None
        self._real_winner = (
            None if prospects.ledger.games else standings(job.tournament).play_off_winner
        )
        choices = (prospects.highest_rung - prospects.lowest_rung + 1).tolist()
        most = CHUNK_COMPARISONS // max(prospects.ledger.players, 8) ** 2
        held = next(n for n in range(len(choices) + 1) if math.prod(choices[n:]) <= most)
        self._held_choices = choices[:held]
        self._running = all_rungs(prospects, held)
        self._running_weights = _chances(prospects.rung_odds[held:], self._running)
        self.chunks = math.prod(self._held_choices)

    def chunk(self, index: int) -> Tally:
        prospects, count = self._prospects, len(self._held_choices)
        digits = np.array(np.unravel_index(index, self._held_choices), np.int8)
        held = (digits + prospects.lowest_rung[:count])[:, None]
        rungs = np.vstack([held.repeat(self._running.shape[1], axis=1), self._running])
        weights = _chances(prospects.rung_odds[:count], held) * self._running_weights
        scores = Scores(prospects.ledger, rungs)
        ahead, contenders = rank(scores)

        outcomes, winners, shares, variance = self._find_winners(contenders, weights, index)
        ending_weights = weights[outcomes] * shares
        best, best_weights = _weightiest(winners, ending_weights, len(ahead))
        details = None
        if self._job.details:
            upcoming = rungs[: prospects.upcoming].take(outcomes, axis=1)
            units = scores.units.take(outcomes, axis=1)
            details = count_details(prospects, upcoming, units, winners, ending_weights)
        return Tally(
            places=_share_places(crown(ahead.take(outcomes, axis=1), winners), ending_weights),
            undecided=float(weights[contenders.sum(axis=0) > 1].sum()),
            win_variance=variance,
            examples=rungs[:, outcomes[best]].T,
            example_weights=best_weights,
            details=details,
        )

    def _find_winners(
        self, contenders: Flags, weights: Floats, index: int
    ) -> tuple[Ints, Ints, Floats, Floats]:
        """An ending for each possible winner of each outcome: (outcome, winner, their share of it).

        Last comes the variance that sampling added, by player.
        """
        variance = np.zeros(len(contenders))
        if self._real_winner is not None:
            return np.zeros(1, int), np.array([self._real_winner], np.int8), np.ones(1), variance
        sizes = contenders.view(np.int8).sum(axis=0, dtype=np.int8)
        alone, tied = np.flatnonzero(sizes == 1), np.flatnonzero(sizes > 1)
        groups = contenders.take(tied, axis=1).T
        shares = groups / sizes[tied, None]
        if self._play_offs and self._prospects.stages:
            rng = batch_rng(self._job.seed, index)
            for members, rows in _distinct(groups):
                if len(members) <= LARGEST_GROUP:
                    shares[rows] = self._play_offs.chances(tuple(members.tolist()))
                    continue
                weight = weights[tied[rows]].sum()
                trials = 100 + int(weight * min(self._job.trials, MOST_SAMPLED_PLAY_OFFS))
                won = play(self._prospects.stages, groups[rows[0], :, None].repeat(trials, 1), rng)
                shares[rows] = share = np.bincount(won, minlength=len(variance)) / trials
                share = (share[members] * trials + 2) / (trials + 4)  # no wins is not no error
                variance[members] += weight**2 * share * (1 - share) / trials
        rows, players = np.nonzero(groups)
        return (
            np.concatenate([alone, tied[rows]]),
            np.concatenate([first_of(contenders)[alone], players.astype(np.int8)]),
            np.concatenate([np.ones(len(alone)), shares[rows, players]]),
            variance,
        )


def _chances(rung_odds: Floats, rungs: Ints) -> Floats:
    chances: Floats = np.take_along_axis(rung_odds, rungs, axis=1).prod(axis=0)
    return chances


def _distinct(groups: Flags) -> list[tuple[Ints, Ints]]:
    """For each different row of flags: who is flagged, and which rows are like it."""
    packed = np.packbits(groups, axis=1)
    order = np.lexsort(packed.T)
    starts = np.flatnonzero(np.diff(packed[order], axis=0).any(axis=1)) + 1
    return [
        (np.flatnonzero(groups[rows[0]]), rows) for rows in np.split(order, starts) if len(rows)
    ]


def _weightiest(winners: Ints, weights: Floats, players: int) -> tuple[Ints, Floats]:
    theirs = np.where(np.arange(players)[:, None] == winners, weights, -1.0)
    return theirs.argmax(axis=1), theirs.max(axis=1)


def _share_places(ahead: Ints, weights: Floats) -> Floats:
    """Lots give each of k tied players 1/k of each of their k places."""
    players = len(ahead)
    lasts = players - 1 - count_lower(-ahead)
    places = np.zeros((players, players))
    for player, spans in enumerate(ahead.astype(np.int16) * players + lasts):
        by_span = np.bincount(spans, weights)
        for span in np.flatnonzero(by_span).tolist():
            first, last = divmod(span, players)
            places[player, first : last + 1] += by_span[span] / (last - first + 1)
    return places
