"""Takes many decks through many shuffles, and looks at them on the way.

One batch may need 20,000 shuffles, far too long to wait for a first point or a stop. So, unlike
`engine.batches.simulate`, this runs batches in short stretches. They are seeded and merged in the
same way, so a seed gives the same counts on any number of threads.
"""

import itertools
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from mcdesk.engine.batches import TallyT, batch_rng, in_order, thread_count
from mcdesk.engine.experiment import DEFAULT_SEED, SEED
from mcdesk.shuffle.decks import CARDS, DECKS, DEFAULT_DECKS, SHUFFLES, Orders
from mcdesk.shuffle.methods.method import ShuffleMethod

CARDS_IN_A_BATCH = 2**17  # its arrays stay in the processor's cache
# Work is counted in shuffles of one batch, which take about a third of a millisecond.
WORK_OF_A_LOOK = 3
WORK_IN_A_STRETCH = 32
USUAL_WORK_A_DECK = 18_000  # in cards times work; the usual overhand curve for 52 cards fits
FEWEST_USUAL_DECKS = 200


def batch_size(cards: int) -> int:
    return CARDS_IN_A_BATCH // max(cards, 16)


@dataclass(frozen=True)
class ShuffleRun:
    method: ShuffleMethod
    cards: int
    stops: Sequence[int]  # the rising numbers of shuffles after which to look
    trials: int = DEFAULT_DECKS
    seed: int = DEFAULT_SEED

    def __post_init__(self) -> None:
        CARDS.check(self.cards)
        SHUFFLES.check(self.stops[-1] or 1)
        DECKS.check(self.trials)
        SEED.check(self.seed)

    @property
    def affordable_trials(self) -> int:
        """The trials, cut in proportion where the run is much longer than the usual ones."""
        work = self.cards * (self.stops[-1] + WORK_OF_A_LOOK * len(self.stops))
        if work <= USUAL_WORK_A_DECK:
            return self.trials
        fewer = int(float(f"{self.trials * USUAL_WORK_A_DECK / work:.1g}"))
        return min(self.trials, max(fewer, FEWEST_USUAL_DECKS))


@dataclass(frozen=True)
class RunSoFar(Generic[TallyT]):
    totals: dict[int, TallyT]  # everything counted so far, at the stops that this stretch passed
    decks_begun: int
    done: int  # in decks taken the whole way


def in_stretches(
    run: ShuffleRun, look: Callable[[Orders], TallyT], threads: int | None = None
) -> Generator[RunSoFar[TallyT], None, None]:
    """No thread runs between two stretches, so dropping the generator stops the work."""
    threads = thread_count(threads)
    size = batch_size(run.cards)
    totals: dict[int, TallyT] = {}
    for first in range(0, run.trials, size * threads):
        begun = min(first + size * threads, run.trials)
        batches = [_batch(run, start // size, look) for start in range(first, begun, size)]
        reached = -1
        while reached < run.stops[-1]:
            results = _advance(batches)
            for _, tallies in results:
                for stop, tally in tallies.items():
                    totals[stop] = totals[stop] + tally if stop in totals else tally
            reached, passed = results[0]
            done = first + (begun - first) * (reached + 1) // (run.stops[-1] + 1)
            yield RunSoFar({stop: totals[stop] for stop in passed}, begun, done)


def _advance(
    batches: list[Iterator[tuple[int, dict[int, TallyT]]]],
) -> list[tuple[int, dict[int, TallyT]]]:
    return list(in_order(lambda index: next(batches[index]), len(batches), len(batches)))


def _batch(
    run: ShuffleRun, index: int, look: Callable[[Orders], TallyT]
) -> Iterator[tuple[int, dict[int, TallyT]]]:
    """For each stretch, the shuffles reached and what was seen on the way."""
    size, stops = batch_size(run.cards), set(run.stops)
    decks = min(size, run.trials - index * size)
    states = run.method.shuffles(batch_rng(run.seed, index), run.cards, decks)
    work, tallies = 0, {}
    allowed = (
        WORK_IN_A_STRETCH // 8
    )  # the first stretches are shorter, so that something shows at once
    for count, state in enumerate(itertools.islice(states, run.stops[-1] + 1)):
        if count in stops:
            tallies[count] = look(state.orders)
        work += 1 + WORK_OF_A_LOOK * (count in stops)
        if work >= allowed or count == run.stops[-1]:
            yield count, tallies
            work, tallies, allowed = 0, {}, min(2 * allowed, WORK_IN_A_STRETCH)
