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
from mcdesk.shuffle.bound import Bound, RandomDecks, lower_bound, tally_statistics
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import Exact, Method
from mcdesk.shuffle.walk import Walk, legs
from mcdesk.wording import phrase

THRESHOLD = Limit(phrase("The distance from random that counts as mixed"), 0.01, 0.9)
DEFAULT_THRESHOLD = 0.3341  # where the customary seven riffles leave 52 cards
MOST_STOPS = 60
RANDOM_DECKS_A_TRIAL = 2  # they cost little, and narrow the sampling error
FIRST_RANDOM_BATCH = 2**32  # past any batch of shuffled decks


class Point(NamedTuple):
    shuffles: int
    bound: Bound
    means: NDArray[np.float64]  # of the statistics
    decks: int


@dataclass(frozen=True)
class Curve:
    walk: Walk
    exact: Exact | None
    points: tuple[Point, ...] = ()  # the first stops only, until one batch has gone the whole way
    done: int = 0

    @property
    def total(self) -> int:
        return self.walk.trials

    def point_from(self, shuffles: int) -> Point | None:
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


def whole_walk(method: Method, cards: int, trials: int, seed: int) -> Walk:
    """From the new deck to the horizon, with stops closer together where the curve is steep."""
    horizon = method.horizon(cards)
    spaced = horizon * np.linspace(0, 1, MOST_STOPS + 1) ** 1.4
    stops = range(horizon + 1) if horizon <= MOST_STOPS else {1, *map(round, spaced)}
    return Walk(method, cards, tuple(sorted(stops)), trials, seed)


def mixing_curve(walk: Walk, threads: int | None = None) -> Generator[Curve, None, None]:
    """The exact part at once, and then ever better simulated points."""
    exact = walk.method.exact(walk.cards, walk.stops[-1])
    if exact and isinstance(walk.method, Faro):
        yield _without_chance(dataclasses.replace(walk, trials=1), exact)
        return
    yield Curve(walk, exact)
    points: dict[int, Point] = {}
    random_job = Job(
        RandomDecks(walk.cards), RANDOM_DECKS_A_TRIAL * walk.trials, walk.seed, FIRST_RANDOM_BATCH
    )
    with closing(simulate(random_job, threads)) as random_decks:
        random = next(random_decks)
        for leg in legs(walk, tally_statistics, threads):
            while random.done < RANDOM_DECKS_A_TRIAL * leg.decks_begun:
                random = next(random_decks)
            for stop, tally in leg.totals.items():
                bound = lower_bound(tally, random.tally)
                points[stop] = Point(stop, bound, tally.sums / tally.decks, tally.decks)
            yield Curve(walk, exact, tuple(points.values()), leg.done)


def _without_chance(walk: Walk, exact: Exact) -> Curve:
    """One deck stands for all, and "it is in exactly this order" is the event that shows it."""
    certain = Bound(float(exact.distance[0]), float(exact.distance[0]), None)
    points = tuple(
        Point(stop, certain, tally.sums, 1)
        for leg in legs(walk, tally_statistics)
        for stop, tally in leg.totals.items()
    )
    return Curve(walk, exact, points, done=1)
