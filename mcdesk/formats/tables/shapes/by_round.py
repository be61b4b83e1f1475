"""A crosstable with a column for each round, whose cells name the opponent by number."""

import re
from collections.abc import Iterator, Sequence

from mcdesk.errors import InputError
from mcdesk.formats.listing.listing import Listing
from mcdesk.formats.listing.place import Place
from mcdesk.formats.listing.sides import add_rounds
from mcdesk.formats.listing.spelling import CrosstableCell, plain, quoted
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.guidance import BYE, SCORE
from mcdesk.formats.tables.header import Header
from mcdesk.formats.tables.round_cells import cell_in, is_unscored_bye
from mcdesk.formats.tables.shapes.details import whole_in
from mcdesk.formats.tables.table import ProposedTable
from mcdesk.formats.words.columns import Column
from mcdesk.wording import say


def add_games(listing: Listing, table: ProposedTable, rows: list[Row]) -> None:
    texts = [
        (number, index, row.at(span[0]), text_in(row, span))
        for index, row in enumerate(rows)
        for number, span in table.columns.items()
    ]
    cells = [
        (number, index, place, cell_in(text, table.notation) or _asked(text, place, table))
        for number, index, place, text in texts
    ]
    words = set(filter(is_unscored_bye, {text for *_, text in texts}))
    unscored = {place for *_, place, text in texts if text in words}
    if not any(cell.opponent for *_, cell in cells) and any(cell.outcome for *_, cell in cells):
        raise rows[0].place.problem(
            say(
                "The rounds have scores but no opponents, so the games are unknown. "
                "A cell should read like 12w1: opponent, colour and score."
            )
        )
    last = max(table.columns, default=0)
    if last > max((number for number, *_, text in texts if text), default=0) > 0:
        listing.planned_rounds = listing.planned_rounds or last  # it has empty columns
    problems = []
    for numbers in _numberings(table.block.header, rows):
        try:
            add_rounds(listing, numbers, cells)
        except InputError as error:
            problems.append(error)
            continue
        listing.byes = [b._replace(award=None) if b.place in unscored else b for b in listing.byes]
        return
    raise problems[0]


def text_in(row: Row, span: Sequence[int]) -> str:
    return " ".join(filter(None, map(row.cell, span)))


def _numberings(header: Header, rows: list[Row]) -> Iterator[list[int]]:
    """Opponents go by start number, rank or row. Only the right one makes the cells agree."""
    for column in header.all(Column.NUMBER) + header.all(Column.RANK):
        numbers = [whole_in(row, column) or 0 for row in rows]
        if len({*numbers} - {0}) == len(numbers):
            yield numbers
    yield list(range(1, len(rows) + 1))


def _asked(text: str, place: Place, table: ProposedTable) -> CrosstableCell:
    """One answer holds whoever the opponent is, and with either colour."""
    error = InputError(
        say("{text} should be an opponent, a colour and a score, such as 12w1.", text=quoted(text))
    )
    guidance, spelled, notation = table.block.guidance, plain(text), table.notation
    numbers = re.findall("[0-9]+", spelled)
    if len(numbers) > 2 or not numbers:
        return CrosstableCell(None, None, guidance.meaning(error, text, place, BYE))
    colour = f"([{notation.white}{notation.black}])"
    seat = re.compile(rf"(?:(?<![a-z]){colour} ?)?{numbers[0]}(?:{colour}| {colour}(?![a-z]))?")
    letter = "".join(seat.findall(spelled)[0])[:1]
    outcome = guidance.meaning(error, text, place, SCORE, seat.sub("#", spelled, count=1))
    has_white = letter in notation.white if letter else None
    return CrosstableCell(int(numbers[0][:9]) or None, has_white, outcome)
