"""The events in a text's or a workbook's tables."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.names import identity
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.tables import crosstable, games, headless, players, pointed, us_chess
from mcdesk.formats.tables.grid import LINES_SAMPLED, Row, Sheet, text_sheet
from mcdesk.formats.tables.guidance import Guidance
from mcdesk.formats.tables.header import Header, Layout
from mcdesk.formats.tables.sections import Section, round_heading, sections, titled
from mcdesk.formats.tables.titles import Column
from mcdesk.wording import say


def split(text: str) -> Sheet:
    return text_sheet(text, lambda cells: Header(cells).layout() is not None)


def grid_without_header(sheets: Sequence[Sheet]) -> Sheet | None:
    """The cells in which the user may point out the columns."""
    if any(len(each.header.filled) > 1 for sheet in sheets for each in sections(sheet)):
        return None
    return next((s for s in sheets if any(len(row.filled) > 1 for row in s.rows)), None)


def events(sheets: Sequence[Sheet], guidance: Guidance) -> list[Event]:
    """Empty if there is no table."""
    tables = [table for sheet in sheets for table in _tables(us_chess.on_single_lines(sheet))]
    if guidance.columns:
        tables = [pointed.section_of(next(s for s in sheets if s.rows), guidance)]
    for table in tables:
        table.guidance = guidance
    by_layout = {kind: [each for each in tables if each.layout is kind] for kind in Layout}
    lists: dict[str, list[Section]] = {}
    for table in by_layout[Layout.GAMES]:
        is_round = round_heading(table.sheet.name)  # a sheet for each round
        if is_round:
            table.titles.append(table.sheet.name)
        lists.setdefault("" if is_round else table.sheet.name, []).append(table)
    found = [
        event._replace(name=event.name or (name if len(lists) > 1 else ""))
        for name, own in lists.items()
        for event in games.events(own)
    ]
    listed = {identity(cell) for t in by_layout[Layout.GAMES] for cell in _words(t, tables)}
    for table in [] if any(each.is_own for each in tables) else by_layout[Layout.CROSSTABLE]:
        # Beside a list of the same games, a crosstable tells less.
        if not listed or not _names(table) <= listed:
            found.append(_event(table, crosstable.read, len(by_layout[Layout.CROSSTABLE]) > 1))
    entries = by_layout[Layout.PLAYERS]
    if not found:
        return [_event(table, _only_players, len(entries) > 1) for table in entries]
    if not entries:
        return found
    alone = len(found) == 1
    return [e._replace(read=partial(_with_entries, e.read, entries, alone)) for e in found]


def refuse_incomplete(rows: list[Row]) -> None:
    """Where no table was found, names what the most header-like row lacks."""
    for row in rows[:LINES_SAMPLED]:
        header = Header(row.cells)
        if header.layout() and len(row.filled) > 1:
            raise row.place.problem(say("There is a header, but no row below it."))
        if header.first(Column.RESULT, Column.ROUND) is not None:
            if header.all(Column.WHITE):
                raise row.place.problem(say("The header has no column for Black."))
            if header.all(Column.BLACK):
                raise row.place.problem(say("The header has no column for White."))
        if header.numbered() and header.first(Column.RATING, Column.POINTS) is not None:
            raise row.place.problem(say("The header has no column for the players' names."))


def _tables(sheet: Sheet) -> list[Section]:
    found = [section for section in sections(sheet) if section.rows]
    if not found or all(len(each.header.filled) == 1 for each in found):
        guessed = headless.section_of(sheet)
        found = [guessed] if guessed else found
    for section in found:
        if section.layout is Layout.PLAYERS and len(section.header.filled) > 2:
            names = [
                row.cell(next(iter(section.header.name_columns()), None)) for row in section.rows
            ]
            if crosstable.columns_named_for(section.header, [name for name in names if name]):
                section.layout = Layout.CROSSTABLE
    return found


def _words(table: Section, tables: list[Section]) -> set[str]:
    has_crosstable = any(each.layout is Layout.CROSSTABLE for each in tables)
    return {cell for row in table.rows for cell in row.cells} if has_crosstable else set()


def _names(table: Section) -> set[tuple[str, ...]]:
    return {identity(entrant.person.name) for entrant in players.read(table).entrants}


def _event(table: Section, read: Callable[[Section], Listing], one_of_several: bool) -> Event:
    name = titled(table).name
    if one_of_several:
        name = table.sheet.name or (table.titles[-1] if table.titles else name)
    return Event(name, None, partial(read, table))


def _only_players(table: Section) -> Listing:
    listing = players.read(table)
    listing.entrants = with_own_names(listing.entrants, listing.notes)
    return listing


def _with_entries(read: Callable[[], Listing], tables: list[Section], alone: bool) -> Listing:
    """A player list beside the games gives their order and ratings."""
    listing = read()
    if listing.entrants:
        return listing
    people = [person for game in listing.games for person in (game.white, game.black)]
    playing = {
        identity(name) for name in {p.name for p in people + [b.person for b in listing.byes]}
    }
    for table in tables:
        entrants = players.verbatim(table) if listing.verbatim else players.read(table).entrants
        known = [entrant for entrant in entrants if identity(entrant.person.name) in playing]
        if known:
            whole = alone and listing.verbatim
            return replace(listing, entrants=entrants if whole else known)
    return listing
