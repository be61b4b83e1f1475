"""How well chances matched what happened."""

import math
from collections.abc import Sequence
from functools import reduce
from statistics import fmean
from typing import NamedTuple

import numpy as np

from mcdesk.tournament.arrays import Floats

CALIBRATION_BINS = 10


class Prediction(NamedTuple):
    """The chances given to some alternatives, and what came true: 1 for it, or shared in a tie.

    For a place there is an entry a player. For games there is a row a game.
    """

    chances: Floats
    happened: Floats


class Bin(NamedTuple):
    predicted: float
    observed: float
    cases: int


class Favourites(NamedTuple):
    """Of the players given the best chances, how many succeeded, and how many should have."""

    cases: int
    observed: float
    expected: float
    fewest: int  # if the chances are right, luck stays from `fewest` to `most` 19 times in 20
    most: int


def log_loss(predictions: Sequence[Prediction]) -> float:
    """Mean, in natural logs. A chance of 0 counts as one in a million, to keep it finite."""
    chances, happened = _joined(predictions)
    return float(-happened @ np.log(chances.clip(1e-6)) / happened.sum())


def calibration(predictions: Sequence[Prediction]) -> list[Bin]:
    """How often things came true, by the chance that they were given."""
    if not predictions:
        return []
    chances, happened = _joined(predictions)
    bins = np.minimum((chances * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return [
        Bin(float(chances[inside].mean()), float(happened[inside].mean()), int(inside.sum()))
        for inside in (bins == number for number in np.unique(bins))
    ]


def favourites(predictions: Sequence[Prediction]) -> Favourites:
    """As many from each prediction as there are places to win.

    The range treats them as independent. Rivals are not, which makes it a little too wide.
    """
    picks = []
    for chances, happened in predictions:
        best = np.argsort(-chances, kind="stable")[: round(happened.sum())]
        picks.append(Prediction(chances[best], happened[best]))
    chances, happened = _joined(picks)
    by_count = reduce(np.convolve, np.column_stack([1 - chances, chances]))
    fewest, most = np.searchsorted(by_count.cumsum(), [0.025, 0.975]).tolist()
    return Favourites(len(chances), float(happened.sum()), float(chances.sum()), fewest, most)


def guessing_log_loss(predictions: Sequence[Prediction]) -> float:
    return fmean(math.log(len(prediction.chances)) for prediction in predictions)


def _joined(predictions: Sequence[Prediction]) -> Prediction:
    return Prediction(*(np.concatenate(part, axis=None) for part in zip(*predictions, strict=True)))
