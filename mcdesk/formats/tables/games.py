"""A list of games, a row each."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from mcdesk.formats.listing.listing import Event, ListedGame, Listing, Stage
from mcdesk.formats.listing.sides import add_game
from mcdesk.formats.listing.spelling import parse_round
from mcdesk.formats.listing.statements import stage_named, state_own_system
from mcdesk.formats.tables.game_row import Columns, coloured, mirrored, people_in, result_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Column
from mcdesk.formats.tables.sections import Section, round_heading, titled
from mcdesk.wording import shortlist

Line = tuple[Row, Columns, int | None, Stage]  # with the round and stage of the heading above


def events(sections: Sequence[Section]) -> list[Event]:
    """One event, or one for each value of the event, year and section columns."""
    groups: dict[tuple[str, ...], list[Line]] = {}
    key: tuple[str, ...] = ("", "", "")
    for line in _lines(sections):
        if len(line[0].filled) > 1:
            key = tuple(new or old for new, old in zip(_event_cells(line), key, strict=True))
        groups.setdefault(tuple(part.casefold() for part in key), []).append(line)
    found = []
    for lines in groups.values():
        first = next((line for line in lines if line[0].filled[1:]), lines[0])
        name, year, section = _event_cells(first)
        extras = [part for part in (year, section) if len(groups) > 1 and part not in name]
        name = " ".join([name or titled(sections[0]).name, *extras]).strip()
        found.append(Event(name, len(lines), partial(_read, name, sections[0], lines)))
    return found


def _event_cells(line: Line) -> list[str]:
    row, columns, _, _ = line
    return [row.cell(columns.header.first(c)) for c in (Column.EVENT, Column.YEAR, Column.SECTION)]


def _lines(sections: Sequence[Section]) -> Iterator[Line]:
    number, stage = None, Stage.MAIN
    for section in sections:
        columns = Columns(section.header, section.rows)
        for title in section.titles:
            number = round_heading(title) or number
        for row in section.rows:
            text = " ".join(row.filled)
            if not all(map(row.cell, columns.names)) or len(row.filled) == 1:
                if heading := round_heading(text):
                    number, stage = heading, stage_named(text)
                    continue
                if len(row.filled) == 1 and len(text) < 20 and stage_named(text) is not Stage.MAIN:
                    number, stage = None, stage_named(text)
                    continue
            section.refuse_overflow(row)
            yield row, columns, number, stage


def _read(name: str, first: Section, lines: list[Line]) -> Listing:
    listing = titled(first)
    listing.name, listing.is_games_table = name, True
    skipped = []
    rounds = [row.cell(c.round) for row, c, _, _ in lines if all(map(row.cell, c.names))] or [""]
    written = [text for text in rounds if text]
    runs_on = bool(rounds[0]) and len(set(written)) == len(written) < len(rounds)
    carried = None
    for row, columns, number, stage in lines:
        header = columns.header
        if system := row.cell(header.first(Column.SYSTEM)):
            state_own_system(listing, system)
        if planned := re.fullmatch(r"\d{1,4}", row.cell(header.first(Column.PLANNED_ROUNDS))):
            listing.planned_rounds = int(planned[0]) or None
        people = people_in(row, columns, listing.verbatim)
        if people is None:
            skipped += [str(row.place)] if len(row.filled) > 1 or row is not lines[-1][0] else []
            continue
        label = row.cell(columns.round)
        if stage_named(label) is not Stage.MAIN:
            stage, label = stage_named(label), ""
        with row.at(columns.round).blamed():
            number = parse_round(label) or number
        carried = number = number or (carried if runs_on and not listing.verbatim else None)
        with row.at(columns.result).blamed():
            result = result_in(row, columns, people)
        game = ListedGame(row.place, *people, number, result, stage=stage)
        add_game(listing, coloured(game, row, columns))
    if runs_on and not listing.verbatim:
        listing.notes.append("A game without a round is taken to be in the round above it.")
    if any(line[1].running_scores for line in lines) and not listing.verbatim:
        listing.notes.append("A number in brackets after a name is taken for the score so far.")
    if skipped:
        listing.notes.append(f"Skipped, as no game: {shortlist(skipped, 5)}.")
    if not (listing.games or listing.byes):
        raise lines[0][0].place.problem("No row from here on names two players.")
    if lines[0][1].result is None:
        listing.notes.append("The table has no column of results, so every game is unplayed.")
    if lines[0][1].header.all(Column.OPPONENT):
        listing.games = _each_once(listing.games)
    return listing


def _each_once(games: list[ListedGame]) -> list[ListedGame]:
    """A table of players and opponents may list each game from both sides."""
    waiting: dict[object, ListedGame] = {}
    kept = []
    for game in games:
        other = game if game.colours_known else mirrored(game)
        first = waiting.pop((game.round, other.white.name, other.black.name), None)
        if first is None:
            waiting[game.round, game.white.name, game.black.name] = game
            kept.append(game)
        elif first.result is not other.result:
            raise game.place.problem(
                f"{game.white.name} and {game.black.name} have another result on {first.place}."
            )
    return kept
