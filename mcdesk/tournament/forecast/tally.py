"""What a batch of trials adds to a forecast. A sampled trial weighs 1, a listed one its chance."""

from dataclasses import dataclass

import numpy as np

from mcdesk.tournament.arrays import Floats, Ints, int_type
from mcdesk.tournament.forecast.prospects import Prospects

MOST_SCORE_CELLS = 1_000_000  # only a huge field with scores in hundredths has more


@dataclass(frozen=True)
class Details:
    by_result: Floats  # upcoming game x rung x winner
    by_score: Floats  # player x final units x (did not win, won); no units if there are too many

    def __add__(self, other: "Details") -> "Details":
        return Details(self.by_result + other.by_result, self.by_score + other.by_score)


@dataclass(frozen=True)
class Tally:
    places: Floats  # player x place
    undecided: float  # trials in which a play-off or lots found the winner
    win_variance: Floats  # of each player's weight of wins, between seeds
    examples: Ints  # player x open game: the rungs of the weightiest trial that they won
    example_weights: Floats  # -1 for a player without one
    details: Details | None

    def __add__(self, other: "Tally") -> "Tally":
        better = other.example_weights > self.example_weights
        return Tally(
            self.places + other.places,
            self.undecided + other.undecided,
            self.win_variance + other.win_variance,
            np.where(better[:, None], other.examples, self.examples),
            np.maximum(self.example_weights, other.example_weights),
            self.details + other.details if self.details and other.details else None,
        )


def count_details(
    prospects: Prospects, rungs: Ints, units: Ints, winners: Ints, weights: Floats | None = None
) -> Details:
    """`rungs` needs only the rows of the upcoming games."""
    ledger = prospects.ledger
    players, ladder = ledger.players, len(ledger.ladder)
    pairs = rungs[: prospects.upcoming].astype(int_type(ladder * players)) * players + winners
    by_result = _histograms(pairs, ladder * players, weights).reshape(-1, ladder, players)

    scores = ledger.most_units + 1
    if players * scores > MOST_SCORE_CELLS:
        return Details(by_result, np.zeros((players, 0, 2)))
    won = (np.arange(players, dtype=np.int8)[:, None] == winners).view(np.int8)
    by_score = _histograms(units.astype(int_type(2 * scores)) * 2 + won, 2 * scores, weights)
    return Details(by_result, by_score.reshape(players, scores, 2))


def count_places(places: Ints) -> Floats:
    players = len(places)
    if players > 16:
        return _histograms(places, players)
    # For a small field, counting flags is several times faster than a histogram.
    counts = [[np.count_nonzero(row) for row in places == place] for place in range(players)]
    return np.array(counts, float).T


def _histograms(rows: Ints, bins: int, weights: Floats | None = None) -> Floats:
    return np.array([np.bincount(row, weights, bins) for row in rows], float).reshape(-1, bins)
