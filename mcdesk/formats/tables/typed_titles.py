"""Tells a title or a signature with a dash in it from a typed game that is still to be played."""

import re
from collections import Counter

from mcdesk.formats.listing.omission import Omission
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.headings import announces_games
from mcdesk.formats.words.headings import EVENT
from mcdesk.wording import say, shortlist

_NO_NAME = re.compile(rf"\b(?:{EVENT})\b|\d[./]\d+[./]\d|[:@]|www\.|[!?]$", re.IGNORECASE)


def without_titles(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """A game has White, Black and a result as its cells, and any other line is one cell.

    Only a line without a result, whose two names come nowhere else, can be a title. The note
    names those that might have been games after all.
    """
    games = [at for at, row in enumerate(rows) if row.cells[1:]]
    uses = Counter(name.casefold() for at in games for name in rows[at].cells[:2])
    strangers = {
        at
        for at in (games if games[1:] else ())
        if not rows[at].cells[2] and all(uses[name.casefold()] == 1 for name in rows[at].cells[:2])
    }
    sure = {at for at in strangers if any(map(_NO_NAME.search, rows[at].cells[:2]))}
    paragraphs = _paragraphs(rows, games)
    has_real_games = len(strangers) < len(games) or any(_is_announced(rows, p) for p in paragraphs)
    others_return = 2 * sum(count > 1 for count in uses.values()) > len(uses) - 2
    doubtful: set[int] = set()
    for number, own in enumerate(paragraphs):
        if _is_announced(rows, own):
            continue
        if paragraphs[1:] and strangers.issuperset(own) and (has_real_games or not own[1:]):
            doubtful.update(own)
        elif number == 0 and own[0] in strangers and others_return:
            doubtful.add(own[0])
    kept = [
        row._replace(cells=[" - ".join(row.cells[:2])]) if at in sure or at in doubtful else row
        for at, row in enumerate(rows)
    ]
    texts = {kept[at].place: kept[at].cells[0] for at in sorted(doubtful - sure)}
    places = [str(place) for place in texts]
    note = say(
        "Read as a title or a remark, and not as a game: {places}.", places=shortlist(places, 5)
    )
    return kept, [Omission(note, texts)] if texts else []


def _paragraphs(rows: list[Row], games: list[int]) -> list[list[int]]:
    """Runs of games. Where every line has an empty one above it, those part nothing."""
    is_spaced = len(games) > 2 and all(rows[at].after_gap for at in games[1:])
    found: list[list[int]] = []
    for at in games:
        if found and found[-1][-1] == at - 1 and (is_spaced or not rows[at].after_gap):
            found[-1].append(at)
        else:
            found.append([at])
    return found


def _is_announced(rows: list[Row], paragraph: list[int]) -> bool:
    above = rows[paragraph[0] - 1].cells if paragraph[0] else []
    return len(above) == 1 and announces_games(above[0])
