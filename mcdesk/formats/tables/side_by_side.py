"""Tables that stand next to each other on a sheet, such as rounds or groups."""

import bisect
import itertools
from collections import defaultdict
from collections.abc import Iterator

from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, Kind, column_titled, header_in
from mcdesk.formats.tables.headings import names_a_group, round_heading
from mcdesk.formats.tables.looks import is_game

MOST_HEADINGS = 3  # rows above a header


def one_below_another(rows: list[Row]) -> list[Row]:
    """The same cells, with each table's rows together. Their places keep the true columns."""
    bands = [(0, [0])]  # each one's first row, and the columns where its tables start
    after_header = 0
    for at, row in enumerate(rows):
        if len(row.filled) < 2:
            continue
        if header := header_in(row.cells):
            starts, first = _starts(header), at
            is_plain = len(starts) == len(bands[-1][1]) == 1
            while first > max(after_header, at - MOST_HEADINGS) and not is_plain:
                if not _could_be_headings(rows[first - 1], len(starts)):
                    break
                first -= 1
            bands += [] if is_plain else [(max(first, bands[-1][0]), starts)]
            after_header = at + 1
        elif not after_header and (starts := _under_headings(row, rows[at + 1 : at + 2])):
            bands.append((at, starts))
    ends = [first for first, _ in bands[1:]] + [len(rows)]
    return [
        row
        for (first, starts), end in zip(bands, ends, strict=True)
        for row in _strips(rows[first:end], starts)
    ]


def _could_be_headings(row: Row, tables: int) -> bool:
    is_few = len(row.filled) <= tables
    return (is_few or sum(map(bool, map(round_heading, row.filled))) == tables) and not is_game(row)


def _starts(header: Header) -> list[int]:
    """Where the titles come again, or where a whole header follows an empty column."""
    titles = header.titles
    for starts in (_repeats(header), _after_gutters(header)):
        parts = [Header(titles[a:b]) for a, b in itertools.pairwise([*starts, len(titles)])]
        kinds = {part.kind if len(part.filled) > 1 else None for part in parts}
        if len(starts) > 1 and None not in kinds and kinds != {Kind.PLAYERS}:
            return starts
    return [0]


def _repeats(header: Header) -> list[int]:
    columns = defaultdict(list)
    for at, title in enumerate(header.titles):
        if column_titled(title):
            columns[title.casefold()].append(at)
    return [0, *next((own[1:] for own in columns.values() if len(own) > 1), [])]


def _after_gutters(header: Header) -> list[int]:
    titles = header.titles
    edges = [at for at in range(1, len(titles)) if titles[at] and not titles[at - 1]]
    starts = [0]
    for edge, end in itertools.pairwise([*edges, len(titles)]):
        if header_in(titles[edge:end]) and header_in(titles[starts[-1] : edge]):
            starts.append(edge)
    return starts


def _under_headings(row: Row, following: list[Row]) -> list[int]:
    """Without a header, a row of 'Round 1', 'Round 2' shows where the tables start."""
    starts = [at for at, cell in enumerate(row.cells) if round_heading(cell) or names_a_group(cell)]
    if len(starts) < max(2, len(row.filled) - 1) or not following or not is_game(following[0]):
        return []
    cells = following[0].cells
    if len(row.cells) == len(starts) and len(cells) % len(starts) == 0:
        starts = [at * len(cells) // len(starts) for at in starts]  # they are not lined up
    if not is_game(Row(row.place, cells[starts[0] : starts[1]])) or is_game(row):
        return []
    return [0, *starts] if any(row.cells[: starts[0]]) else [0, *starts[1:]]


def _strips(rows: list[Row], starts: list[int]) -> Iterator[Row]:
    if len(starts) == 1:
        yield from rows
        return
    strips: list[list[Row]] = [[] for _ in starts]
    for row in rows:
        cells = row.cells
        if len(cells) == len(starts) and all(cells) and starts[1] > 1:  # headings, not lined up
            parts = {number: [cell] for number, cell in enumerate(cells)}
        else:
            used = {bisect.bisect(starts, at) - 1 for at, cell in enumerate(cells) if cell}
            parts = {n: cells[starts[n] : next(iter(starts[n + 1 : n + 2]), None)] for n in used}
        for number, part in parts.items():
            place = row.at(starts[number] or None)
            strips[number].append(row._replace(place=place, cells=part))
    yield from itertools.chain.from_iterable(strips)
