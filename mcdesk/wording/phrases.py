"""Whole sentences with named fields, so that a translation can put the words in its own order."""

import numbers
from collections.abc import Sequence
from typing import Literal, LiteralString, NewType

from babel.lists import format_list

from mcdesk.wording.language import language

Phrase = NewType("Phrase", str)


def phrase(english: LiteralString) -> Phrase:
    """Marks text in a constant for the catalogue. `say` translates it when it is shown."""
    return Phrase(english)


def say(english: LiteralString | Phrase, /, **fields: object) -> str:
    """`say("{name} has {points:.1f} points", name=..., points=...)`. Fields are never parsed."""
    return _filled(language().catalogue.gettext(english), fields)


def say_count(one: LiteralString, many: LiteralString, count: int, /, **fields: object) -> str:
    """`say_count("{count:,} game", "{count:,} games", 3)`."""
    template = language().catalogue.ngettext(one, many, count)
    return _filled(template, fields | {"count": count})


def number(value: float, spec: str = ",") -> str:
    """As `format` writes it, with the language's decimal and thousands marks."""
    return format(value, spec).translate(language().marks)


def listed(words: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """'A', 'A and B', 'A, B and C'."""
    return format_list(words, style, language().locale)


def shortlist(words: Sequence[str], most: int = 12, *, of: int = 0) -> str:
    """'A, B and 40 more', so that a note stays readable. `words` may be the first `of` many."""
    rest = (of or len(words)) - most
    shown = [*words[:most], say("{count:,} more", count=rest)] if rest > 1 else words
    return "; ".join(shown) if any("," in word for word in words[:most]) else listed(shown)


class _Figure:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return format(self._value, spec).translate(language().marks)


def _filled(template: str, fields: dict[str, object]) -> str:
    for name, value in fields.items():
        if isinstance(value, numbers.Real):
            fields[name] = _Figure(value)
    return template.format_map(fields)
