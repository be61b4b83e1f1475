"""An event's date, and its speed by its time control or its name."""

import datetime
import re
from functools import lru_cache

from mcdesk.tournament.models.settings import Speed

_SPEED_WORDS = {
    Speed.BLITZ: r"blitz|snelschaak|bullet|titled tue",
    Speed.RAPID: r"rapid|schnell(?:schach|turnier)|aktivschach",
    Speed.CLASSICAL: r"classical|klassiek|turnierschach",
}
_NUMBER = r"(?<![\d.,])(\d{1,5}(?:[.,]\d{1,3})?)"
_CODED = re.compile(rf"(?:[wb])?(?:\d{{1,3}}/)?{_NUMBER}(?: ?[+|] ?{_NUMBER})?(?::[\d/+:]+)?")
_HOURS = re.compile(rf"{_NUMBER} ?(?:h(?:ours?|rs?)?|std|stunden?|uur)(?![a-z])(\d\d(?! ?m))?")
_HOURS_AND_MINUTES = re.compile(r"(?<![\d:])([0-2]):([0-5]\d)")
_MINUTES = re.compile(
    rf"{_NUMBER} ?(?:min|mn|m\b(?!oves)|['’′](?!['’′]))|\b(?:g|sd)[/ ]?(\d{{1,3}})\b"
)
_SECONDS = re.compile(
    rf"{_NUMBER} ?(?:se[ck]|s\b|[\"”″]|['’′]{{2}})"
    r"|(?:\+ ?|\bd/?|\binc ?)(\d\d?)\b(?! ?(?:m|['’′/]))"
)
_DATES = (
    r"(?P<year>\d{4})[-./](?P<month>\d\d?|\?\?)[-./](?P<day>\d\d?|\?\?)",
    r"(?P<day>\d\d?)[-./](?P<month>\d\d?)[-./](?P<year>\d{4})",
    r"(?:(?P<day>\d\d?)\.? )?(?P<month>[a-zä]{3})[a-z]*\.? (?:\d\d?, )?(?P<year>\d{4})",
    r"(?P<year>\d\d)/(?P<month>\d\d)/(?P<day>\d\d)",  # as TRF's 132
    r"^(?P<year>\d{4})$",
)
_MONTHS = "jan feb mar|mär|maa|mrt apr may|mai|mei jun jul aug sep oct|okt nov dec|dez".split()  # noqa: SIM905


def speed_named(text: str) -> Speed | None:
    """None for a name with two speeds in it, such as 'Rapid & Blitz'."""
    words = re.sub(r"\w+ rapids\b", "", text.casefold())  # Grand Rapids is a town
    found = [speed for speed, pattern in _SPEED_WORDS.items() if re.search(pattern, words)]
    return found[0] if len(found) == 1 else None


def without_speed(name: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", name.casefold()) if not speed_named(word))


@lru_cache(maxsize=256)
def speed_of(time_control: str, *, in_seconds: bool = False) -> Speed | None:
    """By FIDE's measure, the minutes for 60 moves. PGN and TRF26 count `in_seconds`."""
    minutes = _minutes(time_control[:300].casefold().strip(), in_seconds)
    if not minutes:
        return speed_named(time_control)
    return Speed.BLITZ if minutes <= 10 else Speed.RAPID if minutes < 60 else Speed.CLASSICAL


def _minutes(text: str, in_seconds: bool) -> float:
    def figure(*spellings: str | None) -> float:
        return float((next(filter(None, spellings), "0")).replace(",", "."))

    if coded := _CODED.fullmatch(text):
        base, increment = figure(coded[1]), figure(coded[2])
        # Broadcasts write 90+30 in minutes, where the standard has seconds.
        are_seconds = base >= 180 or (in_seconds and increment < 3)
        return base / (60 if are_seconds else 1) + increment
    hours = _HOURS.findall(text) + _HOURS_AND_MINUTES.findall(text)
    minutes = sum(60 * figure(whole) + figure(part) for whole, part in hours)
    minutes += sum(figure(*found) for found in _MINUTES.findall(text))
    seconds = _SECONDS.search(text)
    return minutes and minutes + (figure(*seconds.groups()) if seconds else 0)


def parse_date(text: str) -> datetime.date | None:
    """The first in the text. Rules change on the first of a month, so the day is left out."""
    for pattern in _DATES:
        if match := re.search(pattern, text[:200].casefold().strip()):
            parts = match.groupdict()
            year, month = int(parts["year"]), parts.get("month") or ""
            named = (n for n, names in enumerate(_MONTHS, start=1) if month in names.split("|"))
            number = int(month) if month.isdecimal() else next(named, 0)
            if number > 12 and (parts.get("day") or "").isdecimal():  # the American order
                number = int(parts["day"])
            year += 2000 if len(parts["year"]) == 2 else 0
            return datetime.date(year, number if 1 <= number <= 12 else 7, 1) if year else None
    return None
