"""The mixing curve: how far from random a deck is after each number of shuffles."""

import dataclasses
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcdesk.engine.batches import simulate
from mcdesk.engine.experiment import Job
from mcdesk.limits import Limit
from mcdesk.shuffle.bound import LowerBound, RandomDecks, lower_bound, tally_statistics
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import ExactDistances, ShuffleMethod
from mcdesk.shuffle.run import ShuffleRun, in_stretches
from mcdesk.wording import phrase

THRESHOLD = Limit(phrase("The distance from random that counts as mixed"), 0.01, 0.9)
HALF_WAY = 0.5  # the usual threshold: under it, the best bet wins less than three times in four
MOST_STOPS = 60
RANDOM_DECKS_A_TRIAL = 2  # they cost little, and narrow the sampling error
FIRST_RANDOM_BATCH = 2**32  # past any batch of shuffled decks


class Measurement(NamedTuple):
    shuffles: int
    bound: LowerBound
    means: NDArray[np.float64]  # of the statistics
    decks: int


@dataclass(frozen=True)
class MixingCurve:
    run: ShuffleRun
    exact: ExactDistances | None
    points: tuple[
        Measurement, ...
    ] = ()  # the first stops only, until one batch has gone the whole way
    done: int = 0

    @property
    def total(self) -> int:
        return self.run.trials

    @property
    def decks(self) -> int:
        """How many have got furthest."""
        return self.points[-1].decks if self.points else 0

    def point_from(self, shuffles: int) -> Measurement | None:
        """The first at or after this count. Its bound holds for the earlier count too."""
        return next((point for point in self.points if point.shuffles >= shuffles), None)

    def needed(self, threshold: float) -> int | None:
        """The fewest shuffles that can bring the distance under the threshold.

        With an exact curve they do, and it is None if none on the curve does. Otherwise it is a
        lower bound: one shuffle fewer is shown to fail.
        """
        if self.exact:
            enough = np.flatnonzero(self.exact.distance < threshold)
            return int(enough[0]) if enough.size else None
        failing = [point.shuffles for point in self.points if point.bound.at_least >= threshold]
        return max(failing, default=-1) + 1


def whole_run(method: ShuffleMethod, cards: int, trials: int, seed: int) -> ShuffleRun:
    """From the new deck to the horizon, with stops closer together where the curve is steep."""
    horizon = method.horizon(cards)
    spaced = horizon * np.linspace(0, 1, MOST_STOPS + 1) ** 1.4
    stops = range(horizon + 1) if horizon <= MOST_STOPS else {1, *map(round, spaced)}
    return ShuffleRun(method, cards, tuple(sorted(stops)), trials, seed)


def mixing_curve(run: ShuffleRun, threads: int | None = None) -> Generator[MixingCurve, None, None]:
    """The exact part at once, and then ever better simulated points."""
    exact = run.method.exact(run.cards, run.stops[-1])
    if exact and isinstance(run.method, Faro):
        yield _without_chance(dataclasses.replace(run, trials=1), exact)
        return
    yield MixingCurve(run, exact)
    points: dict[int, Measurement] = {}
    random_job = Job(RandomDecks(run.cards), RANDOM_DECKS_A_TRIAL * run.trials, run.seed)
    with closing(simulate(random_job, threads, from_batch=FIRST_RANDOM_BATCH)) as random_decks:
        random = next(random_decks)
        for stretch in in_stretches(run, tally_statistics, threads):
            while random.done < RANDOM_DECKS_A_TRIAL * stretch.decks_begun:
                random = next(random_decks)
            for stop, tally in stretch.totals.items():
                bound = lower_bound(tally, random.tally)
                points[stop] = Measurement(stop, bound, tally.sums / tally.decks, tally.decks)
            yield MixingCurve(run, exact, tuple(points.values()), stretch.done)


def _without_chance(run: ShuffleRun, exact: ExactDistances) -> MixingCurve:
    """One deck stands for all, and "it is in exactly this order" is the event that shows it."""
    certain = LowerBound(float(exact.distance[0]), float(exact.distance[0]), None)
    points = tuple(
        Measurement(stop, certain, tally.sums, 1)
        for stretch in in_stretches(run, tally_statistics)
        for stop, tally in stretch.totals.items()
    )
    return MixingCurve(run, exact, points, done=1)
