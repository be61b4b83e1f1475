"""Dates and times as the language writes them."""

from datetime import date, datetime

from mcdesk.wording.language import language


def long_date(day: date) -> str:
    from babel.dates import format_date  # it loads the time zones, which a start can do without

    return format_date(day, "long", language().locale)


def short_time(moment: datetime) -> str:
    from babel.dates import format_time

    return format_time(moment.time(), "short", locale=language().locale)
