"""One row of a list of games: its players, result and colours."""

import re

from mcdesk.formats.listing.listing import ListedGame, Person
from mcdesk.formats.listing.names import is_bye, same_person
from mcdesk.formats.listing.spelling import parse_points, parse_rating, parse_result, plain
from mcdesk.formats.tables.details import detail_columns, details_in, whole_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.players import SUMMARY, person_in
from mcdesk.formats.tables.titles import Column
from mcdesk.tournament.result import Result
from mcdesk.wording import say

_VERSUS = re.compile(r" (?:[-–—]|vs?\.?|tegen|gegen) ", re.IGNORECASE)
_RUNNING_SCORE = re.compile(r"(?<=\S) ?[(\[](?:\d{0,2}½|\d{1,2}(?:[.,][05])?)[)\]]$")
_SURELY_A_SCORE = re.compile(r"[(\[](?:\d{0,2}½|\d{1,2}[.,]5|0(?:[.,]0)?)[)\]]$")


def both_names(pairing: str) -> list[str]:
    """'Ada - Bram', or 'Ada-Bram' where no other hyphen leaves doubt. Else not two names."""
    names = _VERSUS.split(pairing)
    return names if len(names) > 1 else [name.strip() for name in re.split("[-–—]", pairing)]


class Columns:
    def __init__(self, header: Header, rows: list[Row]) -> None:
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
        self.details = [
            detail_columns(header, column, side) if len(self.names) == 2 else {}
            for side, column in enumerate((self.names * 2)[:2])
        ]
        points = header.all(Column.POINTS)
        self.result = header.first(Column.RESULT, Column.WHITE_SCORE, Column.WINNER)
        if self.result is None and len(points) == 1:
            self.result = points[0]
        self.black_score = None
        if self.result in header.all(Column.WHITE_SCORE):
            self.black_score = header.first(Column.BLACK_SCORE)
        elif scores := _score_each(header, rows):
            self.result, self.black_score = sorted(scores, reverse=self.names != sorted(self.names))
        self.round = header.first(Column.ROUND)
        # With only (1) and (2) after them, names may be those of namesakes.
        self.running_scores = any(
            _SURELY_A_SCORE.search(row.cell(column)) for row in rows for column in self.names
        )


def _score_each(header: Header, rows: list[Row]) -> list[int]:
    """Two columns with a player's own score each, and not with their totals so far."""
    results = header.all(Column.RESULT)
    columns = results or header.all(Column.POINTS)
    if len(columns) != 2 or header.all(Column.WINNER):
        return []
    pairs = {(plain(row.cell(columns[0])), plain(row.cell(columns[1]))) for row in rows}
    if results:
        fits = all(re.fullmatch(r"[10][fkr]?|[½=+-]?", text) for pair in pairs for text in pair)
    else:
        totals = {sum(parse_points(text) or 0 for text in pair) for pair in pairs}
        fits = totals - {0} == {1}
    return columns if fits else []


def people_in(row: Row, columns: Columns, verbatim: bool) -> tuple[Person, Person] | None:
    """None for a row that is no game, such as a remark."""
    names = [row.cell(column) for column in columns.names]
    if len(names) == 1:
        names = both_names(names[0])
    if len(names) != 2 or not all(names):
        if not any(names) or not row.cell(columns.result) or SUMMARY.fullmatch("".join(names)):
            return None
        raise row.place.problem(
            say("A game needs two players. For a bye, write BYE as the opponent.")
        )
    people = []
    for name, rating_columns, details in zip(names, columns.ratings, columns.details, strict=True):
        if columns.running_scores and not verbatim:
            name = _RUNNING_SCORE.sub("", name)
        person = Person(name) if verbatim else person_in(name)
        for column in () if is_bye(name) else reversed(rating_columns):
            with row.at(column).blamed():
                person = person._replace(rating=parse_rating(row.cell(column)) or person.rating)
        if details:
            number = whole_in(row, details.get("number"))
            team = "" if details.get("team") in columns.names else row.cell(details.get("team"))
            person = person._replace(details=details_in(row, details), number=number, team=team)
        people.append(person)
    return people[0], people[1]


def result_in(row: Row, columns: Columns, people: tuple[Person, Person]) -> Result | None:
    text, header = row.cell(columns.result), columns.header
    if columns.result in header.all(Column.WINNER):
        for person, result in zip(people, (Result.WHITE_WINS, Result.BLACK_WINS), strict=True):
            if same_person(text, person.name):
                return result
    if columns.black_score is not None:
        other = row.cell(columns.black_score)
        if not text:
            return (found := parse_result(other)) and found.mirrored()
        text = f"{text} : {other}" if other else text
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
