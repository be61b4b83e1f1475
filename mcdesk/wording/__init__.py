"""Every phrase's way to the user: translated, with plurals, lists and numbers by language."""

from mcdesk.wording.figures import decimal, percent, percentage_points, score
from mcdesk.wording.phrases import Phrase, listed, number, phrase, say, say_count, shortlist

__all__ = [
    "Phrase",
    "decimal",
    "listed",
    "number",
    "percent",
    "percentage_points",
    "phrase",
    "say",
    "say_count",
    "score",
    "shortlist",
]
