"""Tables with only spaces between their cells, as copied from a PDF or a newsletter."""

import re

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.tables.grid import Row, Sheet
from mcdesk.formats.tables.header import Header, Layout
from mcdesk.formats.tables.sections import Section

_NUMBER = re.compile(r"\d{1,4}[.):]?")
_NAME = re.compile(r"(?!games:).*[^\W\d]")  # Scid ends with "6 games: +3 =2 -1"
_DIAGONAL = re.compile(r"[*xX×]+")
_ROUND_CELL = re.compile(r"\d{1,4}[wbs][10½=+-]?|-[10½]")
_AFTER_NAME = re.compile(rf"[A-Z]{{3}}|{TITLE}|w?[gmf]|0")  # a federation, a title, or no rating


def section_of(sheet: Sheet) -> Section | None:
    glue = "," if sheet.delimiter == "," else " "
    rows = [Row(row.place, glue.join(row.filled).split()) for row in sheet.rows]
    numbered = [row for row in rows if _NUMBER.fullmatch(row.cell(0)) and _NAME.match(row.cell(1))]
    cells = (_by_opponent(numbered) or _by_round(numbered)) if len(numbered) > 1 else None
    if cells is None:
        return _games(sheet, rows)
    titles = [" ".join(row.cells) for row in rows if row.place < numbered[0].place]
    header = Header(
        ["No", "Name", "Rating", "Title", "Fed", *map(str, range(1, len(cells[0][1]) + 1))]
    )
    players = [
        Row(row.place, [row.cells[0].rstrip(".):"), *_player(row.cells[1:start]), *scores])
        for row, (start, scores) in zip(numbered, cells, strict=True)
    ]
    return Section(sheet, header, Layout.CROSSTABLE, titles[:-1], players)


def _by_opponent(rows: list[Row]) -> list[tuple[int, list[str]]] | None:
    """For each row, where its scores start and what they are. The diagonal shows where."""
    found = []
    for index, row in enumerate(rows):
        marks = [at for at, word in enumerate(row.cells) if _DIAGONAL.fullmatch(word)]
        width = len(marks)
        start = marks[0] - index * width if marks else 0
        words = row.cells[start : start + len(rows) * width]
        if start < 2 or len(words) < len(rows) * width:
            return None
        found.append(
            (start, [" ".join(words[at : at + width]) for at in range(0, len(words), width)])
        )
    return found


def _by_round(rows: list[Row]) -> list[tuple[int, list[str]]] | None:
    columns = [[at for at, w in enumerate(row.cells) if _ROUND_CELL.fullmatch(w)] for row in rows]
    if not all(columns):
        return None
    rounds = max(own[-1] - own[0] + 1 for own in columns)
    return [
        (own[0], [row.cell(at) for at in range(own[0], own[0] + rounds)])
        for row, own in zip(rows, columns, strict=True)
    ]


def _player(words: list[str]) -> tuple[str, str, str, str]:
    """The name, rating, title and federation."""
    at = next((at for at, word in enumerate(words) if re.fullmatch(r"\d{3,4}", word)), len(words))
    name, others = words[:at], words[at + 1 :]
    if len(name) > 1 and re.fullmatch(TITLE, name[0]):
        others.append(name.pop(0))
    while len(name) > 1 and _AFTER_NAME.fullmatch(name[-1]) and not name[0].isupper():
        others.append(name.pop())
    titles = [word for word in others if re.fullmatch(TITLE, word)]
    federations = [word for word in others if re.fullmatch("[A-Z]{3}", word) and word not in titles]
    return (
        " ".join(name),
        "".join(words[at : at + 1]),
        "".join(titles[:1]),
        "".join(federations[:1]),
    )


def _games(sheet: Sheet, rows: list[Row]) -> Section | None:
    """Only where names are single words, so that every row fits the header."""
    for at, row in enumerate(rows[:20]):
        header, below = Header(row.cells), rows[at + 1 :]
        widths = {len(row.cells) - len(each.cells) for each in below}
        if header.layout() is Layout.GAMES and below and widths <= {0, 1}:
            titles = [" ".join(each.cells) for each in rows[:at]]
            return Section(sheet, header, Layout.GAMES, titles, below)
    return None
