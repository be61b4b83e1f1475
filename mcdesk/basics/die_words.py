"""What the throws of a die show, and what they cannot."""

from mcdesk.basics.die import FACES, FEWEST_FOR_TEST, LEVEL, Die, FairnessTest
from mcdesk.wording import number, say, say_count

CLEARLY_LOADED = 0.001


def verdict(throws: int, test: FairnessTest | None) -> str:
    if test is None:
        return say_count(
            "{count:,} throw is too few to judge a die: the test needs {needed}",
            "{count:,} throws are too few to judge a die: the test needs {needed}",
            throws,
            needed=FEWEST_FOR_TEST,
        )
    if test.looks_fair:
        return say("{throws:,} throws show no sign that the die is loaded", throws=throws)
    if test.p_value > CLEARLY_LOADED:
        return say("{throws:,} throws suggest that the die is loaded", throws=throws)
    return say("{throws:,} throws are strong evidence that the die is loaded", throws=throws)


def evidence(test: FairnessTest) -> str:
    seen = say("A fair die is this uneven less than 1 time in 1,000.")
    if test.p_value > CLEARLY_LOADED:  # only "about", since chi-square is an approximation
        chance = number(test.p_value, ".0%" if test.p_value >= 0.1 else ".1%")
        seen = say("A fair die is at least this uneven about {chance} of the time.", chance=chance)
    if test.looks_fair:
        return f"{seen} {say('The test cannot prove a die fair: a small load can hide.')}"
    return f"{seen} {say('Under {level:.0%}, we suspect the die.', level=LEVEL)}"


def method(test: FairnessTest) -> str:
    return say(
        "Pearson's chi-square test: {value:,.2f}, with {freedom} degrees of freedom.",
        value=test.chi_square,
        freedom=FACES - 1,
    )


def how_built(die: Die, test: FairnessTest | None) -> str:
    """What only the maker of a simulated die knows, and how the test fared against it."""
    if die.is_fair:
        if test is None or test.looks_fair:
            return say("We built this die fair. That is how we know, and not from the throws.")
        return say(
            "We built this die fair, so this is a false alarm. "
            "The test accuses about 1 fair die in 20."
        )
    heaviest = max(die.chances)
    built = say(
        "We built this die loaded: a {face} comes up {chance:.1%} of the time, not {fair:.1%}.",
        face=FACES - die.chances[::-1].index(heaviest),
        chance=heaviest,
        fair=1 / FACES,
    )
    if test is None or test.power is None:
        return built
    if test.power > 0.99:
        caught = say("So many throws catch it nearly every time.")
    else:
        power = number(test.power, ".0%")
        caught = say("So many throws catch it about {power} of the time.", power=power)
    return " ".join([built, *[say("The test missed it.")] * test.looks_fair, caught])
