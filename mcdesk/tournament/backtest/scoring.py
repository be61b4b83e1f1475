"""How well chances matched what happened."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from mcdesk.engine.intervals import Z_95
from mcdesk.tournament.arrays import Floats

CALIBRATION_BINS = 10


class Call(NamedTuple):
    """The chances given to some alternatives, and what came true: 1 for it, or shared in a tie."""

    chances: Floats
    happened: Floats

    @property
    def chance_of_truth(self) -> float:
        return float(self.chances @ self.happened)


class Bin(NamedTuple):
    predicted: float
    observed: float
    cases: int


class Favourites(NamedTuple):
    """Of the players given the best chances: the share that should succeed, and that did."""

    expected: float
    observed: float
    margin: float  # how far apart luck may put those two, 95 times in 100


def log_loss(calls: Sequence[Call]) -> float:
    """Mean, in natural logs. A chance of 0 counts as one in a million, to keep it finite."""
    chances, happened = _joined(calls)
    return float(-happened @ np.log(chances.clip(1e-6))) / len(calls)


def calibration(calls: Sequence[Call]) -> list[Bin]:
    """How often things came true, by the chance that they were given."""
    if not calls:
        return []
    chances, happened = _joined(calls)
    bins = np.minimum((chances * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return [
        Bin(float(chances[inside].mean()), float(happened[inside].mean()), int(inside.sum()))
        for inside in (bins == number for number in np.unique(bins))
    ]


def favourites(calls: Sequence[Call]) -> Favourites:
    """As many from each call as there are places to win.

    The margin treats them as independent. Rivals are not, which makes it a little too wide.
    """
    picks = []
    for chances, happened in calls:
        best = np.argsort(-chances, kind="stable")[: round(happened.sum())]
        picks.append(Call(chances[best], happened[best]))
    chances, happened = _joined(picks)
    margin = Z_95 * math.sqrt(chances @ (1 - chances)) / len(chances)
    return Favourites(float(chances.mean()), float(happened.mean()), margin)


def guessing_log_loss(calls: Sequence[Call]) -> float:
    return fmean(math.log(len(call.chances)) for call in calls)


def _joined(calls: Sequence[Call]) -> Call:
    return Call(*(np.concatenate(part) for part in zip(*calls, strict=True)))
