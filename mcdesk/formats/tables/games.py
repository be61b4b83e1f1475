"""A list of games, a row each."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from mcdesk.formats.listing import Event, ListedGame, Listing, Person, Stage, some
from mcdesk.formats.names import is_bye, same_person
from mcdesk.formats.sides import add_game
from mcdesk.formats.spelling import parse_rating, parse_result, parse_round
from mcdesk.formats.statements import stage_named, state_own_system
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Column, Header
from mcdesk.formats.tables.players import SUMMARY, person_in
from mcdesk.formats.tables.sections import Section, round_heading, titled
from mcdesk.tournament.result import Result

_VERSUS = re.compile(r" (?:[-–—]|vs?\.?|tegen|gegen) ", re.IGNORECASE)


def both_names(pairing: str) -> list[str]:
    """'Ada - Bram', or 'Ada-Bram' where no other hyphen leaves doubt. Else not two names."""
    names = _VERSUS.split(pairing)
    return names if len(names) > 1 else [name.strip() for name in re.split("[-–—]", pairing)]


class _Columns:
    def __init__(self, header: Header) -> None:
        self.header = header
        names = header.all(Column.WHITE)[:1] + header.all(Column.BLACK)[:1]
        self.named_by_colour = len(names) == 2
        if not self.named_by_colour:
            names = header.name_columns() + header.all(Column.OPPONENT)
        self.names = names[:2] or header.all(Column.PAIRING)[:1]
        ratings = header.all(Column.RATING)
        if len(ratings) == 2 and self.names != sorted(self.names):
            ratings = ratings[::-1]
        half = len(ratings) // 2
        self.ratings = (
            header.all(Column.WHITE_RATING) or ratings[:half],
            header.all(Column.BLACK_RATING) or ratings[half : 2 * half],
        )
        points = header.all(Column.POINTS)  # one for each player is their total so far
        self.result = header.first(Column.RESULT, Column.WHITE_SCORE, Column.WINNER)
        if self.result is None and len(points) == 1:
            self.result = points[0]
        self.round = header.first(Column.ROUND)


Line = tuple[Row, _Columns, int | None, Stage]  # with the round and stage of the heading above


def events(sections: Sequence[Section]) -> list[Event]:
    """One event, or one for each value of the event, year and section columns."""
    groups: dict[tuple[str, ...], list[Line]] = {}
    key: tuple[str, ...] = ("", "", "")
    for line in _lines(sections):
        row, header = line[0], line[1].header
        if len(row.filled) > 1:
            own = [row.cell(header.first(c)) for c in (Column.EVENT, Column.YEAR, Column.SECTION)]
            key = tuple(new or old for new, old in zip(own, key, strict=True))
        groups.setdefault(tuple(part.casefold() for part in key), []).append(line)
    found = []
    for lines in groups.values():
        row, columns, _, _ = next((line for line in lines if line[0].filled[1:]), lines[0])
        name, year, section = (
            row.cell(columns.header.first(c)) for c in (Column.EVENT, Column.YEAR, Column.SECTION)
        )
        extras = [part for part in (year, section) if len(groups) > 1 and part not in name]
        name = " ".join([name or titled(sections[0]).name, *extras]).strip()
        found.append(Event(name, len(lines), partial(_read, name, sections[0], lines)))
    return found


def _lines(sections: Sequence[Section]) -> Iterator[Line]:
    number, stage = None, Stage.MAIN
    for section in sections:
        columns = _Columns(section.header)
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
    listing.name = name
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
        people = _people(row, columns, listing.verbatim)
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
            result = _result(row, columns, people)
        game = ListedGame(row.place, *people, number, result, stage=stage)
        add_game(listing, _coloured(game, row, columns))
    if runs_on and not listing.verbatim:
        listing.notes.append("A game without a round is taken to be in the round above it.")
    if skipped:
        listing.notes.append(f"Skipped, as no game: {some(skipped, 5)}.")
    if not (listing.games or listing.byes):
        raise lines[0][0].place.problem("No row from here on names two players.")
    if lines[0][1].result is None:
        listing.notes.append("The table has no column of results, so every game is unplayed.")
    if lines[0][1].header.all(Column.OPPONENT):
        listing.games = _each_once(listing.games)
    return listing


def _people(row: Row, columns: _Columns, verbatim: bool) -> tuple[Person, Person] | None:
    """None for a row that is no game, such as a remark."""
    names = [row.cell(column) for column in columns.names]
    if len(names) == 1:
        names = both_names(names[0])
    if len(names) != 2 or not all(names):
        if not any(names) or not row.cell(columns.result) or SUMMARY.fullmatch("".join(names)):
            return None
        raise row.place.problem("A game needs two players. For a bye, write BYE as the opponent.")
    people = []
    for name, rating_columns in zip(names, columns.ratings, strict=True):
        person = Person(name) if verbatim else person_in(name)
        for column in () if is_bye(name) else reversed(rating_columns):
            with row.at(column).blamed():
                person = person._replace(rating=parse_rating(row.cell(column)) or person.rating)
        people.append(person)
    return people[0], people[1]


def _result(row: Row, columns: _Columns, people: tuple[Person, Person]) -> Result | None:
    text, header = row.cell(columns.result), columns.header
    if columns.result in header.all(Column.WINNER):
        for person, result in zip(people, (Result.WHITE_WINS, Result.BLACK_WINS), strict=True):
            if same_person(text, person.name):
                return result
    if columns.result in header.all(Column.WHITE_SCORE):
        other = row.cell(header.first(Column.BLACK_SCORE))
        text = f"{text} : {other}" if text and other else text
    elif columns.result is not None and (other := _score_beside(row, columns, columns.result)):
        text = f"{text} : {other}"
    found = parse_result(text)
    if found and is_bye(people[0].name) and not re.search(r".[-–:].", text):
        return found.mirrored()  # a lone score beside a bye is the player's
    return found


def _score_beside(row: Row, columns: _Columns, column: int) -> str:
    """Black's score, where the result is spread over cells that have one title."""
    for offset in (1, 2):
        if any(columns.header.titles[column + 1 : column + offset + 1]):
            break
        if re.fullmatch(r"[01½]|0[.,]5", text := row.cell(column + offset)):
            return text if len(row.cell(column)) <= 3 else ""
    return ""


def _coloured(game: ListedGame, row: Row, columns: _Columns) -> ListedGame:
    header = columns.header
    if columns.named_by_colour or len(header.all(Column.NUMBER)) > 1 or len(columns.names) == 1:
        known = row.cell(header.first(Column.COLOURS)).casefold() != "unknown"
        return game._replace(colours_known=known)
    colour = row.cell(header.first(Column.COLOUR))[:1].casefold()
    if colour in ("b", "z", "s"):
        return _mirrored(game)
    return game._replace(colours_known=colour == "w")


def _mirrored(game: ListedGame) -> ListedGame:
    result = game.result and game.result.mirrored()
    return game._replace(white=game.black, black=game.white, result=result)


def _each_once(games: list[ListedGame]) -> list[ListedGame]:
    """A table of players and opponents may list each game from both sides."""
    waiting: dict[object, ListedGame] = {}
    kept = []
    for game in games:
        other = game if game.colours_known else _mirrored(game)
        first = waiting.pop((game.round, other.white.name, other.black.name), None)
        if first is None:
            waiting[game.round, game.white.name, game.black.name] = game
            kept.append(game)
        elif first.result is not other.result:
            raise game.place.problem(
                f"{game.white.name} and {game.black.name} have another result on {first.place}."
            )
    return kept
