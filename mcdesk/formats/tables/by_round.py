"""A crosstable with a column for each round, whose cells name the opponent by number."""

import re
from collections.abc import Iterator

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.names import is_bye
from mcdesk.formats.listing.sides import add_rounds
from mcdesk.formats.listing.spelling import (
    CrosstableCell,
    parse_outcome,
    parse_pairing,
    plain,
    quoted,
)
from mcdesk.formats.tables.details import whole_in
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.titles import Column
from mcdesk.tournament.result import Outcome
from mcdesk.wording import say

_SIGNS = {"+": Outcome.WIN, "=": Outcome.DRAW, "-": Outcome.LOSS}
_US_LETTERS = {
    **dict.fromkeys("wb", Outcome.WIN),
    **dict.fromkeys("dh", Outcome.DRAW),
    **dict.fromkeys("lu", Outcome.LOSS),
    "x": Outcome.FORFEIT_WIN,
    "f": Outcome.FORFEIT_LOSS,
}
_SIGN_FIRST = re.compile(r"([-+=]) ?([wbsz]?) ?(\d{1,4}) ?([wbsz]?)")  # +W12, =12b, -12
_LETTER_FIRST = re.compile(r"([wdlxf]) ?(\d{1,4})(?: ?\(?([wb])\)?)?|([bhuxf]) ?[-0]*")  # L12, H---
_COLOUR_FIRST = re.compile(r"([wbsz]) ?(\d{1,4}) ?([-+=]| [10½])")  # w12 1
_AFTER_COLON = re.compile(r"(\d{1,4}):([wdl+=-]?)")  # 4:W, a win
_BYE = re.compile(r"(?:-|--|bye|spielfrei|vrij) ?\(?([10½+=])\)?|([10½+=]) ?\(?bye\)?")


def has_opponents(cells: list[str]) -> bool:
    """Whether the cells of numbered columns are those of rounds, not those of a matrix."""
    pattern = re.compile(r"\d ?[wbsz]|[wbszdl] ?\d|[+=] ?[2-9]|[2-9] ?[-+=]|\d:[wdl]")
    return any(pattern.search(plain(cell)) for cell in cells)


def add_games(listing: Listing, header: Header, rows: list[Row], spans: dict[int, range]) -> None:
    texts = [
        (number, index, row.at(span[0]), " ".join(filter(None, map(row.cell, span))))
        for index, row in enumerate(rows)
        for number, span in spans.items()
    ]
    # Beside +12, a -1 is a loss to number 1. Chess-Results writes it for a bye's point.
    signs_first = any(re.fullmatch(r"[+=] ?[A-Za-z]? ?\d+", text) for *_, text in texts)
    cells, unscored = [], 0
    for number, index, place, text in texts:
        with place.blamed():
            cells.append((number, index, place, _cell(text, signs_first)))
        unscored += text[:1].isalpha() and is_bye(text)
    if unscored:
        listing.notes.append(say("A bye without a score is taken to score nothing."))
    if not any(cell.opponent for *_, cell in cells) and any(cell.outcome for *_, cell in cells):
        raise rows[0].place.problem(
            say(
                "The rounds have scores but no opponents, so the games are unknown. "
                "A cell should read like 12w1: opponent, colour and score."
            )
        )
    if max(spans, default=0) > max((n for n, *_, text in texts if text), default=0) > 0:
        listing.planned_rounds = listing.planned_rounds or max(spans)  # it has empty columns
    problems = []
    for numbers in _numberings(header, rows):
        try:
            return add_rounds(listing, numbers, cells)
        except InputError as error:
            problems.append(error)
    raise problems[0]


def _numberings(header: Header, rows: list[Row]) -> Iterator[list[int]]:
    """Opponents go by start number, rank or row. Only the right one makes the cells agree."""
    for column in header.all(Column.NUMBER) + header.all(Column.RANK):
        numbers = [whole_in(row, column) or 0 for row in rows]
        if len({*numbers} - {0}) == len(numbers):
            yield numbers
    yield list(range(1, len(rows) + 1))


def _cell(text: str, signs_first: bool) -> CrosstableCell:
    spelled = plain(text)
    match = _SIGN_FIRST.fullmatch(spelled)
    if match and (signs_first or match[2] or match[4]):
        return CrosstableCell(
            int(match[3]) or None, _has_white(match[2] or match[4]), _SIGNS[match[1]]
        )
    if signs_first and (match := re.fullmatch(r"([wbsz]) ?(\d{1,4})", spelled)):
        return CrosstableCell(int(match[2]) or None, _has_white(match[1]), None)
    if match := _AFTER_COLON.fullmatch(spelled):
        return CrosstableCell(int(match[1]) or None, None, parse_outcome(match[2]))
    if match := _BYE.fullmatch(spelled):
        return CrosstableCell(None, None, parse_outcome(match[1] or match[2]))
    if match := _COLOUR_FIRST.fullmatch(spelled):
        return CrosstableCell(int(match[2]) or None, _has_white(match[1]), parse_outcome(match[3]))
    if match := _LETTER_FIRST.fullmatch(spelled):
        outcome = _US_LETTERS[match[1] or match[4]]
        return CrosstableCell(int(match[2] or 0) or None, _has_white(match[3]), outcome)
    if is_bye(spelled):
        return CrosstableCell(None, None, Outcome.LOSS)
    try:
        return parse_pairing(text)
    except InputError:
        raise InputError(
            say(
                "{text} should be an opponent, a colour and a score, such as 12w1.",
                text=quoted(text),
            )
        ) from None


def _has_white(letter: str | None) -> bool | None:
    return letter == "w" if letter else None
