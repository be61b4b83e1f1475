"""A made-up language that brackets each phrase, so that text which skips `wording` stands out."""

import gettext
import re

from babel import Locale

from mcdesk.wording.language import Language
from tests.source import phrases


class _Brackets(gettext.NullTranslations):
    """Knows only the phrases that a catalogue would be given."""

    def gettext(self, message):
        return f"⟦{message}⟧" if message in phrases() else message

    def ngettext(self, msgid1, msgid2, n):
        text = msgid1 if n == 1 else msgid2
        return f"⟦{text}⟧" if (msgid1, msgid2) in phrases() else text


PSEUDO = Language(Locale("nl"), _Brackets())
_LIST_WORDS = ("en", "of")  # Babel's, for this locale


def untranslated(texts, data=()):
    """The texts with a word that is neither in a phrase nor one of `data`, such as a name."""
    known = sorted({*data, *_LIST_WORDS, "mcdesk"}, key=len, reverse=True)
    allowed = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in known if each))
    found = []
    for text in dict.fromkeys(texts):
        rest, removed = text, 1
        while removed:
            rest, removed = re.subn("⟦[^⟦⟧]*⟧", " ", rest)
        if re.search(r"[A-Za-z]{2}", allowed.sub(" ", rest)):
            found.append(text)
    return found
