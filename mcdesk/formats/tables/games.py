"""A list of games, a row each."""

from collections.abc import Iterator, Sequence
from functools import partial

from mcdesk.formats.listing.clock import parse_date
from mcdesk.formats.listing.listing import Event, GameRole, ListedGame, Listing
from mcdesk.formats.listing.own_facts import read_own_facts, speed_stated
from mcdesk.formats.listing.sides import add_game
from mcdesk.formats.listing.spelling import parse_round
from mcdesk.formats.listing.statements import role_named
from mcdesk.formats.tables.game_row import Columns, coloured, mirrored, people_in, result_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.guidance import RESULT
from mcdesk.formats.tables.sections import Section, round_heading, titled
from mcdesk.formats.tables.titles import Column
from mcdesk.wording import say, shortlist

Line = tuple[Row, Columns, int | None, GameRole]  # with the round and role of the heading above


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
    number, role = None, GameRole.MAIN
    for section in sections:
        columns = Columns(section.header, section.rows)
        for title in section.titles:
            number = round_heading(title) or number
        for row in section.rows:
            text = " ".join(row.filled)
            if not all(map(row.cell, columns.names)) or len(row.filled) == 1:
                if heading := round_heading(text):
                    number, role = heading, role_named(text)
                    continue
                if (
                    len(row.filled) == 1
                    and len(text) < 20
                    and role_named(text) is not GameRole.MAIN
                ):
                    number, role = None, role_named(text)
                    continue
            section.refuse_overflow(row)
            yield row, columns, number, role


def _read(name: str, first: Section, lines: list[Line]) -> Listing:
    listing = titled(first)
    listing.name, listing.is_games_table = name, True
    skipped = []
    rounds = [row.cell(c.round) for row, c, _, _ in lines if all(map(row.cell, c.names))] or [""]
    written = [text for text in rounds if text]
    runs_on = bool(rounds[0]) and len(set(written)) == len(written) < len(rounds)
    carried, earlier_facts = None, dict[str, str]()
    for row, columns, number, role in lines:
        header = columns.header
        facts = {key: row.cell(column) for key, column in header.facts.items()}
        if facts != earlier_facts:
            with row.place.blamed():
                read_own_facts(listing, earlier_facts := facts)
        listing.date = listing.date or parse_date(row.cell(header.date_column))
        people = people_in(row, columns, listing.verbatim)
        if people is None:
            skipped += [str(row.place)] if len(row.filled) > 1 or row is not lines[-1][0] else []
            continue
        label = row.cell(columns.round)
        if role_named(label) is not GameRole.MAIN:
            role, label = role_named(label), ""
        with row.at(columns.round).blamed():
            number = parse_round(label) or number
        carried = number = number or (carried if runs_on and not listing.verbatim else None)
        result = first.guidance.read(
            lambda _: result_in(row, columns, people),  # noqa: B023
            row.cell(columns.result),
            row.at(columns.result),
            RESULT,
        )
        speed = speed_stated(facts["speed"]) if facts.get("speed") else None
        game = ListedGame(row.place, *people, number, result, role=role, speed=speed)
        add_game(listing, coloured(game, row, columns))
    if runs_on and not listing.verbatim:
        listing.notes.append(say("A game without a round is taken to be in the round above it."))
    if any(line[1].running_scores for line in lines) and not listing.verbatim:
        listing.notes.append(
            say("A number in brackets after a name is taken for the score so far.")
        )
    if skipped:
        listing.notes.append(say("Skipped, as no game: {places}.", places=shortlist(skipped, 5)))
    if not (listing.games or listing.byes):
        raise lines[0][0].place.problem(say("No row from here on names two players."))
    if lines[0][1].result is None:
        listing.notes.append(say("The table has no column of results, so every game is unplayed."))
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
                say(
                    "{white} and {black} have another result on {place}.",
                    white=game.white.name,
                    black=game.black.name,
                    place=first.place,
                )
            )
    return kept
