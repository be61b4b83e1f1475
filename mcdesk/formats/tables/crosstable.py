"""Tells a crosstable by round from one by opponent, and finds the columns of each."""

from dataclasses import replace

from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.names import identity
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.tables import by_opponent, by_round
from mcdesk.formats.tables.details import whole_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.players import player_rows
from mcdesk.formats.tables.sections import Section, titled
from mcdesk.formats.tables.titles import Column, colours_in
from mcdesk.wording import say


def read(section: Section) -> Listing:
    section = _with_spans_restored(section)
    listing, header = titled(section), section.header
    rows = player_rows(section, listing)
    while rows and len(rows[-1].filled) == 1 and len(rows) > max(2, len(header.numbered())):
        del rows[-1], listing.entrants[-1]  # a remark below the table
    named = columns_named_for(header, [entrant.person.name for entrant in listing.entrants])
    listing.entrants = with_own_names(listing.entrants, listing.notes)
    starts = named or header.numbered()
    spans = _spans(header, starts)
    cells = [" ".join(map(row.cell, span)) for row in rows for span in spans.values()]
    if not rows or (not named and (header.names_rounds() or by_round.has_opponents(cells))):
        by_round.add_games(listing, header, rows, spans)
        return listing
    numbers = list(range(1, len(rows) + 1))
    if not named:
        numbers = _own_numbers(header, rows, spans) or numbers
    unused = set(spans) - set(numbers)
    if set(numbers) - set(spans) or any(row.cell(spans[n][0]) for n in unused for row in rows):
        raise rows[-1].place.problem(
            say(
                "The crosstable has {players} players but {columns} columns of opponents.",
                players=len(rows),
                columns=len(spans),
            )
        )
    _refuse_unplaced_cells(section, rows)
    colours = colours_in(section.corner)
    if colours == [Column.BLACK, Column.WHITE]:
        raise rows[0].place.problem(
            say("With Black in the rows, a result could be either player's. Put White in the rows.")
        )
    own_spans = {index: spans[number] for index, number in enumerate(numbers)}
    by_opponent.add_games(listing, rows, own_spans, colours == [Column.WHITE, Column.BLACK])
    return listing


def _refuse_unplaced_cells(section: Section, rows: list[Row]) -> None:
    for row in rows if section.sheet.delimiter == "  " else ():
        if len(row.cells) < len(section.header.titles):
            raise row.place.problem(
                say(
                    "Some cells are blank and the rest do not line up with the header, so their "
                    "opponents are unknown. Line them up, or put a dot in each blank cell."
                )
            )


def _with_spans_restored(section: Section) -> Section:
    """A browser copies a cell that spans a double round-robin's two games as a single one."""
    titles, columns = section.header.titles, sorted(section.header.numbered().values())
    count = len(columns)
    rows = [row for row in section.rows if len(row.filled) > 1]
    extra = {len(row.cells) - len(titles) for row in rows}
    fits = len(rows) == count > 2 and extra in ({count}, {count - 1})
    if section.sheet.delimiter != "\t" or not fits:
        return section
    if extra == {count - 1}:  # the diagonal is such a cell too
        starts = range(columns[0], columns[0] + 2 * count, 2)
        rows = [
            Row(row.place, [*row.cells[:at], "", *row.cells[at:]])
            for row, at in zip(rows, starts, strict=True)
        ]
    doubled = [each for at, title in enumerate(titles) for each in [title] * (1 + (at in columns))]
    return replace(section, header=Header(doubled), rows=rows)


def columns_named_for(header: Header, names: list[str]) -> dict[int, int]:
    """Where opponents go by name, or by the start of one: each row's number and its column."""
    titles = [(index, identity(title)) for index, title in enumerate(header.titles) if title]
    whole = {words: index for index, words in reversed(titles)}
    found = {}
    for number, name in enumerate(names, start=1):
        words = identity(name)
        if words in whole:
            found[number] = whole[words]
            continue
        initials = sorted(word[:1] for word in words)
        columns = (
            index
            for index, title in titles
            if index not in found.values()
            and title
            and (
                all(any(word.startswith(part) for word in words) for part in title)
                or sorted("".join(title)) == initials
            )
        )
        if (column := next(columns, None)) is None:
            return {}
        found[number] = column
    return found if len(set(found.values())) == len(names) > 1 else {}


def _spans(header: Header, starts: dict[int, int]) -> dict[int, range]:
    """A title may stand over several columns, one for each cycle or each part of a cell."""
    columns = sorted(starts.values())
    width = columns[1] - columns[0] if len(columns) > 1 else 1
    return {
        number: range(start, start + _untitled_run(header, start, width))
        for number, start in starts.items()
    }


def _untitled_run(header: Header, start: int, width: int) -> int:
    following = header.titles[start + 1 : start + width]
    others = (
        at for at, title in enumerate(following, 1) if title not in ("", header.titles[start])
    )
    return next(others, width)


def _own_numbers(header: Header, rows: list[Row], spans: dict[int, range]) -> list[int] | None:
    """Rows sorted by score may keep their start numbers, by which the columns then go."""

    def on_diagonal(numbers: list[int]) -> int:
        """How many of the cells where a player would meet themselves hold a score."""
        cells = (row.cell(spans[n][0]) for row, n in zip(rows, numbers, strict=True) if n in spans)
        return sum(any(sign in cell for sign in "10½=") for cell in cells)

    for column in header.all(Column.NUMBER):
        numbers = [whole_in(row, column) or 0 for row in rows]
        fits = sorted(numbers) == sorted(spans)
        if fits and on_diagonal(numbers) <= on_diagonal(sorted(numbers)):
            return numbers
    return None
