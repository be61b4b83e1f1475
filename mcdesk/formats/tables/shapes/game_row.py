"""One row of a list of games: its players, result and colours."""

import re

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import ListedGame, Person
from mcdesk.formats.listing.names import is_bye, same_person
from mcdesk.formats.listing.spelling import parse_result
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.guidance import RESULT
from mcdesk.formats.tables.looks import BETWEEN_NAMES
from mcdesk.formats.tables.shapes.details import details_in, whole_in
from mcdesk.formats.tables.shapes.game_columns import Columns
from mcdesk.formats.tables.shapes.players import SUMMARY, person_in, rating_in
from mcdesk.formats.words.columns import Column
from mcdesk.formats.words.results import BYE_AWARDS
from mcdesk.tournament.result import Result
from mcdesk.wording import say

_STRAY_DASH = re.compile(r"^[-–—] (?=\w)|(?<=[\w.)]) [-–—]$")  # where games are lined up
_RUNNING_SCORE = re.compile(r"(?<=\S) ?[(\[](?:\d{0,2}½|\d{1,2}(?:[.,][05])?)[)\]]$")


def both_names(pairing: str) -> list[str]:
    """'Ada - Bram', or 'Ada-Bram' where no other hyphen leaves doubt. Else not two names."""
    names = BETWEEN_NAMES.split(pairing)
    return names if len(names) > 1 else [name.strip() for name in re.split("[-–—]", pairing)]


def names_in(row: Row, columns: Columns) -> list[str]:
    """As many as the row has: two, if it is a game."""
    names = [row.cell(column) for column in columns.names]
    if len(names) == 1:
        return both_names(names[0])
    if any(names) and not all(names) and is_bye(word := row.cell(columns.result)) and word[1:]:
        return [name or word for name in names]  # 'bye' stands in place of the result
    return names


def person_named(name: str, columns: Columns) -> Person:
    name = _STRAY_DASH.sub("", name)
    return person_in(_RUNNING_SCORE.sub("", name) if columns.running_scores else name)


def people_in(row: Row, columns: Columns, verbatim: bool) -> tuple[Person, Person] | None:
    """None for a row that is no game, such as a remark."""
    names = names_in(row, columns)
    if len(names) != 2 or not all(names):
        if not any(names) or not row.cell(columns.result) or SUMMARY.fullmatch("".join(names)):
            return None
        raise row.place.problem(
            say("A game needs two players. For a bye, write BYE as the opponent.")
        )
    people = []
    for name, rating_columns, details in zip(names, columns.ratings, columns.details, strict=True):
        person = Person(name) if verbatim else person_named(name, columns)
        if rating_columns and not is_bye(name):
            rating = rating_in(row, rating_columns, columns.guidance)
            person = person._replace(rating=rating or person.rating)
        if details:
            number = whole_in(row, details.get("number"))
            team = "" if details.get("team") in columns.names else row.cell(details.get("team"))
            known = details_in(row, details).filled_from(person.details)
            person = person._replace(details=known, number=number, team=team)
        people.append(person)
    return people[0], people[1]


def result_in(row: Row, columns: Columns, people: tuple[Person, Person]) -> Result | None:
    text, header = row.cell(columns.result), columns.header
    if columns.result in header.all(Column.WINNER):
        for person, result in zip(people, (Result.WHITE_WINS, Result.BLACK_WINS), strict=True):
            if same_person(text, person.name):
                return result
    if len(text) > 2 and is_bye(text):
        text = ""
    if columns.black_score is not None:
        other = row.cell(columns.black_score)
        if not text:
            found = _parsed(other, row, columns.black_score, columns)
            return found and found.mirrored()
        text = f"{text} : {other}" if other else text
    elif columns.result is not None and (other := _score_beside(row, columns, columns.result)):
        text = f"{text} : {other}"
    found = _parsed(text, row, columns.result, columns) or _award_of_a_bye(people)
    if found and is_bye(people[0].name) and not re.search(r".[-–:].", text):
        return found.mirrored()  # a lone score beside a bye is the player's
    return found


def _parsed(text: str, row: Row, column: int | None, columns: Columns) -> Result | None:
    try:
        return parse_result(text)
    except InputError as error:
        meant: Result | None = columns.guidance.meaning(error, text, row.at(column), RESULT)
        return meant


def _award_of_a_bye(people: tuple[Person, Person]) -> Result | None:
    """'Half-point bye' needs no score beside it."""
    word = next((person.name for person in people if is_bye(person.name)), "").casefold()
    return next((award for start, award in BYE_AWARDS.items() if re.match(start, word)), None)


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
