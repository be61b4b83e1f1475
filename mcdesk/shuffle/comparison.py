"""All methods at one threshold, beside the figures that are often quoted for 52 cards."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mcdesk.shuffle.bottom_card import mean_time
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import MOVES_A_SECOND, Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import HALF_WAY, MixingCurve, mixing_curve, whole_run
from mcdesk.wording import say

QUOTED_CARDS = 52
PEELING = Overhand(cut_chance=0.9)


class QuotedFigure(NamedTuple):
    method: ShuffleMethod
    text: str
    why: str


@dataclass(frozen=True)
class MethodComparison:
    curves: tuple[MixingCurve, ...]  # the riffle and top-to-random come first

    @property
    def done(self) -> int:
        return sum(curve.done for curve in self.curves if not curve.exact)

    @property
    def total(self) -> int:
        return sum(curve.total for curve in self.curves if not curve.exact)


def compare(
    cards: int, overhand: Overhand, smoosh: Smoosh, trials: int, seed: int
) -> Iterator[MethodComparison]:
    """Exact curves are not simulated. The others take turns, and long ones get fewer decks."""
    methods: list[ShuffleMethod] = [Riffle(), TopToRandom(), smoosh, overhand]
    if cards == QUOTED_CARDS and overhand != PEELING:
        methods.append(PEELING)
    runs = [whole_run(method, cards, trials, seed) for method in methods]
    streams = [mixing_curve(dataclasses.replace(run, trials=run.affordable_trials)) for run in runs]
    try:
        curves = [next(stream) for stream in streams]
        while unfinished := [i for i, c in enumerate(curves) if not c.exact and c.done < c.total]:
            for index in unfinished:
                yield MethodComparison(tuple(curves))
                curves[index] = next(streams[index])
        yield MethodComparison(tuple(curves))
    finally:
        for stream in streams:
            stream.close()


def quoted_figures() -> list[QuotedFigure]:
    """What people repeat for one pack, and what lies behind it."""
    riffles = Riffle().exact(QUOTED_CARDS, Riffle().horizon(QUOTED_CARDS))
    moves = TopToRandom().exact(QUOTED_CARDS, TopToRandom().horizon(QUOTED_CARDS))
    return [
        QuotedFigure(
            Riffle(),
            Riffle().amount(7),
            say(
                "The first count with a distance under 0.5; it leaves {distance:.3f}. "
                "By the stricter separation it takes {separated}.",
                distance=riffles.distance[7],
                separated=int((riffles.separation < HALF_WAY).argmax()),
            ),
        ),
        QuotedFigure(
            TopToRandom(),
            TopToRandom().amount(205),
            say(
                "Roughly the average wait for a perfectly random deck, which is {mean:.0f}. "
                "To do as well as 7 riffles takes {matching} moves.",
                mean=mean_time(QUOTED_CARDS),
                matching=int((moves.distance < riffles.distance[7]).argmax()),
            ),
        ),
        QuotedFigure(
            Smoosh(),
            say("A minute of smooshing"),
            say(
                "From experiments with real cards. Our model has no clock: "
                "at {speed} moves a second, a minute is {moves} moves.",
                speed=MOVES_A_SECOND,
                moves=60 * MOVES_A_SECOND,
            ),
        ),
        QuotedFigure(
            PEELING,
            PEELING.amount(10_000),
            say(
                "For cards peeled off almost one by one (cut chance 0.9), and a distance of 0.05. "
                "Packets carry a card further."
            ),
        ),
    ]
