"""From typed cards to an order that can be judged, or to a message that says what is amiss."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from mcdesk.errors import InputError
from mcdesk.shuffle.cards import PACK, USUAL_STARTS, Card
from mcdesk.shuffle.decks import CARDS, Orders
from mcdesk.shuffle.real.spelling import TWO_MEANINGS, Entry, read_entries, read_spellings
from mcdesk.wording import say, say_count, shortlist

Start = Sequence[Entry]  # the deck before it was shuffled, from the top


def read_start(text: str, language: str) -> Start:
    """The name of a usual order, or the cards themselves."""
    if usual := USUAL_STARTS.get(text.strip().lower()):
        return usual.cards
    start = read_entries(text, language)
    _check_one_kind(start)
    if repeated := _repeated(start):
        raise InputError(_with_advice([repeated], text, language))
    CARDS.check(len(start))
    return start


def read_order(text: str, start: Start | None, language: str) -> Orders:
    """Each card's starting position. Without `start`, a list of numbers may be of any length."""
    entries = read_entries(text, language)
    if not entries:
        raise InputError(say("No cards were given. List them from the top of the deck."))
    _check_one_kind(entries)
    if start is None and isinstance(entries[0], int):
        sizes = (len(entries), max(entry for entry in entries if isinstance(entry, int)))
        size = len(PACK) if len(PACK) in sizes else min(max(sizes), 2 * len(entries))
        start = range(1, CARDS.check(size) + 1)
    expected = _as_typed(start or PACK, entries)
    seen = set(entries)
    missing = [_name(entry) for entry in expected if entry not in seen]
    problems = [_foreign(entries, expected), _repeated(entries)]
    if missing:
        problems.append(
            say_count(
                "{names} is missing.",
                "{count} cards are missing: {names}.",
                len(missing),
                names=shortlist(missing),
            )
        )
    if any(problems):
        raise InputError(_with_advice(problems, text, language))
    return np.array([expected.index(entry) for entry in entries], np.uint16)


def mistakes(text: str, start: Start, language: str) -> str:
    """What is wrong with an unfinished list, apart from being unfinished."""
    try:
        entries = read_entries(text, language)
        _check_one_kind(entries)
    except InputError as error:
        return str(error)
    problems = [_foreign(entries, _as_typed(start, entries)), _repeated(entries)]
    return _with_advice(problems, text, language)


def read_so_far(text: str, start: Start, language: str) -> list[int | None]:
    """The starting position of each entry of an unfinished list, or None where it has none."""
    entries = [entry for _, entry in read_spellings(text, language)]
    positions = {entry: position for position, entry in enumerate(_as_typed(start, entries))}
    return [None if entry is None else positions.get(entry) for entry in entries]


def with_card(text: str, position: int, start: Start, language: str) -> str:
    """The list with one more card, in the form of those before it."""
    entries = [entry for _, entry in read_spellings(text, language)]
    return f"{text.rstrip()} {spelt([_as_typed(start, entries)[position]])}".lstrip()


def without_last_card(text: str, language: str) -> str:
    return " ".join(word for word, _ in read_spellings(text, language)[:-1])


def spelt(entries: Sequence[Entry]) -> str:
    """As the cards on screen are. With the suit as a sign, any language reads it the same."""
    return " ".join(map(_name, entries))


def _as_typed(start: Start, entries: Sequence[Entry | None]) -> Start:
    """Numbers stand for starting places, unless the cards themselves are numbered."""
    if entries and isinstance(entries[0], int) and isinstance(start[0], Card):
        return range(1, len(start) + 1)
    return start


def _check_one_kind(entries: Sequence[Entry]) -> None:
    kinds = Counter(type(entry) for entry in entries)
    if len(kinds) > 1:
        rarer = min(kinds, key=kinds.__getitem__)
        place = [type(entry) for entry in entries].index(rarer)
        raise InputError(
            say(
                "Entry {place}, '{name}', does not fit the others. "
                "Give every card a rank and a suit, or give every card as a number.",
                place=place + 1,
                name=_name(entries[place]),
            )
        )


def _foreign(entries: Sequence[Entry], expected: Start) -> str:
    names = [_name(entry) for entry in dict.fromkeys(entries) if entry not in expected]
    if not names:
        return ""
    return say_count(
        "{names} is not in the starting order.",
        "{names} are not in the starting order.",
        len(names),
        names=shortlist(names),
    )


def _repeated(entries: Sequence[Entry]) -> str:
    repeated = [entry for entry, times in Counter(entries).items() if times > 1]
    if not repeated:
        return ""
    places = [str(place) for place, entry in enumerate(entries, 1) if entry == repeated[0]]
    return say_count(
        "{names} is repeated, at places {places}.",
        "{names} are repeated.",
        len(repeated),
        names=shortlist([_name(entry) for entry in repeated]),
        places=shortlist(places),
    )


def _with_advice(problems: Sequence[str], text: str, language: str) -> str:
    spellings = read_spellings(text, language)
    times = Counter(entry for _, entry in spellings)
    advice = [
        say(
            "'{word}' is the king of hearts in English and klaveren heer in Dutch. It was read as "
            "{name}: choose the other language if that is wrong.",
            word=word.upper(),
            name=_name(entry),
        )
        for word, entry in spellings
        if entry and word.lower() in TWO_MEANINGS and times[entry] > 1
    ]
    return " ".join(filter(None, [*problems, *advice[:1]]))


def _name(entry: Entry) -> str:
    return entry.name if isinstance(entry, Card) else str(entry)
