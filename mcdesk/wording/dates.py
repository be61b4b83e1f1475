"""Dates and times as the language writes them."""

from datetime import date, datetime

from babel.dates import format_date, format_time

from mcdesk.wording.language import language


def long_date(day: date) -> str:
    return format_date(day, "long", language().locale)


def short_time(moment: datetime) -> str:
    return format_time(moment.time(), "short", locale=language().locale)
