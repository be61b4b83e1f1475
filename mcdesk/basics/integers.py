"""Large whole numbers, as people type and read them."""

import re

from mcdesk.errors import InputError
from mcdesk.wording import number as in_figures
from mcdesk.wording import say

MOST_DIGITS = 1000
TOO_LARGE = 10**MOST_DIGITS

GROUPED = re.compile(r"\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?:\.\d{3}){2,}")
POWER = re.compile(r"(\d+)(?:\^|\*\*)(\d+)(?:([-+])(\d+))?")


def read_integer(text: str) -> int:
    """Digits, perhaps grouped or spread over lines, or a power such as 2^127 - 1."""
    compact = re.sub(r"[\s_'’]", "", text).replace("−", "-").removeprefix("+")
    if not compact:
        raise InputError(say("Type a whole number to test."))
    # One full stop is a thousands mark only where the language prints it as one.
    as_printed = compact.replace(in_figures(1000)[1], ",")
    if any(GROUPED.fullmatch(each.removeprefix("-")) for each in (compact, as_printed)):
        number = _digits(re.sub(r"\D", "", compact)) * (-1 if compact[0] == "-" else 1)
    elif power := POWER.fullmatch(compact):
        base, exponent, offset = (_digits(power[part] or "0") for part in (1, 2, 4))
        if (base.bit_length() - 1) * exponent > TOO_LARGE.bit_length():
            raise _too_long()
        number = base**exponent + (-offset if power[3] == "-" else offset)
    else:
        raise InputError(
            say(
                "'{text}' is not a whole number. Type digits, or a power such as 2^127 - 1.",
                text=shortened(text.strip()),
            )
        )
    if number < 0:
        raise InputError(say("A negative number is neither prime nor composite."))
    if number >= TOO_LARGE:
        raise _too_long()
    return number


def written(number: int) -> str:
    """In full when short, and otherwise its two ends."""
    return in_figures(number) if number < 10**21 else shortened(str(number))


def shortened(text: str) -> str:
    return text if len(text) <= 21 else f"{text[:8]}…{text[-8:]}"


def _digits(text: str) -> int:
    text = text.lstrip("0") or "0"
    if len(text) > MOST_DIGITS:
        raise _too_long()
    return int(text)


def _too_long() -> InputError:
    return InputError(
        say("The test takes numbers of up to {most:,} digits. This one has more.", most=MOST_DIGITS)
    )
