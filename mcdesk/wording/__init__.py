"""Every phrase's way to the user: translated, with plurals, lists and numbers by language."""

from mcdesk.wording.figures import (
    a_chance,
    decimal,
    percent,
    percentage_points,
    power_text,
    score,
    share_in_words,
)
from mcdesk.wording.phrases import Phrase, listed, number, phrase, say, say_count, shortlist

__all__ = [
    "Phrase",
    "a_chance",
    "decimal",
    "listed",
    "number",
    "percent",
    "percentage_points",
    "phrase",
    "power_text",
    "say",
    "say_count",
    "score",
    "share_in_words",
    "shortlist",
]
