"""Whom a name probably stands for, when it is not spelt as the tournament has it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches

from mcdesk.formats.listing.names import similar_pairs

MOST_COMPARISONS = 2500  # of letters in one name with those in another, which is slow
SHORTEST_START = 4


def likely_players(names: Sequence[str], own: Mapping[int, str]) -> dict[str, int]:
    """For each name that is a part, an abbreviation or a misspelling of just one in `own`."""
    parts, alike = _as_parts(names, own, _words), defaultdict(set)
    players = list(own)
    for first, second in similar_pairs([*own.values(), *names]):
        if first < len(players) <= second:
            alike[names[second - len(players)]].add(players[first])
    starts = _as_parts(names, own, _starts)
    candidates = {name: parts[name] or alike[name] or starts[name] for name in names}
    return {name: min(found) for name, found in candidates.items() if len(found) == 1}


def suggested_players(names: Sequence[str], own: Mapping[int, str]) -> dict[str, int]:
    """Bolder, for a user who checks them: also other transliterations. Nobody comes twice."""
    found = likely_players(names, own)
    taken = set(found.values())
    rest = {_sorted_words(name): player for player, name in own.items() if player not in taken}
    if len(rest) * (len(names) - len(found)) <= MOST_COMPARISONS:
        for name in (name for name in names if name not in found):
            if len(close := get_close_matches(_sorted_words(name), rest, 2, 0.7)) == 1:
                found[name] = rest[close[0]]
    uses = Counter(found.values())
    return {name: player for name, player in found.items() if uses[player] == 1}


def is_part_of(name: str, whole: str) -> bool:
    return {*_words(name)} <= {*_words(whole)}


def _as_parts(
    names: Sequence[str], own: Mapping[int, str], parts_of: Callable[[str], Iterator[str]]
) -> dict[str, set[int]]:
    having: dict[str, set[int]] = defaultdict(set)
    for player, name in own.items():
        for word in parts_of(name):
            having[word].add(player)
    return {name: set.intersection(*(having[word] for word in _words(name))) for name in names}


def _words(name: str) -> Iterator[str]:
    yield from re.findall(r"[^\W_]+", name.casefold()) or [name]


def _starts(name: str) -> Iterator[str]:
    """Such as Nepo and Pragg."""
    return (word[:end] for word in _words(name) for end in range(SHORTEST_START, len(word)))


def _sorted_words(name: str) -> str:
    return " ".join(sorted(_words(name)))
