"""Cards as people type them: QH, 10♠, queen of hearts, and in Dutch hV, s10 or hartenvrouw."""

import re
import unicodedata
from functools import cache

from mcdesk.errors import InputError
from mcdesk.shuffle.cards import Card
from mcdesk.wording import say
from mcdesk.wording.language import language

LANGUAGES = ("en", "nl")
RANK_WORDS = {
    "en": {
        "A": "a ace 1",
        "2": "2 two deuce",
        "3": "3 three",
        "4": "4 four",
        "5": "5 five",
        "6": "6 six",
        "7": "7 seven",
        "8": "8 eight",
        "9": "9 nine",
        "10": "10 t ten",
        "J": "j jack knave",
        "Q": "q queen",
        "K": "k king",
    },
    "nl": {
        "A": "aas",
        "2": "twee",
        "3": "drie",
        "4": "vier",
        "5": "vijf",
        "6": "zes",
        "7": "zeven",
        "8": "acht",
        "9": "negen",
        "10": "tien",
        "J": "b boer",
        "Q": "v vrouw dame koningin",
        "K": "h heer koning",
    },
}
SUIT_WORDS = {
    "en": {
        "♠": "♠ ♤ s spade spades",
        "♥": "♥ ♡ ❤ h heart hearts",
        "♦": "♦ ♢ d diamond diamonds",
        "♣": "♣ ♧ c club clubs",
    },
    "nl": {
        "♠": "schop schoppen",
        "♥": "hart harten",
        "♦": "r ruit ruiten",
        "♣": "k klaver klavers klaveren",
    },
}
FILLERS = {"of", "the", "and", "van", "de", "en"}
# H and K are each a rank in one language and a suit in the other. Nothing else is in doubt.
TWO_MEANINGS = ("kh", "hk")
LONGEST_NUMBER = 6  # digits

Entry = Card | int


def usual_language() -> str:
    """The language in use, if cards can be read in it."""
    return language().code if language().code in LANGUAGES else LANGUAGES[0]


def read_entries(text: str, language: str) -> list[Entry]:
    entries = list[Entry]()
    for word, entry in read_spellings(text, language):
        if entry is None:
            raise InputError(
                say(
                    "Entry {place}, '{word}', is no card. Write a rank and a suit, such as "
                    "QH or 10♠ (in Dutch hV or s10), or give every card as a number.",
                    place=len(entries) + 1,
                    word=word[:30],
                )
            )
        entries.append(entry)
    return entries


def read_spellings(text: str, language: str) -> list[tuple[str, Entry | None]]:
    """Each word, and its card or number if it has one. A name in two words spans no comma."""
    names, found = _names(language), list[tuple[str, Entry | None]]()
    for group in re.split(r"[,;\n\r]", unicodedata.normalize("NFKC", text)):
        words = re.findall(r"[^\W_]+|[♠-♧❤]", group)
        words = [word for word in reversed(words) if word.lower() not in FILLERS]
        while words:
            word = words.pop()
            if words and word.lower() not in names and (word + words[-1]).lower() in names:
                word += words.pop()
            is_number = word.isdecimal() and len(word) <= LONGEST_NUMBER
            found.append((word, int(word) if is_number else names.get(word.lower())))
    return found


@cache
def _names(language: str) -> dict[str, Card]:
    """Any rank with any suit, either way round: Dutch players often hold English cards."""
    others = [other for other in LANGUAGES if other != language]
    mixed = [(ranks, suits) for ranks in LANGUAGES for suits in LANGUAGES if ranks != suits]
    names = {}
    for ranks, suits in [*mixed, *((each, each) for each in (*others, language))]:  # the last wins
        for rank, rank_words in RANK_WORDS[ranks].items():
            for suit, suit_words in SUIT_WORDS[suits].items():
                for first in rank_words.split():
                    for second in suit_words.split():
                        names[first + second] = names[second + first] = Card(rank, suit)
    return names
