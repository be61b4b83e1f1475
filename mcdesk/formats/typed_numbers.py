"""Reads a typed number with either decimal mark, or refuses it. It never guesses."""

import re
from decimal import Decimal

from mcdesk.errors import InputError
from mcdesk.limits import Limit
from mcdesk.wording import number, say, say_count

_SPELLINGS = {
    mark: re.compile(
        rf"(?P<sign>[-+]?)(?=\{mark}?\d)"
        rf"(?P<whole>\d{{0,30}}|[1-9]\d{{0,2}}(?P<gap>[{other}\s'’])\d{{3}}((?P=gap)\d{{3}}){{0,9}})"
        rf"(\{mark}(?P<part>\d{{0,30}}))?"
    )
    for mark, other in (".,", ",.")
}


def read_whole(text: str, limit: Limit[int]) -> int:
    """`1354`, `1,354`, `1.354` and `1 354` are all the same. Raises `InputError`."""
    value = max(_readings(text).values(), key=abs, default=None)
    if value is None or value != int(value):
        raise InputError(
            say(
                "{subject} must be a whole number from {low:,} to {high:,}, not “{text}”.",
                subject=limit.subject, low=limit.low, high=limit.high, text=text.strip(),
            )
        )  # fmt: skip
    return limit.check(int(value))


def read_decimal(text: str, limit: Limit[float], decimals: int | None = None) -> float:
    """`0.8` and `0,8` are the same. Raises `InputError`, also for more than `decimals`."""
    readings = {mark: float(value) for mark, value in _readings(text).items()}
    if not readings:
        raise InputError(
            say(
                "{subject} must be a number from {low:,} to {high:,}, not “{text}”.",
                subject=limit.subject, low=limit.low, high=limit.high, text=text.strip(),
            )
        )  # fmt: skip
    # Only a spelling like 1,354 has two readings. It is a fraction if the mark is the language's
    # decimal mark, and otherwise whichever is in range, if only one is.
    own_mark = number(0.5)[1]
    values = {readings[own_mark]} if own_mark in text and own_mark in readings else set()
    values = values or set(readings.values())
    fitting = [value for value in values if limit.low <= value <= limit.high]
    if len(fitting) > 1:
        small, large = (number(value, "g") for value in sorted(fitting, key=abs))
        raise InputError(
            say(
                "“{text}” could mean {small} or {large}. Type one of those.",
                text=text.strip(), small=small, large=large,
            )
        )  # fmt: skip
    value = limit.check(max(fitting or values))
    if decimals is not None and round(value, decimals) != value:
        raise InputError(
            say_count(
                "{subject} can have {count} decimal at most.",
                "{subject} can have {count} decimals at most.",
                decimals,
                subject=limit.subject,
            )
        )
    return value


def _readings(text: str) -> dict[str, Decimal]:
    """What the text means, for each decimal mark with which it means anything."""
    text = text.strip().replace("−", "-")
    if text.endswith("½") and not re.search("[.,]", text):
        text = text.removesuffix("½").rstrip() + ".5"
    return {
        mark: Decimal(f"{match['sign']}0{_digits(match['whole'])}.{match['part'] or 0}")
        for mark, spelling in _SPELLINGS.items()
        if (match := spelling.fullmatch(text))
    }


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
