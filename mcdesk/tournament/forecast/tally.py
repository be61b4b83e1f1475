"""What a batch of trials adds to a forecast. A sampled trial weighs 1, a listed one its chance."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from mcdesk.engine.checkpoints import checkpoint
from mcdesk.tournament.arrays import Counts, Flags, Floats, Ints, added, histograms, int_type
from mcdesk.tournament.forecast.job import Question
from mcdesk.tournament.kernels.kernel import Batch, Kernel, WinningTrial
from mcdesk.tournament.ranking.order import count_lower

MOST_COUNTED_BY_FLAGS = 16  # for a field this small, that is several times faster than a histogram


@dataclass(frozen=True, eq=False)
class ForecastTally:
    places: Counts  # player x place
    undecided: float  # trials in which a play-off or lots found the winner
    win_variance: Floats  # of each player's weight of wins, between seeds
    wins_seen: Mapping[int, WinningTrial]  # by player: the weightiest
    counts: Mapping[Question, Counts]

    @classmethod
    def of(cls, kernel: Kernel, batch: Batch, questions: Iterable[Question]) -> "ForecastTally":
        checkpoint()
        won = batch.places == 0
        if batch.weights is None:
            places = _count_places(batch.places)
            variance = _win_variance(won, places[:, 0], batch.strength_groups)
        else:
            places = (
                _share_places(batch.places, batch.weights)
                if batch.place_chances is None
                else batch.place_chances
            )
            variance = np.zeros(len(won)) + batch.play_off_variance
        counts = {}
        for question in questions:
            checkpoint()
            counts[question] = question(kernel, batch)
        return cls(places, batch.undecided, variance, _wins_seen(won, batch), counts)

    def __add__(self, other: "ForecastTally") -> "ForecastTally":
        seen = dict(self.wins_seen)
        for player, trial in other.wins_seen.items():
            if player not in seen or trial.weight > seen[player].weight:
                seen[player] = trial
        return ForecastTally(
            added(self.places, other.places),
            self.undecided + other.undecided,
            self.win_variance + other.win_variance,
            seen,
            {asked: added(own, other.counts[asked]) for asked, own in self.counts.items()},
        )


def count_units(kernel: Kernel, batch: Batch) -> Floats:
    """Each player's final scores, added up."""
    total: Floats = batch.units.sum(axis=1, dtype=float)
    return total


def _count_places(places: Ints) -> Counts:
    players = len(places)
    if players > MOST_COUNTED_BY_FLAGS:
        return histograms(places, players, narrow=True)
    counts = [[np.count_nonzero(row) for row in places == place] for place in range(players)]
    return np.array(counts, float).T


def _share_places(ahead: Ints, weights: Floats) -> Floats:
    """Lots give each of k tied players 1/k of each of their k places."""
    players = len(ahead)
    sharers = players - count_lower(-ahead) - ahead.astype(int_type(players**2))
    most = int(sharers.max())
    places = np.zeros((players, players))
    for player, spans in enumerate(ahead.astype(sharers.dtype) * most + sharers - 1):
        by_span = np.bincount(spans, weights)
        for span in np.flatnonzero(by_span).tolist():
            first, others = divmod(span, most)
            places[player, first : first + others + 1] += by_span[span] / (others + 1)
    return places


def _win_variance(won: Flags, wins: Counts, groups: int) -> Floats:
    """Trials that share strengths are not independent, so measure the spread between groups."""
    players, trials = won.shape
    if groups < 2:
        binomial: Floats = wins * (1 - wins / trials)
        return binomial
    by_group = won.view(np.int8).reshape(players, -1, groups).sum(axis=1, dtype=np.int8)
    variance: Floats = by_group.var(axis=1, ddof=1) * groups
    return variance


def _wins_seen(won: Flags, batch: Batch) -> dict[int, WinningTrial]:
    players, weights = np.flatnonzero(won.any(axis=1)), batch.weights
    theirs = won[players] if weights is None else np.where(won[players], weights, -1.0)
    trials = theirs.argmax(axis=1)
    rungs, units = batch.rungs[:, trials].T, batch.units[:, trials].T
    return {
        player: WinningTrial(1.0 if weights is None else weights[trial], rungs[at], units[at])
        for at, (player, trial) in enumerate(zip(players.tolist(), trials.tolist(), strict=True))
    }
