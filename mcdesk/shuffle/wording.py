"""The answers as sentences, the same in the window and the terminal."""

from mcdesk.shuffle.comparison import Comparison
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import Method
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.mixing import Curve
from mcdesk.wording import counted, listed

NO_CHANCE = "Exact: nothing here is left to chance"


def distance_text(distance: float) -> str:
    """Three decimals, but never a 0 that would claim a perfectly random deck."""
    return "<0.001" if distance < 0.0005 else f"{distance:.3f}"


def bound_text(at_least: float) -> str:
    """Rounded down, so that it stays a bound."""
    return f"{int(at_least * 1000) / 1000:.3f}"


def statistic_text(value: float) -> str:
    return f"{round(value, 2) + 0:.2f}".replace("-", "−")


def method_title(method: Method) -> str:
    if isinstance(method, Overhand):
        return f"Overhand, cut chance {method.cut_chance:g}"
    return method.words.title


def mixing_sentence(curve: Curve, threshold: float) -> str:
    method, cards, needed = curve.walk.method, curve.walk.cards, curve.needed(threshold)
    words, last = method.words, curve.walk.stops[-1]
    if isinstance(method, Faro):
        return restored_sentence(method, cards)
    if curve.exact and needed is None:
        distance = distance_text(curve.exact.distance[last])
        return f"After {words.counted(last)}, {cards} cards are still {distance} from random"
    if curve.exact and needed is not None:
        return (
            f"{cards} cards need {words.counted(needed)}: "
            f"the distance from random is then {distance_text(curve.exact.distance[needed])}"
        )
    if not needed:
        return f"No lower bound so far on the {words.many} that {cards} cards need"
    return (
        f"{cards} cards need at least {words.counted(needed)} "
        f"to come within {threshold:.3g} of random"
    )


def restored_sentence(faro: Faro, cards: int) -> str:
    shuffles = faro.words.counted(faro.restored_after(cards))
    return f"Perfect shuffles never mix: {cards} cards are back in order after {shuffles}"


def placing_sentence(position: int, faros: list[Faro]) -> str:
    if not faros:
        return "The top card is at position 0 already"
    sequence = ", ".join("in" if faro.inward else "out" for faro in faros)
    return f"{position} is {position:b} in binary, so {sequence} brings the top card there"


def comparison_sentence(comparison: Comparison, threshold: float) -> str:
    riffle, top_to_random = comparison.curves[:2]
    riffles, moves = riffle.needed(threshold) or 0, top_to_random.needed(threshold) or 0
    return (
        f"{counted(riffles, 'riffle does', 'riffles do')} what "
        f"{counted(moves, 'top-to-random move does', 'top-to-random moves do')}: "
        f"bring {riffle.walk.cards} cards within {threshold:.3g} of random"
    )


def curve_status(curve: Curve) -> str:
    if isinstance(curve.walk.method, Faro):
        return NO_CHANCE
    decks = counted(_decks(curve), "deck")
    if curve.exact:
        return f"The distance is exact; the bound is from {decks}"
    return f"Only a lower bound, from {decks}: more may be needed"


def needed_text(curve: Curve, threshold: float) -> str:
    needed = curve.needed(threshold) or 0
    if curve.exact:
        return f"{needed:,} (exact)"
    return f"at least {needed:,}" if needed else "no lower bound so far"


def comparison_status(comparison: Comparison) -> str:
    decks = [f"{_decks(curve):,}" for curve in comparison.curves if not curve.exact]
    return f"Dashed: exact. Solid: lower bounds from {listed(decks)} decks"


def _decks(curve: Curve) -> int:
    return curve.points[-1].decks if curve.points else 0
