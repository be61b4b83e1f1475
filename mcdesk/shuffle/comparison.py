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
from mcdesk.wording import number, say

QUOTED_CARDS = 52
PEELING = Overhand(cut_chance=0.9)


class QuotedFigure(NamedTuple):
    shuffles: int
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


def quote(curve: MixingCurve) -> QuotedFigure | None:
    """The figure that people repeat for this method, and why the computed one differs."""
    if curve.run.cards != QUOTED_CARDS:
        return None
    match curve.run.method, curve.exact:
        case Riffle(), exact if exact:
            why = say(
                "Seven is the first count that brings the distance under 0.5, to {distance:.3f}. "
                "By the stricter separation it takes {separated}.",
                distance=exact.distance[7],
                separated=int((exact.separation < HALF_WAY).argmax()),
            )
            return QuotedFigure(7, number(7), why)
        case TopToRandom(), exact if exact:
            seven_riffles = Riffle().exact(QUOTED_CARDS, 7).distance[7]
            why = say(
                "That is n ln n, a rough form of the average wait for a perfectly random deck "
                "({mean:.0f}). To do as well as 7 riffles takes {matching} moves.",
                mean=mean_time(QUOTED_CARDS),
                matching=curve.needed(seven_riffles),
            )
            return QuotedFigure(205, number(205), why)
        case Smoosh(), _:
            why = say(
                "That comes from experiments with real cards. Our model has no clock: "
                "if you make {speed} moves a second, a minute is {moves} moves.",
                speed=MOVES_A_SECOND,
                moves=60 * MOVES_A_SECOND,
            )
            return QuotedFigure(60 * MOVES_A_SECOND, say("one minute"), why)
        case Overhand() as overhand, _:
            why = (
                say(
                    "That fits cards peeled off almost one by one, as here, and a distance of 0.05."
                )
                if overhand.cut_chance >= PEELING.cut_chance
                else say(
                    "That fits cards peeled off almost one by one. Packets carry a card further."
                )
            )
            return QuotedFigure(10_000, number(10_000), why)
    return None
