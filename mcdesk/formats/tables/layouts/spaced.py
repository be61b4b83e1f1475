"""Tables with only spaces between their cells, as copied from a PDF or a newsletter."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from mcdesk.formats.listing.details import TITLE
from mcdesk.formats.listing.spelling import parse_points
from mcdesk.formats.tables.grid import Row
from mcdesk.formats.tables.header import Header, Kind
from mcdesk.formats.tables.layouts import by_opponent, by_round
from mcdesk.formats.tables.looks import is_round_cell, is_score
from mcdesk.formats.tables.round_cells import cell_in
from mcdesk.formats.tables.table import LIKELY, STATED, Block, ProposedTable, Shape
from mcdesk.formats.words.notations import NOTATIONS
from mcdesk.tournament.tournament import PLAYERS

LINES_ABOVE = 20

Cells = tuple[int, list[str], str]  # of a row: where they start, their texts, and the next word

_NUMBER = re.compile(r"\d{1,4}[.):]?")
_NAME = re.compile(r"(?!games:).*[^\W\d]")  # Scid ends with "6 games: +3 =2 -1"
_SIGN_APART = re.compile(r"(?<= [-+=<>]) (?=\d{1,4}[BNWbnw]\b)|(?<= [WDL]) (?=\d{1,3}\b)")
_END_OF_NAME = re.compile(r"\d{3,4}|\d+[.,]\d+|\d*½|unr\.?|unrated|nnnn", re.IGNORECASE)
_DIAGONAL = re.compile(r"[*xX×]+")
_AFTER_NAME = re.compile(rf"[A-Z]{{3}}|{TITLE}|w?[gmf]|0")  # a federation, a title, or no rating


def tables(block: Block) -> Iterator[ProposedTable]:
    if block.header.kind:
        return
    yield from _games(block)
    rows = [_in_words(block, row) for row in block.rows[: 2 * PLAYERS.high]]
    numbered = [row for row in rows if _NUMBER.fullmatch(row.cell(0)) and _NAME.match(row.cell(1))]
    if len(numbered) < 2:
        return
    scores = _by_opponent(numbered)
    if not (cells := scores or _by_round(numbered)):
        return
    above = [row for row in block.rows if row.place < numbered[0].place]
    top = [row for row in above[-1:] if re.search(r"1\D+2\b", block.sheet.text(row))]
    numbers = [f"{n}" if scores else f"R{n}" for n in range(1, len(cells[0][1]) + 1)]
    header = Header(["No", "Name", "Rating", "Title", "Fed", *numbers, "Pts"])
    players = [
        row._replace(cells=[row.cells[0].rstrip(".):"), *_player(row.cells[1:start]), *texts, ""])
        for row, (start, texts, _) in zip(numbered, cells, strict=True)
    ]
    if _are_totals([after for *_, after in cells]):
        for row, (*_, after) in zip(players, cells, strict=True):
            row.cells[-1] = after
    titles = [*block.titles, *above[: len(above) - len(top)]]
    headed = replace(block, header=header, titles=titles, rows=players)
    for table in (*by_opponent.tables(headed), *by_round.tables(headed)):
        yield replace(table, sureness=table.sureness * STATED, merged=top)


def _in_words(block: Block, row: Row) -> Row:
    """A cell such as '+ 3N' or '1 ½' stays whole."""
    if any(" " in cell and is_score(cell) for cell in row.cells):
        row = row._replace(cells=[c.replace(" ", "") if is_score(c) else c for c in row.cells])
    text = _SIGN_APART.sub("", block.sheet.text(row))
    return row._replace(cells=[word for word in text.split() if word != "|"])


def _are_totals(words: list[str]) -> bool:
    """What follows the cells is a total if it comes in halves and never rises down the table."""
    points = [parse_points(word) for word in words]
    known = [each for each in points if each is not None]
    return known == sorted(known, reverse=True) == points and all(
        p % 0.5 == 0 and p < 100 for p in known
    )


def _by_opponent(rows: list[Row]) -> list[Cells] | None:
    """The diagonal shows where the scores start."""
    found = []
    for index, row in enumerate(rows):
        marks = [at for at, word in enumerate(row.cells) if _DIAGONAL.fullmatch(word)]
        width = len(marks)
        start = marks[0] - index * width if marks else 0
        words = row.cells[start : start + len(rows) * width]
        if start < 2 or len(words) < len(rows) * width:
            return None
        if all(map(is_score, row.cells[start - 2 : start])):  # the cells start earlier
            return None
        scores = [" ".join(words[at : at + width]) for at in range(0, len(words), width)]
        found.append((start, scores, row.cell(start + len(words))))
    return found


def _by_round(rows: list[Row]) -> list[Cells] | None:
    if 2 * sum(any(map(is_round_cell, row.cells[2:])) for row in rows) <= len(rows):
        return None
    columns = [
        [at for at, word in enumerate(row.cells) if at > 1 and _is_cell(word)] for row in rows
    ]
    runs = [_longest_run(own) for own in columns]
    rounds = max(map(len, runs))
    if not all(runs):
        return None
    return [
        (run[0], [row.cell(at) for at in run] + [""] * (rounds - len(run)), row.cell(run[-1] + 1))
        for row, run in zip(rows, runs, strict=True)
    ]


def _is_cell(word: str) -> bool:
    """Not a total, a rating, or a letter that follows one."""
    if len(word) < 2 or parse_points(word) is not None:
        return False
    return any(cell_in(word, notation) for notation in NOTATIONS)


def _longest_run(columns: list[int]) -> list[int]:
    runs = itertools.groupby(enumerate(columns), lambda pair: pair[1] - pair[0])
    return max(([at for _, at in run] for _, run in runs), key=len, default=[])


def _player(words: list[str]) -> tuple[str, str, str, str]:
    """The name, rating, title and federation."""
    at = next((at for at, word in enumerate(words) if _END_OF_NAME.fullmatch(word)), len(words))
    name, others = words[:at], words[at + 1 :]
    if len(name) > 1 and re.fullmatch(TITLE, name[0]):
        others.append(name.pop(0))
    while len(name) > 1 and _AFTER_NAME.fullmatch(name[-1]) and not name[0].isupper():
        others.append(name.pop())
    titles = [word for word in others if re.fullmatch(TITLE, word)]
    federations = [word for word in others if re.fullmatch("[A-Z]{3}", word) and word not in titles]
    return (
        " ".join(name),
        "".join(filter(str.isdigit, words[at : at + 1])),
        "".join(titles[:1]),
        "".join(federations[:1]),
    )


def _games(block: Block) -> Iterator[ProposedTable]:
    """Only where names are single words, so that every row fits the header."""
    for at, top in enumerate(block.rows[:LINES_ABOVE]):
        header = Header(_in_words(block, top).cells)
        if header.kind is Kind.GAMES:
            below = [_in_words(block, row) for row in block.rows[at + 1 :]]
            if {len(header.titles) - len(row.cells) for row in below} <= {0, 1}:
                titles = [*block.titles, *block.rows[:at]]
                games = replace(block, header=header, titles=titles, rows=below)
                yield ProposedTable(games, Shape.GAMES, LIKELY, merged=[top])
                return
