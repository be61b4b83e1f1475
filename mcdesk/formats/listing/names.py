"""When two names are one person's, and when they merely look alike."""

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.words.results import NOBODY
from mcdesk.tournament.player import Player

_NOBODY = re.compile(rf"[-*(\[ ]*(?:{NOBODY})[-*)\],. ]*|[-–—]+", re.IGNORECASE)
_TITLE = re.compile(rf"^{TITLE} (?=\S+ \S)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_LINE_BREAK = re.compile(r"[\t-\r\x85\u2028\u2029]")
_CONTROL = re.compile(
    r"\x1b\[[\d;]{0,30}[A-Za-z]"  # a whole escape sequence, such as a colour
    r"|[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})


def printable(text: str) -> str:
    """On one line, and without the characters that command a terminal or break a page."""
    return text if text.isprintable() else _CONTROL.sub("", _LINE_BREAK.sub(" ", text))


def tidy(text: str) -> str:
    text = printable(text)
    if text.isascii():
        return " ".join(text.split())
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


@lru_cache(maxsize=4096)
def is_bye(name: str) -> bool:
    return bool(_NOBODY.fullmatch(unicodedata.normalize("NFKC", name).replace("⁄", "/")))


def identity(name: str) -> tuple[str, ...]:
    """Equal for names that differ only in case, spacing, commas, a title or the order of words."""
    name = _TITLE.sub("", unicodedata.normalize("NFKC", tidy(name)))
    words = name.casefold().replace(",", " ").replace("’", "'").split()
    return tuple(sorted(word.rstrip(".") for word in words))


def same_person(first: str, second: str) -> bool:
    """'Ding, Liren' is 'Liren Ding', but 'Li, Wang' is not 'Wang, Li'."""
    if identity(first) != identity(second):
        return False
    families = [identity(name.split(",")[0]) for name in (first, second) if "," in name]
    return len(families) < 2 or families[0] == families[1]


def player_finder(players: Sequence[Player]) -> Callable[[str], int | None]:
    """Gives the index of the player whom a name from elsewhere stands for, if only one fits."""
    exact = {name.casefold(): at for at, each in enumerate(players) for name in each.other_names}
    exact |= {player.name.casefold(): index for index, player in enumerate(players)}
    alike = defaultdict(list)
    for index, player in enumerate(players):
        alike[identity(player.name)].append(index)

    def find(name: str) -> int | None:
        if name.casefold() in exact:
            return exact[name.casefold()]
        found = [i for i in alike.get(identity(name), ()) if same_person(name, players[i].name)]
        return found[0] if len(found) == 1 else None

    return find


def similar_pairs(names: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Names that differ by accents, one slip of the keyboard, initials or a missing word."""
    words = [_bare_words(name) for name in names]
    by_slip, by_word = defaultdict(list), defaultdict(list)
    for index, own in enumerate(words):
        numbers = tuple(re.findall(r"\d+", names[index]))  # Engine 16 is not Engine 17
        joined = "".join(sorted(own))
        slips = {joined[:at] + joined[at + 1 :] for at in range(len(joined)) if len(joined) > 3}
        for key in slips | {joined}:
            by_slip[numbers, key].append(index)
        for word in {word for word in own if len(word) > 2}:
            by_word[numbers, word].append(index)
    found = {pair for group in by_slip.values() for pair in itertools.combinations(group, 2)}
    for (_, word), group in by_word.items():
        pairs = _sharing_an_initial(group, word, words)
        found.update(pair for pair in pairs if _abbreviates(words[pair[0]], words[pair[1]]))
    yield from sorted(found)


def _sharing_an_initial(
    group: list[int], shared: str, words: list[list[str]]
) -> Iterator[tuple[int, int]]:
    """Besides the shared word. This spares comparing every Smith with every other."""
    by_initial = defaultdict(list)
    for index in group:
        for initial in {word[0] for word in words[index] if word != shared} or {""}:
            by_initial[initial].append(index)
    for alone in by_initial.pop("", []):
        yield from ((min(alone, other), max(alone, other)) for other in group if other != alone)
    for alike in by_initial.values():
        yield from itertools.combinations(alike, 2)


def _bare_words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare) or [name]


def _abbreviates(first: list[str], second: list[str]) -> bool:
    shorter, longer = (first, second) if len(first) <= len(second) else (second, first)
    rest = [word for word in longer if word not in shorter]
    return all(
        any(other.startswith(word) or word.startswith(other) for other in rest)
        for word in shorter
        if word not in longer
    )
