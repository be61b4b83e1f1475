"""Accounts for the input: whatever looks like a game or a player and was not used is reported.

It takes no reader's word for what was used. A row counts only if a game, a bye or an entrant of
the listing has its place, so a new layout cannot drop anything in silence.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.names import identity, is_bye
from mcdesk.formats.listing.omission import Omission
from mcdesk.formats.listing.place import Place
from mcdesk.formats.tables import looks
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, column_titled, number_titled
from mcdesk.formats.tables.headings import announces_games, announces_standings
from mcdesk.formats.tables.shapes.players import SUMMARY
from mcdesk.formats.tables.titles import TIEBREAK_NOTE
from mcdesk.formats.words.columns import Column
from mcdesk.wording import say, shortlist

LONGEST_NAME = 4  # words, when one is looked for in a line


class _KnownNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name for name in map(identity, names) if len("".join(name)) > 1}
        self._words = {word for name in self._names for word in name}

    def count_in(self, words: list[str]) -> int:
        found = set()
        for is_known, own in itertools.groupby(map(_identity_of_word, words), self._has_all):
            run = [part for word in own for part in word] if is_known else []
            for start, length in itertools.product(range(len(run)), range(1, LONGEST_NAME + 1)):
                found.add(tuple(sorted(run[start : start + length])))
        return len(found & self._names)

    def _has_all(self, parts: tuple[str, ...]) -> bool:
        return self._words.issuperset(parts)


@lru_cache(maxsize=1 << 14)
def _identity_of_word(word: str) -> tuple[str, ...]:
    return identity(word.strip(".:;!()"))


def unused_rows(rows: Iterable[Row], listing: Listing, players: Sequence[Row] = ()) -> list[Row]:
    """`players` are rows that were read as entrants, though the listing may have dropped them."""
    used = {game.place for game in listing.games} | {bye.place for bye in listing.byes}
    used.update(entrant.place for entrant in listing.entrants)
    used.update(row.place for row in players)
    left = [row for row in rows if row.place not in used]
    known = _KnownNames(listing.names if left else ())
    return [row for row in left if _matters(row, known, listing.name)]


def unused_columns(header: Header, rows: Sequence[Row], used: Collection[int | None]) -> list[Row]:
    """Those with results or with more players, each by its first such cell."""
    titles = [title.casefold() for title in header.titles]
    used_titles = {titles[at] for at in used if at is not None and at < len(titles)} - {""}
    is_crosstable = bool(header.numbered()) and not header.all(Column.WHITE)
    cells = defaultdict[int, dict[str, Row]](dict)
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell and at not in used:
                cells[at].setdefault(cell, row)
    firsts = []
    for at, own in cells.items():
        title = "".join(titles[at : at + 1])
        is_twin = title in used_titles or at in header.all(Column.RESULT)
        is_twin |= is_crosstable and bool(number_titled(title))
        is_beside = not {at - 1, at + 1}.isdisjoint(used) and len(used) > 2
        if is_beside and not (header.all(Column.WHITE) or column_titled(title)):
            is_twin |= all(map(looks.is_score, own)) and not set(own) <= {"0", "1"}
        is_twin |= is_crosstable and looks.is_round_column(own)
        found = [row for cell, row in own.items() if is_twin or looks.holds_result(cell)]
        firsts += [Row(row.at(at), [row.cells[at]]) for row in found[:1]]
    return firsts


def notes(rows: Iterable[Row], columns: Iterable[Row] = ()) -> Iterator[Omission]:
    if texts := _texts(rows):
        note = say("Not read, though it looks like games or players: {places}.", places=_few(texts))
        yield Omission(note, texts)
    if texts := _texts(columns):
        note = say(
            "A column was not read, though it looks like results or players. See {places}.",
            places=_few(texts),
        )
        yield Omission(note, texts)


def _texts(rows: Iterable[Row]) -> dict[Place, str]:
    in_order = sorted(rows, key=lambda row: (*row.place[:2], row.place.column or 0))
    return {row.place: "  ".join(row.filled) for row in in_order}


def _few(places: Iterable[Place]) -> str:
    return shortlist([*map(str, places)], 5)


def _matters(row: Row, known: _KnownNames, title: str) -> bool:
    filled, text = row.filled, row.text
    if any(map(SUMMARY.fullmatch, filled)) or TIEBREAK_NOTE.search(text):
        return False
    if looks.is_game(row) or looks.tells_a_game(text) or any(map(looks.is_result, filled)):
        return True
    words = text.split()[:100]
    if text == title or all(map(is_bye, filled)) or _counts_up(words):
        return False
    is_heading = announces_games(text) or announces_standings(text)
    if not is_heading and (
        sum(map(looks.is_round_cell, filled if filled[1:] else words)) > 1
        or sum(looks.is_score(word) or looks.is_diagonal(word) for word in words) > 2
        or (
            looks.rank_of(row)
            and (looks.is_standing(row) or looks.names_in(row)[1:] or _has_rating(text))
        )
        or (len(row.cells) > 2 and any(map(looks.is_round_cell, filled)))
        or (not looks.has_words(text) and any(map(looks.is_score, filled)) and len(row.cells) > 2)
    ):
        return True
    if (named := known.count_in(words)) != 1:
        return named > 1
    has_more = looks.is_pairing(row) or re.search(r"[\d½]", text) or any(map(is_bye, words))
    return not is_heading and bool(has_more or filled[1:])


def _has_rating(text: str) -> bool:
    return bool(re.search(r"[^\W\d] \d{4} .*\d", text[: looks.LONGEST_LINE]))


def _counts_up(words: list[str]) -> bool:
    """As a crosstable's header does."""
    return words[:3] == ["1", "2", "3"]
