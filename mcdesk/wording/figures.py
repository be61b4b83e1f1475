"""Numbers as people read them, the same in the window, the terminal and reports."""

import math
import re

from mcdesk.wording.phrases import number, say

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(chance: float, *, certain: bool = False, trials: int | None = None) -> str:
    """One decimal. Only a `certain` chance may read 0% or 100%: a sample proves neither.

    With few `trials`, what never happened reads as its 95% bound, such as <3%.
    """
    if certain and chance in (0, 1):
        return number(chance, ".0%")
    if 0.0005 <= chance < 0.9995:
        return number(chance, ".1%")
    bound = max(1 - 0.05 ** (1 / trials), 0.001) if trials else 0.001
    decimals = 1 if bound <= 0.009 else 0
    bound = math.ceil(round(bound * 10 ** (2 + decimals), 6)) / 10 ** (2 + decimals)
    form = f".{decimals}%"
    return "<" + number(bound, form) if chance < 0.5 else ">" + number(1 - bound, form)


def share_in_words(text: str) -> str:
    """What `percent` wrote, for a sentence, where '>99.9%' cannot stand."""
    if text.startswith("<"):
        return say("less than {share}", share=text[1:])
    return say("more than {share}", share=text[1:]) if text.startswith(">") else text


def a_chance(text: str) -> str:
    """What `percent` wrote, to follow 'has': 'an 81.3% chance'."""
    if text.startswith(("<", ">")):
        return say("a chance of {share}", share=share_in_words(text))
    if re.match(r"8|1[18]\D", text):  # eight, eleven, eighteen
        return say("an {share} chance", share=text)
    return say("a {share} chance", share=text)


def percentage_points(change: float) -> str:
    """A change of chance with its sign, or nothing when it rounds to none."""
    return "" if abs(change) < 0.0005 else number(100 * change, "+.1f").replace("-", "−")


def score(points: float) -> str:
    """As chess tables print it: 4½. Other fractions stay decimal."""
    whole, part = divmod(points, 1)
    return f"{int(whole) or ''}½" if part == 0.5 else decimal(points)


def decimal(value: float) -> str:
    """Up to two decimals, and none that are zero."""
    return number(round(value, 2), ".12g")


def power_text(base: int, exponent: int) -> str:
    return f"{base}{str(exponent).translate(SUPERSCRIPTS)}"
