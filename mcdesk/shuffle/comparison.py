"""All methods at one threshold, beside the figures that are often quoted for 52 cards."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mcdesk.shuffle.bottom_card import mean_time
from mcdesk.shuffle.methods.method import Method
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import MOVES_A_SECOND, Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom
from mcdesk.shuffle.mixing import Curve, mixing_curve, whole_walk

QUOTED_CARDS = 52
PEELING = Overhand(cut_chance=0.9)


class Quote(NamedTuple):
    shuffles: int
    text: str
    why: str


@dataclass(frozen=True)
class Comparison:
    curves: tuple[Curve, ...]  # the riffle and top-to-random come first

    @property
    def done(self) -> int:
        return sum(curve.done for curve in self.curves if not curve.exact)

    @property
    def total(self) -> int:
        return sum(curve.total for curve in self.curves if not curve.exact)


def compare(
    cards: int, overhand: Overhand, smoosh: Smoosh, trials: int, seed: int
) -> Iterator[Comparison]:
    """Exact curves are not simulated. The others take turns, and long ones get fewer decks."""
    methods: list[Method] = [Riffle(), TopToRandom(), smoosh, overhand]
    if cards == QUOTED_CARDS and overhand != PEELING:
        methods.append(PEELING)
    walks = [whole_walk(method, cards, trials, seed) for method in methods]
    streams = [
        mixing_curve(dataclasses.replace(walk, trials=walk.affordable_trials)) for walk in walks
    ]
    try:
        curves = [next(stream) for stream in streams]
        while unfinished := [i for i, c in enumerate(curves) if not c.exact and c.done < c.total]:
            for index in unfinished:
                yield Comparison(tuple(curves))
                curves[index] = next(streams[index])
        yield Comparison(tuple(curves))
    finally:
        for stream in streams:
            stream.close()


def quote(curve: Curve) -> Quote | None:
    """The figure that people repeat for this method, and why the computed one differs."""
    if curve.walk.cards != QUOTED_CARDS:
        return None
    match curve.walk.method, curve.exact:
        case Riffle(), exact if exact:
            separated = int((exact.separation < 0.5).argmax())
            why = (
                f"Seven is the first count under 0.5; it leaves {exact.distance[7]:.3f}. "
                f"The stricter separation distance takes {separated} to get under 0.5."
            )
            return Quote(7, "7", why)
        case TopToRandom(), exact if exact:
            why = (
                "That is n ln n, a rough form of the mean wait for a perfectly random deck "
                f"({mean_time(QUOTED_CARDS):.0f}). It is no threshold: "
                f"205 moves leave {exact.distance[205]:.3f}."
            )
            return Quote(205, "205", why)
        case Smoosh(), _:
            why = (
                "That comes from experiments with real cards. The model has no clock: "
                f"at an assumed {MOVES_A_SECOND} moves a second, a minute is {60 * MOVES_A_SECOND}."
            )
            return Quote(60 * MOVES_A_SECOND, "one minute", why)
        case Overhand() as overhand, _:
            why = (
                "That fits cards peeled almost singly, as here, and a strict threshold like 0.05."
                if overhand.cut_chance >= PEELING.cut_chance
                else "That fits cards peeled almost singly. Larger packets carry a card further."
            )
            return Quote(10_000, "10,000", why)
    return None
