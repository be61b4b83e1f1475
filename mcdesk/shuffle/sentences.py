"""The answers as sentences, the same in the window and the terminal."""

from mcdesk.shuffle.comparison import MethodComparison
from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.mixing import MixingCurve
from mcdesk.wording import listed, number, percent, phrase, power_text, say, say_count

NO_CHANCE = phrase("Exact: nothing here is left to chance")
SMALLEST_FLOAT_POWER = 300
MOST_DOUBLINGS_WRITTEN = 20


def distance_text(distance: float) -> str:
    """Three decimals, but never a 0 that would claim a perfectly random deck."""
    return "<" + number(0.001, ".3f") if distance < 0.0005 else number(distance, ".3f")


def bound_text(at_least: float) -> str:
    """Rounded down, so that it stays a bound."""
    return number(int(at_least * 1000) / 1000, ".3f")


def statistic_text(value: float) -> str:
    return number(round(value, 2) + 0, ".2f").replace("-", "−")


def large_text(value: float) -> str:
    """Two digits: '1,700,000', or past a billion '8.1 × 10⁶⁷'."""
    digits, _, exponent = f"{value:.1e}".partition("e")
    if value < 1e9:
        return number(float(f"{digits}e{exponent}"), ",.0f")
    return f"{number(float(digits), '.1f')}\u00a0×\u00a0{power_text(10, int(exponent))}"


def chance_text(chance: float) -> str:
    """A percentage, or for a tiny chance '1 in 1,700,000', which says more than '<0.1%'."""
    if chance >= 0.001:
        return percent(chance, certain=True)
    if chance < 10.0**-SMALLEST_FLOAT_POWER:
        return say("less than 1 in {many}", many=power_text(10, SMALLEST_FLOAT_POWER))
    return say("about 1 in {many}", many=large_text(1 / chance))


def moves_text(mean: float) -> str:
    """Three digits, so that 8.33 for four cards is not taken for 8."""
    return number(mean, ",.0f") if mean >= 100 else number(mean, ".3g")


def laps_text(doublings: int, hours: int, times: int | None = None) -> str:
    """'256 = 5 × 51 + 1', or with `times` '256 × 47 = 235 × 51 + 47'."""
    laps, over = divmod(2**doublings - 1, hours)
    is_short = doublings <= MOST_DOUBLINGS_WRITTEN
    power = number(2**doublings) if is_short else power_text(2, doublings)
    if times is not None:
        return (
            f"{power} × {times} = {number(laps * times) if is_short else '…'} × {hours} + {times}"
        )
    return (
        f"{power} = {number(laps) if is_short else '…'} × {hours} + {over + 1}" if laps else power
    )


def sequences_text(sequences: int) -> str:
    return say_count("{count} rising sequence", "{count} rising sequences", sequences)


def decks_text(decks: int) -> str:
    return say_count("{count:,} deck", "{count:,} decks", decks)


def method_title(method: ShuffleMethod) -> str:
    """With what sets two overhands apart."""
    if isinstance(method, Overhand):
        return say("Overhand, cut chance {chance:g}", chance=method.cut_chance)
    return method.title


def method_with_settings(method: ShuffleMethod) -> str:
    if isinstance(method, Smoosh):
        return say(
            "Smoosh, palm {palm:g}, push {push:g}", palm=method.palm_radius, push=method.push
        )
    return method_title(method)


def mixing_sentence(curve: MixingCurve, threshold: float) -> str:
    method, cards, needed = curve.run.method, curve.run.cards, curve.needed(threshold)
    if isinstance(method, Faro):
        return restored_sentence(method, cards)
    if curve.exact and needed is None:
        last = curve.run.stops[-1]
        return say(
            "After {shuffles}, {cards} cards are still {distance} from random",
            shuffles=method.amount(last),
            cards=cards,
            distance=distance_text(curve.exact.distance[last]),
        )
    if curve.exact and needed is not None:
        return say(
            "{cards} cards need {shuffles}: the distance from random is then {distance}",
            cards=cards,
            shuffles=method.amount(needed),
            distance=distance_text(curve.exact.distance[needed]),
        )
    if not needed:
        return say(
            "No number of shuffles has been shown to be too few for {cards} cards", cards=cards
        )
    return say(
        "{cards} cards need at least {shuffles}, maybe more",
        cards=cards,
        shuffles=method.amount(needed),
    )


def restored_sentence(faro: Faro, cards: int) -> str:
    return say(
        "{cards} cards are back in order after {shuffles}",
        cards=cards,
        shuffles=faro.amount(faro.restored_after(cards)),
    )


def comparison_sentence(comparison: MethodComparison, threshold: float) -> str:
    """Only the exact counts, since a lower bound cannot be ranked."""
    riffles, moves = (
        curve.run.method.amount(curve.needed(threshold) or 0) for curve in comparison.curves[:2]
    )
    return say(
        "To mix {cards} cards takes {riffles}, or {moves}",
        cards=comparison.curves[0].run.cards,
        riffles=riffles,
        moves=moves,
    )


def curve_status(curve: MixingCurve) -> str:
    if isinstance(curve.run.method, Faro):
        return say(NO_CHANCE)
    decks = decks_text(curve.decks)
    if curve.exact:
        return say("The distance is exact; the rest is from {decks}", decks=decks)
    return say("Only a lower bound, from {decks}", decks=decks)


def comparison_status(comparison: MethodComparison) -> str:
    return say(
        "Two exact, the rest lower bounds ({counts} decks)",
        counts=listed([number(curve.decks) for curve in comparison.curves if not curve.exact]),
    )
