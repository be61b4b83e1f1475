"""The rows of lists of games, each under its headings, and the events that they fall into."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mcdesk.formats.listing.listing import GameRole
from mcdesk.formats.listing.names import identity, is_bye
from mcdesk.formats.listing.statements import role_named
from mcdesk.formats.tables import headings
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.looks import holds_result
from mcdesk.formats.tables.shapes.game_columns import Columns
from mcdesk.formats.tables.shapes.game_row import names_in, person_named
from mcdesk.formats.tables.table import ProposedTable
from mcdesk.formats.tables.titles import titled
from mcdesk.formats.words.columns import Column

LONGEST_ROLE = 20  # letters; a longer line only mentions a play-off

Identity = tuple[str, ...]


class Line(NamedTuple):
    row: Row
    columns: Columns
    round: int | None
    role: GameRole
    heading: str  # the last that was no round's
    group: str  # the last that had a word such as Group in it
    table: ProposedTable


def by_event(tables: Sequence[ProposedTable]) -> list[tuple[str, list[Line]]]:
    """An event for each value of the event, year and section columns, or else for each group."""
    events: dict[tuple[str, ...], list[Line]] = {}
    names: dict[tuple[str, ...], tuple[str, ...]] = {}
    cells: tuple[str, ...] = ("", "", "")
    for line in _lines(tables):
        if len(line.row.filled) > 1:
            cells = tuple(new or old for new, old in zip(_event_cells(line), cells, strict=True))
        key = tuple(part.casefold() for part in cells)
        names.setdefault(key, cells)
        events.setdefault(key, []).append(line)
    title, found = titled(tables[0].block).name, []
    for key, lines in events.items():
        name, *others = names[key]
        extras = [part for part in others if len(events) > 1 and part not in name]
        whole = " ".join([name or title, *extras]).strip()
        found += _groups(lines) or [(whole, lines)]
    return found


def players_of(lines: Sequence[Line]) -> Counter[Identity]:
    """With the number of their games."""
    cells = Counter(
        (name, line.columns)
        for line in lines
        if len(names := names_in(line.row, line.columns)) == 2 and all(names)
        for name in names
    )
    players: Counter[Identity] = Counter()
    for (name, columns), count in cells.items():
        if not is_bye(name):
            players[identity(person_named(name, columns).name)] += count
    return players


def _event_cells(line: Line) -> list[str]:
    first = line.columns.header.first
    return [line.row.cell(first(each)) for each in (Column.EVENT, Column.YEAR, Column.SECTION)]


def _lines(tables: Sequence[ProposedTable]) -> Iterator[Line]:
    number, role = None, GameRole.MAIN
    heading, group = defaultdict[int | None, str](str), defaultdict[int | None, str](str)
    for table in tables:
        block, columns = table.block, Columns(table.block)
        number = headings.round_heading(block.sheet.name) or number
        for at, row in enumerate([*block.titles, *block.rows], start=-len(block.titles)):
            strip = row.place.column  # tables side by side have their own headings
            if at >= 0 and len(row.filled) > 1 and all(map(row.cell, columns.names)):
                block.refuse_overflow(row)
                yield Line(row, columns, number, role, heading[strip], group[strip], table)
                continue
            text = row.text
            is_line = len(row.filled) == 1 and not holds_result(text)
            if found := headings.round_in(text) if is_line else headings.round_heading(text):
                number, role = found, role_named(text)
            elif is_line and headings.announces_next_round(text) and text[-1] != ".":
                found = number = number and number + 1
            elif is_line and len(text) < LONGEST_ROLE and role_named(text) is not GameRole.MAIN:
                number, role = None, role_named(text)
                continue
            elif at >= 0 and (not is_line or len(names_in(row, columns)) > len(columns.names)):
                block.refuse_overflow(row)
                yield Line(row, columns, number, role, heading[strip], group[strip], table)
                continue
            name = headings.without_round(text)
            if is_line and headings.names_a_group(name):
                heading[strip] = group[strip] = name
                role = role_named(text)
            elif is_line and not found:
                heading[strip] = name


def _groups(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    """Parts under their own headings that have no player in common. Empty if there are none."""
    is_named = len({line.group for line in lines} - {""}) > 1
    parts: dict[str | int, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        parts[(line.group if is_named else line.heading).casefold() or id(line.table)].append(at)
    if len(parts) < 2 or lines[0].table.block.is_own:
        return []
    groups = [[lines[at] for at in own] for own in _linked(list(parts.values()), lines)]
    groups = [own for own in groups if players_of(own)]
    # The boards of a single round have no player in common either.
    if len(groups) < 2 or not (is_named or all(max(players_of(g).values()) > 1 for g in groups)):
        return []
    return [(own[0].group if is_named else own[0].heading, own) for own in groups]


def _linked(parts: list[list[int]], lines: list[Line]) -> list[list[int]]:
    """Parts with a player in common become one."""
    players = [players_of([lines[at] for at in part]) for part in parts]
    parts_of = defaultdict(list)
    for number, own in enumerate(players):
        for player in own:
            parts_of[player].append(number)
    seen, linked = set(), []
    for start in range(len(parts)):
        waiting, own_lines = [start], []
        while waiting:
            if (number := waiting.pop()) not in seen:
                seen.add(number)
                own_lines += parts[number]
                waiting += [other for each in players[number] for other in parts_of.pop(each, ())]
        linked.append(sorted(own_lines))
    return [own for own in linked if own]
