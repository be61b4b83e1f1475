"""The language in use. It is chosen before any work starts, so every thread may read it."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol
from propcache import cached_property


@dataclass(frozen=True)
class Language:
    locale: Locale
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)

    @property
    def code(self) -> str:
        return self.locale.language

    @cached_property
    def marks(self) -> dict[int, int]:
        """Turns the marks in a number as Python writes it into this language's."""
        return str.maketrans(".,", get_decimal_symbol(self.locale) + get_group_symbol(self.locale))


ENGLISH = Language(Locale("en", "GB"))
_in_use = ENGLISH


def language() -> Language:
    return _in_use


def use_language(chosen: Language) -> None:
    global _in_use
    _in_use = chosen


@contextmanager
def in_english() -> Iterator[None]:
    """For the sentences in a command's JSON. It holds for every thread, so not in the window."""
    before = language()
    use_language(ENGLISH)
    try:
        yield
    finally:
        use_language(before)
