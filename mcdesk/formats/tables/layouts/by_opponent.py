"""A round-robin's crosstable, whose columns go by number, by name, or just in the rows' order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mcdesk.formats.listing.names import identity
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, Kind, number_titled
from mcdesk.formats.tables.looks import is_diagonal, is_score
from mcdesk.formats.tables.shapes.crosstable import rows_of, spans
from mcdesk.formats.tables.shapes.details import whole_in
from mcdesk.formats.tables.shapes.players import name_in, person_in
from mcdesk.formats.tables.shapes.score_cells import is_readable
from mcdesk.formats.tables.table import POSSIBLE, Block, ProposedTable, Shape, fitting
from mcdesk.formats.words.columns import Column

Spans = Mapping[int, Sequence[int]]


def tables(block: Block) -> Iterator[ProposedTable]:
    header = block.header
    if header.kind not in (Kind.CROSSTABLE, Kind.PLAYERS) or len(header.filled) < 3:
        return
    rows, seen = rows_of(block), list[Spans]()
    for columns in filter(None, _columns(header, rows)):
        if rows and columns not in seen:
            seen.append(columns)
            fit = min(len(rows), len(columns)) / max(len(rows), len(columns))
            sureness = fit * fitting(_share_of_scores(rows, columns))
            table = ProposedTable(block, Shape.BY_OPPONENT, sureness, columns)
            yield table
            yield replace(table, sureness=min(POSSIBLE, sureness / 2), is_transposed=True)


def named_columns(header: Header, rows: list[Row]) -> dict[int, int]:
    """Where opponents go by name, or by the start of one: each row's number and its column."""
    if len(rows) >= len(header.titles):
        return {}
    titles = {
        at: words
        for at, title in enumerate(header.titles)
        if at != header.name_column and (words := identity(person_in(title).name))
    }
    whole = {words: at for at, words in reversed(titles.items())}
    found = {}
    for number, row in enumerate(rows, start=1):
        name = identity(person_in(name_in(row, header)).name)
        short = (at for at, title in titles.items() if _abbreviates(title, name))
        if (column := whole[name] if name in whole else next(short, None)) is None:
            return {}
        found[number] = column
        titles.pop(column, None)
    return found if len(set(found.values())) == len(rows) > 1 else {}


def _abbreviates(title: tuple[str, ...], name: tuple[str, ...]) -> bool:
    return all(any(word.startswith(part) for word in name) for part in title) or (
        sorted("".join(title)) == sorted(word[:1] for word in name)
    )


def _columns(header: Header, rows: list[Row]) -> Iterator[Spans]:
    if named := named_columns(header, rows):
        yield {number: list(span) for number, span in spans(header, named).items()}
    elif header.numbered() and not header.names_rounds():
        yield _numbered(header, rows)
    if not header.numbered():
        yield _along_the_diagonal(header, rows)


def _numbered(header: Header, rows: list[Row]) -> Spans:
    columns = {number: list(span) for number, span in spans(header, header.numbered()).items()}
    last, again = max(span[-1] for span in columns.values()), defaultdict(list)
    for at in range(last + 1, len(header.titles)):
        again[number_titled(header.titles[at])].append(at)
    if all(again[number] for number in columns):  # the second cycle stands beside the first
        columns = {number: span + again[number] for number, span in columns.items()}

    def on_diagonal(numbers: list[int]) -> int:
        """How many of the cells where a player would meet themselves hold a score."""
        cells = (row.cell(columns[n][0]) for row, n in zip(rows, numbers, strict=True))
        return sum(any(sign in cell for sign in "10½=") for cell in cells)

    # Rows sorted by score may keep their start numbers, by which the columns then go.
    for column in header.all(Column.NUMBER):
        numbers = [whole_in(row, column) or 0 for row in rows]
        fits = sorted(numbers) == sorted(columns)
        if fits and on_diagonal(numbers) <= on_diagonal(sorted(numbers)):
            return {row: columns[number] for row, number in enumerate(numbers, start=1)}
    return columns


def _along_the_diagonal(header: Header, rows: list[Row]) -> Spans:
    """Whatever the titles are, as with Sevilla's initials."""
    count = len(rows)
    for width in (1, 2) if count > 2 else ():
        for first in range((header.name_column or 0) + 1, len(header.titles) - count * width + 2):
            starts = range(first, first + count * width, width)
            own = list(zip(rows, starts, strict=True))
            if all(is_diagonal(row.cell(at)) for row, at in own) or all(
                _heads_own_column(row, at, header) for row, at in own
            ):
                return {n: list(range(at, at + width)) for n, at in enumerate(starts, start=1)}
    return {}


def _heads_own_column(row: Row, column: int, header: Header) -> bool:
    initial = "".join(header.titles[column : column + 1])[:1].casefold()
    words = name_in(row, header).casefold().split()
    return not is_score(row.cell(column)) and any(word[0] == initial for word in words)


def _share_of_scores(rows: list[Row], columns: Spans) -> float:
    texts = Counter(
        row.cell(column)
        for own, row in enumerate(rows, start=1)
        for other, span in columns.items()
        if other != own
        for column in span
    )
    del texts[""]
    unread = sum(count for text, count in texts.items() if not is_readable(text))
    return 1 - unread / (texts.total() or 1)
