"""One row of a list of games: its players, result and colours."""

import re

from mcdesk.formats.listing import ListedGame, Person
from mcdesk.formats.names import is_bye, same_person
from mcdesk.formats.spelling import parse_rating, parse_result
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Column, Header
from mcdesk.formats.tables.players import SUMMARY, person_in
from mcdesk.tournament.result import Result

_VERSUS = re.compile(r" (?:[-–—]|vs?\.?|tegen|gegen) ", re.IGNORECASE)


def both_names(pairing: str) -> list[str]:
    """'Ada - Bram', or 'Ada-Bram' where no other hyphen leaves doubt. Else not two names."""
    names = _VERSUS.split(pairing)
    return names if len(names) > 1 else [name.strip() for name in re.split("[-–—]", pairing)]


class Columns:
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


def people_in(row: Row, columns: Columns, verbatim: bool) -> tuple[Person, Person] | None:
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


def result_in(row: Row, columns: Columns, people: tuple[Person, Person]) -> Result | None:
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


def _score_beside(row: Row, columns: Columns, column: int) -> str:
    """Black's score, where the result is spread over cells that have one title."""
    for offset in (1, 2):
        if any(columns.header.titles[column + 1 : column + offset + 1]):
            break
        if re.fullmatch(r"[01½]|0[.,]5", text := row.cell(column + offset)):
            return text if len(row.cell(column)) <= 3 else ""
    return ""


def coloured(game: ListedGame, row: Row, columns: Columns) -> ListedGame:
    header = columns.header
    if columns.named_by_colour or len(header.all(Column.NUMBER)) > 1 or len(columns.names) == 1:
        known = row.cell(header.first(Column.COLOURS)).casefold() != "unknown"
        return game._replace(colours_known=known)
    colour = row.cell(header.first(Column.COLOUR))[:1].casefold()
    if colour in ("b", "z", "s"):
        return mirrored(game)
    return game._replace(colours_known=colour == "w")


def mirrored(game: ListedGame) -> ListedGame:
    result = game.result and game.result.mirrored()
    return game._replace(white=game.black, black=game.white, result=result)
