"""The events in a text's or a workbook's tables.

Sheets are cut into blocks, and each layout says what it takes a block for. Tables about the same
players make one event. Its reading is then held against the whole input.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from mcdesk.formats.listing import evidence
from mcdesk.formats.listing.listing import Event, Listing
from mcdesk.formats.listing.names import identity, is_bye
from mcdesk.formats.listing.omission import Omission
from mcdesk.formats.listing.sides import with_own_names
from mcdesk.formats.tables import account, companions, pointed, sense
from mcdesk.formats.tables.blocks import blocks_by_sheet
from mcdesk.formats.tables.found import (
    FoundBlock,
    read_crosstable,
    read_games,
    read_players,
    tables_among,
)
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.guidance import Guidance, asking_for_columns
from mcdesk.formats.tables.headings import names_a_group, round_heading
from mcdesk.formats.tables.shapes import game_lines, players
from mcdesk.formats.tables.shapes.game_lines import Identity, Line
from mcdesk.formats.tables.table import Shape
from mcdesk.formats.tables.titles import titled
from mcdesk.wording import say, shortlist


@dataclass
class _Event:
    name: str
    read: Callable[[], Listing]
    around: list[Row]  # the lines beside its tables
    lines: list[Line] = field(default_factory=list)  # if it is a list of games
    names: set[Identity] = field(default_factory=set)
    crosstable: FoundBlock | None = None  # beside that list
    lists: list[FoundBlock] = field(default_factory=list)


def events(sheets: Sequence[Sheet], guidance: Guidance) -> tuple[list[Event], Sheet | None]:
    """Empty if there is no table. With the cells to show, if no header was recognised."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    cut = blocks_by_sheet(sheets, guidance)
    cells = next((sheet for sheet in sheets if any(row.filled[1:] for row in sheet.rows)), None)
    has_header = any(block.header.kind for own in cut for block in own)
    grid = None if has_header and not guidance.columns else cells
    if guidance.columns and grid:
        cut = [own for own in cut if all(block.sheet is not grid for block in own)]
        cut.insert(0, [pointed.block_of(grid, guidance)])
    by_sheet = [tables_among(own) for own in cut]
    tables = [found for own in by_sheet for found in own]
    empty = (block for own, found in zip(cut, by_sheet, strict=True) if not found for block in own)
    loose = [row for block in empty for row in (*block.titles, *block.rows)]
    notes = list[str](account.notes(account.unused_rows(loose, Listing()))) if tables else []
    lists = [each for each in tables if each.table.shape is Shape.PLAYERS]
    found = _lists_of_games([each for each in tables if each.table.shape is Shape.GAMES])
    crosstables = [each for each in tables if each.table.is_crosstable]
    if lists or crosstables:
        for event in found:
            event.names = set(game_lines.players_of(event.lines))
    found += _other_crosstables(crosstables, found)
    if not found:
        return [
            Event(_name(each, len(lists) > 1), None, partial(_only_players, each, notes, cells))
            for each in lists
        ], grid
    notes += _share_out(lists, found)
    for event in found:  # a page's title stands above its first table, of whichever kind
        beside = filter(None, (event.crosstable, *event.lists))
        first = [each.table.block for each in beside if each is tables[0]]
        event.name = next((titled(block).name for block in first), "") or event.name
    read = partial(_read, notes=notes, is_alone=len(found) == 1, cells=cells)
    return [Event(e.name, len(e.lines) or None, partial(read, e)) for e in found], grid


def _lists_of_games(tables: list[FoundBlock]) -> list[_Event]:
    """A sheet has its own events, unless it is named for a round."""
    by_sheet = defaultdict(list)
    for each in tables:
        name = each.block.sheet.name
        by_sheet["" if round_heading(name) else name].append(each)
    found = []
    for sheet, own in by_sheet.items():
        parts = game_lines.by_event([each.table for each in own])
        listed = {line.row.place for _, lines in parts for line in lines}
        rest = {
            id(each.table): [row for row in each.rows(each.table) if row.place not in listed]
            for each in own
        }
        for name, lines in parts:
            name = name or (sheet if len(by_sheet) > 1 else "")
            # Each such row goes to one event, so that many events stay linear.
            around = [row for line in lines for row in rest.pop(id(line.table), ())]
            if lines is parts[-1][1]:
                around += [row for rows in rest.values() for row in rows]
            found.append(_Event(name, partial(read_games, name, lines, around), around, lines))
    return found


def _other_crosstables(crosstables: list[FoundBlock], lists_of_games: list[_Event]) -> list[_Event]:
    """Those that are not about the players of a list of games."""
    event_of = {name: at for at, event in enumerate(lists_of_games) for name in event.names}
    others = []
    for each in crosstables:
        names = each.names
        for at, shared in Counter(event_of[n] for n in names if n in event_of).most_common(1):
            event = lists_of_games[at]
            if 2 * shared > min(len(names), len(event.names)) and not event.crosstable:
                event.crosstable, event.names = each, event.names | names
                break
        else:
            name, block = _name(each, len(crosstables) > 1), each.block
            around = [*block.titles, *(r for r in block.rows if not r.filled[3:]), *block.below]
            others.append(_Event(name, partial(read_crosstable, each), around, names=names))
    return others


def _share_out(lists: list[FoundBlock], found: list[_Event]) -> list[str]:
    """Gives each event the lists that name its players. The note names players of no event."""
    events_of = defaultdict(list)
    for at, event in enumerate(found):
        for name in event.names:
            events_of[name].append(at)
    strangers = {}
    for each in lists:
        for at in {at for name in each.names for at in events_of.get(name, ())}:
            found[at].lists.append(each)
        block = each.table.block
        for row in players.player_rows(block):
            who = players.person_in(players.name_in(row, block.header)).name
            if identity(who) not in events_of and not is_bye(who):
                strangers[row.place] = who
    if not strangers or any(event.lines and event.lines[0].table.block.is_own for event in found):
        return []
    named = [say("{name} ({place})", name=who, place=place) for place, who in strangers.items()]
    note = say("Left out, as no game names them: {players}.", players=shortlist(named, 5))
    return [Omission(note, strangers)]


def _name(found: FoundBlock, one_of_several: bool) -> str:
    block = found.table.block
    name = titled(block).name
    if not one_of_several:
        return name
    lines = block.title_lines
    return block.sheet.name or next(filter(names_a_group, reversed(lines)), name)


def _read(event: _Event, notes: list[str], is_alone: bool, cells: Sheet | None) -> Listing:
    listing = event.read()
    if event.crosstable:
        companions.add_crosstable(listing, read_crosstable(event.crosstable))
    if listing.verbatim and event.lists:
        entrants = players.verbatim(event.lists[0].table.block)
        playing = (each for each in entrants if identity(each.person.name) in event.names)
        listing.entrants = entrants if is_alone else list(playing)
    elif event.lists:
        lists = [read_players(each) for each in event.lists]
        companions.add_lists(listing, [each.entrants for each in lists])
        listing.notes += [note for each in lists for note in each.notes]
        listing.tiebreaks = listing.tiebreaks or next(
            (e.tiebreaks for e in lists if e.tiebreaks), None
        )
    with asking_for_columns(cells):
        sense.refuse_odd_names(listing)
    evidence.fit_to_totals(listing)
    lines = (row.text for row in event.around)
    listing.notes[:0] = [*notes, *evidence.wrong_counts(listing, lines if is_alone else ())]
    return listing


def _only_players(found: FoundBlock, notes: list[str], cells: Sheet | None) -> Listing:
    listing = read_players(found)
    with asking_for_columns(cells):
        sense.refuse_results_without_games(listing, found.rows(found.table))
        sense.refuse_odd_names(listing)
    sense.refuse_bare_standings(listing)
    listing.notes[:0] = notes
    listing.entrants = with_own_names([*map(companions.unranked, listing.entrants)], listing.notes)
    return listing
